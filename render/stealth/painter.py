"""The stealth game's painter."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import numpy as np
import pygame

from ...sim import Events, Scene
from ...sim.events import NO_EVENTS
from ...sim.geometry import TICKS_PER_SECOND, move_of
from ..keyboard import Steer
from ..painter import Caption, Cue, Painter
from . import effects, guide, hud, lights, palette, robots, seat_view, sounds, team, text_view
from .moment import Moment, between
from .stage import Stage

_FIXED = ("walls", "robot_kind")  # arrays that stay the same throughout a game


class StealthPainter(Painter):
    title = "Tabula Rasa"
    tagline = "Carry the baby past the robots. Keep it calm, and keep to the dark."
    cover = guide.COVER
    tips = guide.TIPS
    seat_colours = palette.PLAYERS
    sounds = sounds.SOUNDS
    loss_reasons: ClassVar[Mapping[str, str]] = {
        "baby_found": "Baby was found!",
        "holder_down": "Baby holder down!",
        "all_down": "Everybody is down!",
    }

    def __init__(self) -> None:
        self._before: Scene = {}
        self._scene: Scene = {}
        self._events = NO_EVENTS  # that led up to the scene
        self._effects: list[effects.Effect] = []
        self._stage: Stage | None = None
        self._seat_stages = seat_view.Stages()

    @classmethod
    def as_text(cls, scene: Scene) -> str:
        return text_view.describe(scene)

    def action(self, steer: Steer) -> int:
        return int(move_of(np.array(steer)))

    def see(self, scene: Scene, events: Events) -> None:
        last, tick = self._scene, int(scene["tick"])
        if _follows(scene, last):
            events = events.where(events.tick > last["tick"])
            self._before = last if tick == last["tick"] + 1 else scene
        else:
            self._before, self._effects = scene, []
        self._scene, self._events = scene, events
        self._effects = [
            effect
            for effect in (*self._effects, *effects.effects_of(events.where(events.tick <= tick)))
            if effect.progress((tick - 1) / TICKS_PER_SECOND) < 1
        ]

    def paint(self, canvas: pygame.Surface, caption: Caption | None, blend: float = 1) -> None:
        moment = between(self._before, self._scene, blend)
        top = hud.draw(canvas, moment, caption) if caption else 0
        area = canvas.subsurface(0, top, canvas.width, canvas.height - top)
        if self._stage is None or not self._stage.suits(self._scene, area.size):
            self._stage = Stage(self._scene, area.size)
        _draw(self._stage, moment, self._effects)
        self._stage.show(area)

    def cues(self) -> Sequence[Cue]:
        return sounds.cues(self._before, self._scene, self._events, self.view.people)

    def paint_seats(self, scene: Scene, canvases: Mapping[int, pygame.Surface]) -> None:
        side = next(iter(canvases.values())).width
        stage, moment = self._seat_stages.get(scene, side), between(scene, scene, 1)
        _draw(stage, seat_view.near_seats(moment, list(canvases), side / 2 / stage.scale), [])
        for seat, canvas in canvases.items():
            seat_view.crop(stage, moment, seat, canvas)


def _draw(stage: Stage, moment: Moment, under_way: list[effects.Effect]) -> None:
    stage.clear()
    lights.shine(stage, moment)
    stage.mark_exit()
    team.draw_ground(stage, moment)
    robots.draw(stage, moment)
    robots.draw_attacks(stage, moment)
    team.draw(stage, moment)
    effects.draw(stage, moment, under_way)
    team.draw_gauges(stage, moment)


def _follows(scene: Scene, last: Scene) -> bool:
    """Whether `scene` can be the same game as `last`, no earlier."""
    return (
        bool(last)
        and int(scene["tick"]) >= int(last["tick"])
        and scene["player_hearts"].shape == last["player_hearts"].shape
        and all(np.array_equal(scene[name], last[name]) for name in _FIXED)
    )
