"""A moment without its art: for a terminal, and for the `pixels` observation."""

import pygame
from pygame import Rect

from ...sim.guild import Mode, items
from ...sim.guild.codes import BAG_SLOTS, TILE_PIXELS
from ..colours import GOOD, NIGHT, WHITE, Colour, dim
from ..framing import Frame
from ..painter import View
from . import hud, missiles, palette, scenery, threats
from .moment import Moment, direction_of
from .routes import Cell, cell_of, middle_of
from .stage import Stage

_COLUMNS, _ROWS = 20, 10  # of text, to each side of the hero
_SEAT_TILES = 21  # across
_LETTERS = "eEBe"  # by variant
_COLOURS: tuple[Colour, ...] = (255, 40, 40), (255, 40, 200), (255, 150, 0), (255, 40, 40)


def as_text(moment: Moment) -> str:
    dwelling, (x, y) = moment.dwelling, cell_of(moment.hero)
    marks: dict[Cell, str] = dict.fromkeys(() if moment["door_open"] else dwelling.door, "D")
    marks[cell_of(dwelling.exit)] = "X"
    marks |= {cell_of(loot.place): "$" for loot in moment.loot}
    for pool, mark in (("fire", "^"), ("shot", "*")):
        marks |= {cell_of(own[1]): mark for own in missiles.hazards(moment, pool)}
    for enemy in moment.enemies_within((_COLUMNS + 1) * TILE_PIXELS):
        marks[cell_of(enemy.place)] = _LETTERS[enemy.variant]
    marks[x, y] = "@"
    walls = dwelling.level.walls
    rows = range(max(y - _ROWS, 0), min(y + _ROWS + 1, walls.shape[0]))
    columns = range(max(x - _COLUMNS, 0), min(x + _COLUMNS + 1, walls.shape[1]))
    lines = ["".join(marks.get((c, r), "#" if walls[r, c] else ".") for c in columns) for r in rows]
    health, (slain, total) = (
        f"{moment['hero_health']}/{moment.scene['hero_stats'][0]}",
        hud.kills(moment),
    )
    bag = ", ".join(f"{count} {name}" for name, count in items.named(moment.scene["bag"]).items())
    lines.append(f"Health {health}  Kills {slain}/{total}  {hud.objective(moment)[0]}")
    lines.append(f"Bag {BAG_SLOTS - moment.free_slots}/{BAG_SLOTS}: {bag or 'empty'}")
    return "".join(f"{line}\n" for line in lines)


def paint_seat(canvas: pygame.Surface, moment: Moment) -> None:
    """Everyone is a disc, since a figure would be a smudge. Health runs along the top."""
    scale = max(canvas.width // _SEAT_TILES, 1) / TILE_PIXELS
    stage = Stage(canvas, Frame.around(canvas.size, scale, moment.hero), View())
    dwelling, enemies = moment.dwelling, moment.enemies_within(_SEAT_TILES * TILE_PIXELS)
    scenery.draw_plain_ground(stage, dwelling)
    for cell in () if moment["door_open"] else dwelling.door:
        stage.disc(middle_of(cell), 20, (120, 70, 20))
    stage.disc(dwelling.exit, 24, dim(palette.PORTAL, 1 if moment["exit_open"] else 0.4))
    threats.draw(stage, moment, enemies)
    for loot in moment.loot:
        stage.disc(loot.place, 8, GOOD)
    for _, place, _, radius in missiles.hazards(moment, "fire"):
        stage.disc(place, radius, dim(palette.FIRE, 0.8))
    for enemy in enemies:
        strength = 1 if Mode.ASLEEP < enemy.mode <= Mode.DASHING else 0.6
        stage.disc(enemy.place, max(enemy.radius, 16), dim(_COLOURS[enemy.variant], strength))
    for _, place, _, radius in missiles.hazards(moment, "shot"):
        stage.disc(place, radius, palette.STUN)
    stage.disc(moment.hero, 16, palette.RALLY if moment["hero_frozen_for"] else WHITE)
    stage.line([moment.hero, moment.hero + 28 * direction_of(moment["hero_facing"])], WHITE)
    strip = Rect(0, 0, canvas.width, max(canvas.height // 28, 1))
    canvas.fill(NIGHT, strip)
    canvas.fill(GOOD, (0, 0, round(strip.width * moment.health), strip.height))
