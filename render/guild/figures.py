"""The hero and the monsters, with their shadows, bars and names."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from ...sim.geometry import TICKS_PER_SECOND
from ...sim.guild import Event, Mode, Outcome, Variant
from ...sim.guild.codes import Shape
from ...sim.guild.tables import ROSTER
from .. import particles
from ..art import Art
from ..colours import ACCENT, INK, NIGHT, WHITE, Colour
from . import art, palette
from .belongings import TROPHY_COLOURS
from .moment import Enemy, Happening, Moment, direction_of
from .stage import Stage, arc
from .threats import progress_of

HERO_SIDE = 48
_FEET = 0.2  # of a figure's side, from its place down to its feet and up to its middle
_FLASH_SECONDS = 0.1
_FLIGHT = 46  # pixels above the ground
_HALF_LETTER = 3  # pixels, of a name
_LANDING_TICKS = 5
_TINTS = {  # what a figure is multiplied by, and what is then added
    "asleep": ((150, 150, 185), (0, 0, 6)),
    "struck": ((255, 255, 255), (120, 105, 90)),
    "hurt": ((255, 130, 130), (120, 0, 0)),
    "dead": ((130, 84, 84), (0, 0, 0)),
    "stone": ((150, 150, 150), (56, 60, 58)),
}
_SHADOW = Art('<ellipse rx="30" ry="11" opacity=".38"/>', 12, 2.6)
_ASHES = Art(
    '<path d="M-20 8Q-12-2-5-5Q0-12 6-4Q14-1 20 8Q0 14-20 8Z" fill="#57504f" stroke="#1b1718"/>'
    '<path d="M-7 4h.1M2-1h.1M8 6h.1" stroke="#ff9a3c" stroke-width="3"/>',
    21,
)


def side_of(radius: float) -> float:
    """Of a monster's picture."""
    return 14 + 2.6 * radius


def middle_of(place: Vector2, radius: float) -> Vector2:
    return place - Vector2(0, _FEET * side_of(radius))


@lru_cache(maxsize=256)
def sprite_of(figure: Art, side: float, faces_left: bool, tint: str = "") -> pygame.Surface:
    sprite = pygame.transform.flip(figure.sprite(side / 2 / figure.reach), faces_left, False)
    if tint == "stone":
        sprite = pygame.transform.grayscale(sprite)
    if tint:
        sprite.fill(_TINTS[tint][0], special_flags=pygame.BLEND_MULT)
        sprite.fill(_TINTS[tint][1], special_flags=pygame.BLEND_ADD)
    return sprite


@lru_cache(maxsize=256)
def monster(
    kind: int, variant: int, radius: float, scale: float, faces_left: bool, tint: str
) -> pygame.Surface:
    figure = art.monster(ROSTER[kind].id, variant)
    return sprite_of(figure, side_of(radius) * scale, faces_left, tint)


def draw(stage: Stage, moment: Moment, enemies: Sequence[Enemy], news: Sequence[Happening]) -> None:
    """`enemies` are in order from the top down."""
    fresh = [own for own in news if moment.time - own.time < _FLASH_SECONDS and stage.view.flashes]
    struck = {own.target for own in fresh if own.kind in (Event.HIT, Event.CRITICAL)}
    for enemy in enemies:
        if enemy.is_rallied:
            stage.glow(enemy.place, 2.4 * enemy.radius, palette.RALLY, 0.6)
    bodies = [(moment.hero, HERO_SIDE), *((own.place, side_of(own.radius)) for own in enemies)]
    scale, origin = stage.scale, stage.frame.origin
    shadows = ((_shadow(side * scale), place) for place, side in bodies)
    stage.canvas.fblits([(image, place * scale + origin + to) for (image, to), place in shadows])
    behind = sum(enemy.place.y <= moment.hero.y for enemy in enemies)
    for enemy in enemies[:behind]:
        _draw_enemy(stage, moment, enemy, is_struck=enemy.slot in struck)
    is_hurt = any(own.kind == Event.HURT for own in fresh)
    _draw_hero(stage, moment, is_hurt=is_hurt)
    for enemy in enemies[behind:]:
        _draw_enemy(stage, moment, enemy, is_struck=enemy.slot in struck)
    if moment.is_playing and behind < len(enemies):  # so that nobody in front hides the hero
        _draw_hero(stage, moment, is_hurt=is_hurt, opacity=0.6)


def draw_signs(stage: Stage, moment: Moment, enemies: Sequence[Enemy]) -> None:
    """What shows over everyone, so that no crowd hides it."""
    for enemy in enemies:
        is_named = enemy.variant in (Variant.ELITE, Variant.BOSS)
        is_hurt = 0 < enemy.health < enemy.full_health
        if not (is_named or is_hurt or enemy.mode <= Mode.ASLEEP):
            continue
        side = side_of(enemy.radius)
        top = enemy.place - Vector2(0, 0.68 * side)
        if enemy.mode <= Mode.ASLEEP:
            for age in ((moment.time / 2 + enemy.slot * 0.37 + half) % 1 for half in (0, 0.5)):
                place = top + Vector2(side / 4 + 10 * age, 16 - 22 * age)
                stage.label("z", place, 20, (190, 205, 255), 2 * math.sin(math.pi * age))
        if is_hurt:
            _draw_bar(stage, top, 0.7 * side, enemy.health / enemy.full_health, palette.DANGER)
        if is_named:
            name, colour = moment.dwelling.name_of(enemy.slot), TROPHY_COLOURS[enemy.variant]
            place = top - Vector2(0, 11)
            across, down = map(abs, place - moment.hero + Vector2(0, _FEET * HERO_SIDE))
            clearance = max(across - _HALF_LETTER * len(name), down) - HERO_SIDE / 2
            stage.label(name, place, 16, colour, clearance / 10)  # it fades out over the hero
    if moment.is_playing:
        _draw_hero_signs(stage, moment)


@lru_cache(maxsize=64)
def _shadow(side: float) -> tuple[pygame.Surface, Vector2]:
    """With its corner, from its figure's place."""
    image = _SHADOW.sprite(side / 90).copy()
    return image, Vector2(0, 0.17 * side) - Vector2(image.size) / 2


def _draw_enemy(stage: Stage, moment: Moment, enemy: Enemy, *, is_struck: bool) -> None:
    time, mode, place = moment.time, enemy.mode, middle_of(enemy.place, enemy.radius)
    if mode == Mode.ASHES:
        stage.glow(enemy.place, 44, palette.FIRE, 1 - enemy.busy_for / 70)
        stage.stamp(_ASHES, enemy.place, 1.2 * enemy.radius)
        for ember in particles.stream(enemy.slot % 16, 6, time):
            rise = Vector2(28 * ember.luck - 14, -40 * ember.age)
            stage.disc(enemy.place + rise, 2.5 * (1 - ember.age), palette.FIRE)
        return
    across = enemy.step.x or (enemy.slot % 2 - 0.5)
    if mode == Mode.HUNTING:
        across = moment.hero.x - place.x
    elif mode in (Mode.WINDING_UP, Mode.RESTING):
        across = enemy.aim.x - place.x
    if mode == Mode.FLYING:
        place.y -= _FLIGHT * min((enemy.busy_for + moment.lag) / _LANDING_TICKS, 1)
    elif mode == Mode.WINDING_UP and moment.scene["ability_shape"][enemy.slot] == Shape.DIVE:
        place.y -= _FLIGHT * progress_of(moment, enemy) ** 2
    elif mode == Mode.WINDING_UP:  # it rears back
        place.x -= math.copysign(5 * progress_of(moment, enemy), across)
    elif enemy.step:
        place.y -= 3.5 * abs(math.sin(11 * time + enemy.slot))
    else:
        place.y += math.sin(2.2 * time + enemy.slot)
    tint = "struck" if is_struck else "asleep" if mode <= Mode.ASLEEP else ""
    sprite = monster(enemy.kind, enemy.variant, enemy.radius, stage.scale, across < 0, tint)
    if mode == Mode.DASHING:
        stage.blit(sprite, place - 1.6 * enemy.step, 0.35)
    stage.blit(sprite, place)


def _draw_hero(stage: Stage, moment: Moment, *, is_hurt: bool, opacity: float = 1) -> None:
    time, facing = moment.time, direction_of(moment["hero_facing"])
    is_walking = bool(moment.hero_step) and moment.is_playing
    place = moment.hero - Vector2(
        0, _FEET * HERO_SIDE + 2 * is_walking * abs(math.sin(8 * math.pi * time))
    )
    if moment["hero_strikes_in"]:
        place -= 3 * facing
    is_stone = moment["hero_frozen_for"] and moment["hero_is_stone"]
    tint = "stone" if is_stone else "hurt" if is_hurt else ""
    figure = art.hero(moment["hero_style"], is_walking * (1 + int(8 * time) % 2))
    sprite = sprite_of(figure, HERO_SIDE * stage.scale, facing.x < -0.1, tint)
    since_end = max(time - moment.tick / TICKS_PER_SECOND, 0)
    if moment["outcome"] == Outcome.DIED:
        fall = particles.eased(since_end / 0.4)
        stage.blit(pygame.transform.rotozoom(sprite, 90 * fall, 1), place + Vector2(0, 12 * fall))
    elif moment["outcome"] in (Outcome.WON, Outcome.RETREATED):
        stage.glow(moment.hero, 60, palette.PORTAL, 1 - since_end)
        stage.blit(sprite, place - (0, 40 * since_end), 1 - 1.5 * since_end)
    else:
        is_dipping = moment.tick // 3 % 2 or not stage.view.flashes  # or steadily, without flashes
        is_faint = moment["hero_invincible_for"] and is_dipping and not is_hurt
        stage.blit(sprite, place, opacity * (0.4 if is_faint else 1))


def _draw_hero_signs(stage: Stage, moment: Moment) -> None:
    hero, facing = moment.hero, direction_of(moment["hero_facing"])
    top = hero - Vector2(0, 0.74 * HERO_SIDE)
    tip, wing = hero + 31 * facing, 4.5 * facing.rotate(90)
    stage.polygon([tip, tip - 7 * facing + wing, tip - 7 * facing - wing], INK)
    if moment.health < 1:
        _draw_bar(stage, top, 32, moment.health, (110, 235, 140))
    if moment["hero_frozen_for"] and moment["hero_is_stone"]:
        stage.label("Petrified", top - (0, 14), 18, palette.STONE)
    elif moment["hero_frozen_for"]:
        stage.label("Stunned", top - (0, 16), 18, palette.STUN)
        for star in range(3):
            orbit = Vector2(15, 0).rotate(400 * moment.time + 120 * star)
            stage.disc(top + Vector2(orbit.x, 5 + orbit.y / 3), 3, palette.STUN)
    elif left := moment["hero_home_in"]:
        degrees = 360 * max(1 - (left + moment.lag) / max(moment["retreat_time"], 1), 0)
        stage.glow(hero, 60, palette.PORTAL, 0.15 + degrees / 900)
        stage.ring(hero, 42, NIGHT, 7)
        outer, inner = (arc(radius, degrees / 2 - 90, degrees) for radius in (41, 36))
        stage.polygon([hero + point for point in (*outer, *inner[::-1])], palette.PORTAL)
        stage.label(
            f"Home in {math.ceil(left / TICKS_PER_SECOND)}", hero + Vector2(0, 56), 18, WHITE
        )
    elif moment.is_bag_full:
        stage.label("Bag full", top - (0, 14), 19, ACCENT)


def _draw_bar(stage: Stage, place: Vector2, length: float, share: float, colour: Colour) -> None:
    box = Rect(0, 0, stage.width(length), stage.width(3)).move_to(center=stage.at(place))
    pygame.draw.rect(stage.canvas, NIGHT, box.inflate(2, 2))
    pygame.draw.rect(
        stage.canvas, colour, (box.topleft, (math.ceil(box.width * share), box.height))
    )
