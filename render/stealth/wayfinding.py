"""For a view of a part of the level: a small map, and pointers to what is out of sight."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Vector2

from ...sim.stealth import Item
from ..art import Art
from ..colours import BAD, EDGE, MUTED, NIGHT, WHITE, Colour, css
from ..sightlines import Sightlines
from . import palette, shapes
from .moment import Moment
from .viewport import Viewport

_MAP_SHARE = 0.17  # of the view's shorter side
_SMALLEST_MAP = 50  # pixels
_MAP_FLOOR: Colour = (66, 72, 96)
_BADGE = 19  # the radius of a pointer, in units
_EXIT_ICON = Art(shapes.EXIT.placed(0, 0, scale=0.7), 22)
_FADE = 40  # pixels of the rules, over which a pointer appears as its target leaves the view


def draw(stage: Viewport, moment: Moment) -> None:
    unit = max(min(stage.canvas.size) / 860, 0.6)
    chart = _minimap(stage, moment, round(10 * unit))
    targets = [(moment.exit, palette.EXIT, _EXIT_ICON)]
    for player in moment.players:
        colour = palette.PLAYERS[player.seat] if player.hearts else BAD
        targets.append((player.place, colour, _face(player.seat, is_down=not player.hearts)))
    taken: list[Vector2] = []
    for place, colour, icon in targets:
        if not stage.frame.shows(place):
            pixel = _free(stage.frame.at_edge(place, 36 * unit), taken, chart, stage, unit)
            beyond = stage.to_pixels(place).distance_to(stage.frame.at_edge(place, 0))
            opacity = min(0.3 + beyond / stage.scale / _FADE, 1)
            heading = (stage.to_pixels(place) - pixel).as_polar()[1]
            _badge(colour).stamp(stage.canvas, pixel, unit, heading, opacity)
            icon.stamp(stage.canvas, pixel, 0.56 * unit, opacity=opacity)
            taken.append(pixel)


def _free(
    pixel: Vector2, taken: list[Vector2], chart: Rect, stage: Viewport, unit: float
) -> Vector2:
    """A place for a pointer that is clear of the map and of other pointers, further inwards."""
    inwards, gap = Vector2(stage.canvas.get_rect().center), 2 * _BADGE * unit
    keep_out = chart.inflate(1.5 * gap, 1.5 * gap)
    while pixel != inwards and (
        keep_out.collidepoint(pixel) or any(pixel.distance_to(other) < gap for other in taken)
    ):
        pixel = pixel.move_towards(inwards, 2)
    return pixel


@lru_cache(maxsize=8)
def _face(seat: int, *, is_down: bool) -> Art:
    return Art(shapes.player(seat, is_down=is_down).placed(0, 3, scale=0.95), 28)


@lru_cache(maxsize=8)
def _badge(colour: Colour) -> Art:
    return Art(
        f'<path d="M{_BADGE + 13} 0 {_BADGE - 3}-11V11z" fill="{css(colour)}" {shapes.OUTLINE}/>'
        f'<circle r="{_BADGE - 1}" fill="{css(NIGHT)}" stroke="{css(colour)}" stroke-width="2"/>',
        _BADGE + 15,
    )


def _minimap(stage: Viewport, moment: Moment, margin: int) -> Rect:
    """In the top right corner. It fades as anybody comes near, or all comes into view."""
    side = min(stage.canvas.size) * _MAP_SHARE
    seen = stage.frame.seen
    hidden = max(stage.bounds.width - seen.width, stage.bounds.height - seen.height) / stage.tile
    if side < _SMALLEST_MAP or hidden <= 0:
        return Rect(stage.canvas.width, 0, 0, 0)
    cell = max(1, round(side / max(stage.sight.walls.shape)))
    chart, scale = _plan(stage.sight, cell).copy(), cell / stage.tile
    window = Rect(Vector2(seen.topleft) * scale, Vector2(seen.size) * scale)
    pygame.draw.rect(chart, MUTED, window.clip(chart.get_rect()), 1)
    dot = max(side / 50, 1.5)
    chart.fill(palette.EXIT, Rect(moment.exit * scale - Vector2(1.3 * dot), Vector2(2.6 * dot)))
    for item, place in moment.ground_items.items():
        if item != Item.BABY:
            pygame.draw.aacircle(chart, palette.ITEMS[item], place * scale, 0.6 * dot)
    for player in moment.players:
        colour = palette.PLAYERS[player.seat]
        pygame.draw.aacircle(chart, colour, player.place * scale, dot, int(not player.hearts))
    pygame.draw.aacircle(chart, WHITE, moment.baby * scale, dot + 2, 1)

    box = chart.get_rect(topright=(stage.canvas.width - margin, margin))
    pixels = (stage.to_pixels(body.place) for body in (*moment.players, *moment.robots))
    gap = min(max(box.left - x, x - box.right, box.top - y, y - box.bottom) for x, y in pixels)
    opacity = pygame.math.lerp(0.3, 1, 2 * gap / stage.scale / stage.tile) * min(hidden, 1)
    chart.set_alpha(round(255 * opacity) if opacity < 1 else None)
    stage.canvas.blit(chart, box)
    return box


@lru_cache(maxsize=2)
def _plan(sight: Sightlines, cell: int) -> pygame.Surface:
    plan = pygame.Surface(Vector2(sight.walls.shape[::-1]) * cell, depth=32)
    is_wall = sight.walls.T.repeat(cell, axis=0).repeat(cell, axis=1)
    pygame.surfarray.blit_array(plan, np.where(is_wall[..., None], NIGHT, _MAP_FLOOR))
    pygame.draw.rect(plan, EDGE, plan.get_rect(), 1)
    return plan
