"""What a blow does to the whole picture: a shake, and a red flash round its edge."""

import math
from collections.abc import Set
from dataclasses import replace

import numpy as np
import pygame
from pygame import Vector2

from ...sim.stealth import Event, Item
from ..framing import Frame
from ..soft_light import picture_of
from . import palette
from .effects import Effect
from .moment import Moment

# How far each event in view shakes the picture, in the rules' pixels.
_FORCES = {Event.HURT: 4, Event.DOWNED: 6, Event.LIGHTNING: 3, Event.DESTROYED: 2.5, Event.LOST: 9}
_OWN_WOUND = 9
_SHAKE_SECONDS = 0.35
_FLASH_SECONDS = 0.45
_FLASH_DEPTH = 0.14  # of the picture's shorter side
_FLASH_STRENGTH = 0.55


def shaken(frame: Frame, moment: Moment, effects: list[Effect], people: Set[int]) -> Frame:
    force = 0.0
    for effect in effects:
        left = 1 - effect.age(moment.time) / _SHAKE_SECONDS
        if left > 0 and frame.shows(effect.place):
            full = _OWN_WOUND if _is_felt(moment, effect, people) else _FORCES.get(effect.kind, 0)
            force = max(force, full * left**2)
    swing = Vector2(math.sin(61 * moment.time), math.cos(47 * moment.time))
    return replace(frame, origin=frame.origin + round(swing * force * frame.scale))


def flash(canvas: pygame.Surface, moment: Moment, effects: list[Effect], people: Set[int]) -> None:
    ages = [effect.age(moment.time) for effect in effects if _is_felt(moment, effect, people)]
    left = 1 - min(ages, default=math.inf) / _FLASH_SECONDS
    if left <= 0:
        return
    (width, height), depth = canvas.size, math.ceil(min(canvas.size) * _FLASH_DEPTH)
    fringe = np.linspace(1, 0, depth, dtype=np.float32)[None] ** 2.5
    side = picture_of(fringe * (_FLASH_STRENGTH * left), palette.CRY)
    for turn, corner, size in (
        (0, (0, 0), (depth, height)),
        (180, (width - depth, 0), (depth, height)),
        (270, (0, 0), (width, depth)),
        (90, (0, height - depth), (width, depth)),
    ):
        strip = pygame.transform.scale(pygame.transform.rotate(side, turn), size)
        canvas.blit(strip, corner, special_flags=pygame.BLEND_ADD)


def _is_felt(moment: Moment, effect: Effect, people: Set[int]) -> bool:
    """Whether it wounds a person or the baby's holder, or loses the game."""
    if effect.kind == Event.HURT:
        return effect.target in people or moment.players[effect.target].item == Item.BABY
    return effect.kind == Event.LOST
