"""What lies still: the ground, its light, the boss's door, the exit and loot."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Vector2

from ...sim.game import document_in
from ...sim.guild import Variant
from ...sim.guild.codes import TILE_PIXELS
from ...sim.guild.items import ITEMS
from .. import particles
from ..art import Art
from ..colours import MUTED, NIGHT, WHITE
from . import art, palette
from .belongings import colour_of
from .dwelling import Dwelling
from .ground import Ground
from .moment import Moment
from .routes import middle_of
from .stage import Stage, arc

_FLOORS, _WALL = np.array([(104, 98, 92), (112, 105, 97)]), (40, 38, 48)
_TORCH, _GLOOM = np.array([255, 248, 232]), np.array([84, 86, 122])
_LIGHT_REACH = 560  # pixels
_NAMED_WITHIN = 130  # loot this near the hero has its name over it

GATE = Art(
    '<path d="M-16-16H16V16H-16Z" fill="#1a1016"/>'
    '<path d="M-12-16V16M-4-16V16M4-16V16M12-16V16" stroke="#8d8a98" stroke-width="3"/>'
    '<path d="M-15-9H15M-15 9H15" stroke="#5b5866" stroke-width="3"/>'
    '<path d="M0-6 5 0 0 6-5 0Z" fill="#ff4034" stroke="#300" stroke-width="1"/>',
    16,
)
_SILL = Art('<path d="M-12 0h.1M-4 0h.1M4 0h.1M12 0h.1" stroke="#1a1016" stroke-width="4"/>', 16)
_RIM = (
    '<circle r="28" fill="{}" stroke="#16141c" stroke-width="9"/>'
    '<circle r="28" fill="none" stroke="#8d8a98" stroke-width="6" stroke-dasharray="13 4.6" '
    'stroke-linecap="butt"/>'
)
OPEN_PORTAL = Art(
    _RIM.format("#1779b8") + '<circle r="17" fill="#3fc0f0"/><circle r="9" fill="#d8f8ff"/>', 33
)
_LOCKED_PORTAL = Art(
    _RIM.format("#1d1b28")
    + '<path d="M-6-2V-7A6 6 0 0 1 6-7V-2" fill="none" stroke="#b9b4c4" stroke-width="3"/>'
    '<rect x="-10" y="-3" width="20" height="15" rx="2" fill="#c9973a"/>'
    '<path d="M0 3V7" stroke="#1d1b28" stroke-width="3"/>',
    33,
)


class Scenery:
    def __init__(self, moment: Moment) -> None:
        self.dwelling, self._ground = moment.dwelling, Ground(document_in(moment.scene))

    def draw(self, stage: Stage, moment: Moment) -> None:
        if self._ground.has_pictures:
            self._ground.draw(stage.canvas, stage.frame.seen.topleft, stage.scale)
        else:
            draw_plain_ground(stage, self.dwelling)
        for place in filter(lambda p: stage.frame.shows(p, 64), map(middle_of, self.dwelling.door)):
            stage.stamp(_SILL if moment["door_open"] else GATE, place, TILE_PIXELS / 2)
            stage.glow(place, 44, palette.DANGER, 0.15 * (not moment["door_open"]))
        if not stage.view.is_lit and stage.view.brightness < 1:
            light = _light(stage.canvas.size, stage.scale, stage.view.brightness)
            stage.canvas.blit(light, (0, 0), special_flags=pygame.BLEND_MULT)
        _draw_exit(stage, moment)


def draw_plain_ground(stage: Stage, dwelling: Dwelling) -> None:
    stage.canvas.fill(NIGHT)
    tiles, seen = _tiles(dwelling), stage.frame.seen
    corner, size = Vector2(seen.topleft) // TILE_PIXELS, Vector2(seen.size) // TILE_PIXELS
    if part := pygame.Rect(corner, size + Vector2(2)).clip(tiles.get_rect()):
        box = stage.frame.rect(FRect([side * TILE_PIXELS for side in part]))
        stage.canvas.blit(pygame.transform.scale(tiles.subsurface(part), box.size), box)


def draw_loot(stage: Stage, moment: Moment) -> None:
    """Lost trophies all lie on one spot, so they are fanned out round it."""
    shown = [loot for loot in moment.loot if stage.frame.shows(loot.place, 80)]
    lost = [loot for loot in shown if loot.is_lost]
    if lost:
        stage.glow(lost[0].place, 72, palette.LOST, 0.38 + 0.12 * math.sin(4 * moment.time))
        for spark in particles.stream(1, 12, moment.time / 1.6):
            rise = Vector2(50 * spark.luck - 25, -80 * spark.age)
            stage.disc(lost[0].place + rise, 3 * (1 - spark.age), palette.LOST)
    for loot in shown:
        item, place = ITEMS[loot.item], loot.place
        if loot.is_lost and len(lost) > 1:
            place = place + Vector2(18, 0).rotate(360 * lost.index(loot) / len(lost))
        if not loot.is_lost:
            stage.glow(place, 22 + 8 * item.variant, colour_of(item), 0.15 + 0.2 * item.variant)
        bob = Vector2(0, 2 * math.sin(3 * moment.time + place.x) - 2)
        stage.stamp(art.icon(item), place + bob, 12 + 2 * item.variant)
        is_rare = item.variant != Variant.STANDARD or item.slot
        if is_rare and not loot.is_lost and place.distance_to(moment.hero) < _NAMED_WITHIN:
            stage.label(item.name, place + Vector2(0, 24), 15, colour_of(item))
    if lost:
        stage.label("Your lost trophies", lost[0].place + Vector2(0, 40), 17, palette.LOST)


def _draw_exit(stage: Stage, moment: Moment) -> None:
    for number, box in enumerate(moment.dwelling.exits):
        place = Vector2(box.center) if number else moment.dwelling.exit
        if not stage.frame.shows(place, 120):
            continue
        if not moment["exit_open"]:
            stage.stamp(_LOCKED_PORTAL, place, 33)
            stage.label("Locked", place + Vector2(0, 44), 16, MUTED)
            continue
        stage.glow(place, 110, palette.PORTAL, 0.4)
        stage.stamp(OPEN_PORTAL, place, 33)
        for arm in range(4):
            swirl = arc(21 - 3 * arm, (200 + 50 * arm) * moment.time + 90 * arm, 110)
            stage.line([place + point for point in swirl], WHITE, 1.5)
        for spark in particles.stream(2, 10, -moment.time / 1.4):
            stage.disc(place + 64 * spark.offset, 2.5 * (1 - spark.age), palette.PORTAL)
        stage.label("Exit", place + Vector2(0, 44), 18, palette.PORTAL)


@lru_cache(maxsize=64)
def _tiles(dwelling: Dwelling) -> pygame.Surface:
    """A pixel to a tile."""
    walls = dwelling.level.walls.T
    colours = np.where(walls[..., None], _WALL, _FLOORS[np.indices(walls.shape).sum(axis=0) % 2])
    tiles = pygame.Surface(walls.shape, depth=32)
    pygame.surfarray.blit_array(tiles, colours)
    return tiles


@lru_cache(maxsize=2)
def _light(size: tuple[int, int], scale: float, brightness: float) -> pygame.Surface:
    """The hero's torch. It is always in the middle, so one picture serves every frame."""
    x, y = (np.linspace(-0.5, 0.5, 96) * side / scale / _LIGHT_REACH for side in size)
    share = np.exp(-2.2 * np.hypot(x[:, None], y) ** 2.6)[..., None]
    colours = _GLOOM + (_TORCH - _GLOOM) * share
    small = pygame.Surface((len(x), len(y)), depth=32)
    pygame.surfarray.blit_array(small, (colours + (255 - colours) * brightness).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)
