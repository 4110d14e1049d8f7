"""What events leave on the screen for a while. Each is drawn from its age alone."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

import pygame
from pygame import Vector2

from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.guild import Event, Style
from ...sim.guild.items import ITEMS
from ...sim.guild.tables import ABILITIES, WEAPONS
from .. import particles
from ..colours import BAD, INK, MUTED, WHITE, Colour, dim, mix
from ..framing import Frame
from ..particles import eased
from . import art, figures, palette
from .moment import Happening, Moment, direction_of
from .stage import Stage, arc, heading_of, outlined

LONGEST_SECONDS = 1.2
_SHAKE_SECONDS, _FLASH_SECONDS = 0.25, 0.2
_SHAKES = {Event.HURT: 4, Event.CRITICAL: 2, Event.ENRAGED: 7, Event.EXIT_OPENED: 8}  # pixels

# How long each kind of event shows, and what draws it at a share of that time.
Layer: TypeAlias = Mapping[int, tuple[float, Callable[[Stage, Moment, Happening, float], None]]]


def draw(stage: Stage, moment: Moment, news: Sequence[Happening], layer: Layer) -> None:
    for own in news:
        if own.kind in layer:
            seconds, effect = layer[own.kind]
            age = max(moment.time - own.time, 0) / seconds
            if age < 1 and stage.frame.shows(own.place, 200):
                effect(stage, moment, own, age)


def shaken(frame: Frame, moment: Moment, news: Sequence[Happening]) -> Frame:
    jolts = (_SHAKES.get(n.kind, 0) * (1 - (moment.time - n.time) / _SHAKE_SECONDS) for n in news)
    jolt = Vector2(max(0, 0, *jolts) * frame.scale, 0).rotate(4100 * moment.time)
    return replace(frame, origin=round(frame.origin + jolt))


def flash(canvas: pygame.Surface, moment: Moment, news: Sequence[Happening]) -> None:
    """The edges redden when the hero is hurt."""
    hurts = [own.time for own in news if own.kind == Event.HURT]
    if hurts and (strength := min(1 - (moment.time - hurts[-1]) / _FLASH_SECONDS, 1)) > 0:
        box, step = canvas.get_rect(), max(min(canvas.size) // 160, 1)
        for band in range(6):
            colour, inner = (
                dim((130, 0, 0), strength * (1 - band / 6)),
                box.inflate(-2 * step, -2 * step),
            )
            for strip in (
                (box.left, box.top, box.width, step),
                (box.left, inner.bottom, box.width, step),
                (box.left, inner.top, step, inner.height),
                (inner.right, inner.top, step, inner.height),
            ):
                canvas.fill(colour, strip, pygame.BLEND_ADD)
            box = inner


def _sparks(
    stage: Stage, own: Happening, age: float, count: int, reach: float, colour: Colour
) -> None:
    centre, scale = stage.at(own.place), stage.scale
    for offset, old, luck in particles.burst(own.seed, count, age):
        radius = (2 + 2 * luck) * (1 - old) * scale
        pygame.draw.circle(stage.canvas, colour, centre + reach * scale * offset, radius)


def _sweep(
    stage: Stage,
    place: Vector2,
    radius: float,
    span: tuple[float, float],
    width: float,
    colour: Colour,
) -> None:
    """A crescent. `span` is its heading and its angle."""
    outer = arc(radius, *span)
    last = len(outer) - 1
    inner = [p * (1 - width / radius * math.sin(math.pi * n / last)) for n, p in enumerate(outer)]
    stage.polygon([place + point for point in (*outer, *inner[::-1])], colour)


def _swing(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    weapon, way = WEAPONS[own.target], direction_of(own.amount)
    if own.target == Style.MELEE and age < 0.6:
        share = age / 0.6
        swept = weapon.arc * (0.45 + 0.55 * eased(2 * share))
        span = heading_of(way) - (weapon.arc - swept) / 2, swept
        _sweep(stage, moment.hero, weapon.reach - 4, span, 20 * (1 - share), palette.STEEL)
    elif own.target == Style.RANGED:
        stage.glow(moment.hero + 20 * way, 20, palette.STEEL, 0.7 - 2 * age, "spot")
    elif own.target == Style.MAGIC:
        radius = weapon.reach * (0.4 + 0.6 * eased(1.6 * age))
        stage.glow(own.place, weapon.reach + 10, palette.PORTAL, 0.6 * (1 - age), "wave")
        stage.ring(own.place, radius, mix(WHITE, palette.PORTAL, age), 6 * (1 - age))
        for ray in range(7 * (age < 0.6)):
            end = own.place + Vector2(radius, 0).rotate(360 * ray / 7 + 23 * own.seed)
            stage.line(particles.bolt(ray, own.place.lerp(end, 0.25), end, 4), (200, 240, 255), 1.5)


def _unleashed(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    ability, colour = ABILITIES[own.target], palette.LOOKS[own.target]
    radius = ability.radius * (0.45 + 0.55 * eased(1.5 * age))
    if ability.shape == "strike" and ability.arc < 360:
        aim = Vector2(moment.scene["enemy_aim"][:, own.actor].tolist()) / UNITS_PER_PIXEL
        span = heading_of(aim - own.place), ability.arc
        for wave in range(1 + ability.radius // 110 * 2):  # a breath is several
            _sweep(stage, own.place, radius * 0.76**wave, span, 12 * (1 - age), colour)
    elif ability.shape in ("strike", "blast", "dive", "rally"):
        stage.glow(own.place, min(ability.radius, 100), colour, 0.7 * (1 - age))
        stage.ring(own.place, radius, colour, 6 * (1 - age))
        _sparks(stage, own, age, 10, ability.radius, colour)
    elif ability.shape == "blink":
        for end in (own, own._replace(place=moment.place_of(own.actor))):
            stage.glow(end.place, 60, colour, 1 - age)
            _sparks(stage, end, age, 12, 56, colour)


def _corpse(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    """It topples away from the hero, and fades."""
    kind, radius = (int(moment.scene[f"enemy_{name}"][own.target]) for name in ("kind", "radius"))
    size, faces_left = radius / UNITS_PER_PIXEL, own.place.x > moment.hero.x
    sprite = figures.monster(kind, own.amount, size, stage.scale, faces_left, "dead")
    side = figures.side_of(size)
    fall = eased(3 * age)
    fallen = pygame.transform.rotate(sprite, fall * (-90 if faces_left else 90))
    stage.blit(fallen, own.place + Vector2(0, side * 0.2 * (fall - 1)), 2 * (1 - age))
    _sparks(stage, own, 2 * age, 9, side, palette.BLOOD)


def _burst(colour: Colour, reach: float) -> Callable[[Stage, Moment, Happening, float], None]:
    def effect(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
        stage.ring(own.place, reach * (0.2 + 0.8 * eased(age)), colour, 5 * (1 - age))
        _sparks(stage, own, age, 14, reach, colour)

    return effect


def _picked_up(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    place = own.place.lerp(moment.hero, age) - (0, 30 * math.sin(math.pi * age))
    stage.stamp(art.icon(ITEMS[own.target]), place, 12)


def _number(
    colour: Colour, size: float, words: str = "{}"
) -> Callable[[Stage, Moment, Happening, float], None]:
    def effect(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
        rise = Vector2((own.seed - 7.5) * (1 + 2 * age), -30 - 4 * (own.seed % 4) - 30 * eased(age))
        stage.label(words.format(own.amount), own.place + rise, size, colour, 3 * (1 - age))

    return effect


def _called(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    """The mark stays over the enemy, which is already running."""
    radius = int(moment.scene["enemy_radius"][own.actor]) / UNITS_PER_PIXEL
    rise = Vector2(0, 0.8 * figures.side_of(radius) + 10 * eased(age))
    stage.label("!", moment.place_of(own.actor) - rise, 30, palette.STUN, 3 * (1 - age))


def _critical(stage: Stage, moment: Moment, own: Happening, age: float) -> None:
    """A star bursts on the target, and the number slams down to size."""
    if age < 0.25:
        size = 40 * (0.5 + 2 * age)
        rays = [
            Vector2(size * (0.2 if n % 2 else 1), 0).rotate(22.5 * n + own.seed) for n in range(16)
        ]
        stage.polygon([own.place + ray for ray in rays], mix(WHITE, palette.GOLD, 4 * age))
    _sparks(stage, own, 2 * age, 12, 64, palette.GOLD)
    image = outlined(f"{own.amount}!", stage.width(38), palette.GOLD)
    if age < 0.2:
        image = pygame.transform.smoothscale_by(image, 2 - eased(5 * age))
    stage.blit(image, own.place - (0, 44 + 26 * eased(age)), 4 * (1 - age))


ON_THE_FLOOR: Layer = {Event.KILLED: (LONGEST_SECONDS, _corpse)}
IN_THE_AIR: Layer = {
    Event.SWUNG: (0.36, _swing),
    Event.UNLEASHED: (0.26, _unleashed),
    Event.HIT: (0.25, lambda stage, _, own, age: _sparks(stage, own, age, 5, 30, palette.STEEL)),
    Event.SPLIT: (0.4, _burst(palette.STONE, 40)),
    Event.REVIVED: (0.6, _burst(palette.FIRE, 70)),
    Event.ENRAGED: (0.7, _burst(palette.DANGER, 150)),
    Event.EXIT_OPENED: (1.0, _burst(palette.GOLD, 180)),
    Event.PICKED_UP: (0.3, _picked_up),
}
WORDS: Layer = {
    Event.HIT: (0.7, _number(INK, 22)),
    Event.CRITICAL: (1.0, _critical),
    Event.MISSED: (0.7, _number(MUTED, 20, "miss")),
    Event.HURT: (0.9, _number(BAD, 26, "-{}")),
    Event.CALLED: (0.7, _called),
}
