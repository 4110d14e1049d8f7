"""From a plan to the floor: rooms of several shapes, and corridors or a maze between them."""

import numpy as np

from ....sim.arrays import Bools
from ...dice import Dice
from .grids import Box, Tile, blocks, covered, distances, tiles_of
from .homes import Style
from .plan import ARENA, LANE, MAZE_PITCH, Plan


def dig(dice: Dice, style: Style, plan: Plan) -> Bools:
    floor = _dig_maze(dice, plan) if style.is_maze else dig_corridors(dice, style, plan)
    floor &= plan.bounds.grown(-1).mask(floor)
    for room in plan.rooms:
        floor[room.area] |= shaped(dice, dice.choice(style.shapes), room.width, room.height)
    boss_room = plan.boss_room
    floor[boss_room.area] = shaped(dice, style.shapes[0], boss_room.width, boss_room.height)
    floor[Box.around(boss_room.middle, ARENA, ARENA - 2).area] = True
    floor[plan.exit.joined(Box.around(boss_room.middle, 6, 6)).area] = True
    floor[plan.approach.area] = True
    if style.is_mirrored:
        half = plan.size // 2
        floor[:, half : 2 * half] = floor[:, half - 1 :: -1]
    # No wall is left thinner than two tiles, and no floor that two abreast cannot reach.
    floor = ~covered(blocks(~floor))
    reached = np.zeros_like(floor)
    for x, y in distances(blocks(floor), plan.rooms[0].middle):
        reached[y, x] = True
    return covered(reached & blocks(floor))


def shaped(dice: Dice, shape: str, width: int, height: int) -> Bools:
    """(height, width). In whole numbers, so that it is the same everywhere."""
    y, x = np.indices((height, width))
    across, down = np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)  # from the rim
    cut = min(width, height) // 4
    reach = ((2 * x + 1 - width) * 100 // width) ** 2 + ((2 * y + 1 - height) * 100 // height) ** 2
    inside: Bools = {
        "box": across >= 0,
        "cross": (across >= cut) | (down >= cut),
        "octagon": across + down >= cut,
        "round": reach <= 102**2,
        "cave": reach <= 72**2,
    }[shape]
    if shape == "cave":  # lobes, around a smaller round
        for lobe_x, lobe_y in dice.shuffled(tiles_of((reach > 55**2) & (reach < 85**2)))[:12]:
            radius = min(cut + 1, across[lobe_y, lobe_x] + 1, down[lobe_y, lobe_x] + 1)
            inside |= (x - lobe_x) ** 2 + (y - lobe_y) ** 2 < radius**2
    return inside


def dig_corridors(dice: Dice, style: Style, plan: Plan) -> Bools:
    floor = np.zeros((plan.size, plan.size), np.bool_)
    for one, other in plan.links:
        _dig_corridor(dice, style, floor, one.middle, other.middle)
    return floor


def _dig_corridor(dice: Dice, style: Style, floor: Bools, start: Tile, end: Tile) -> None:
    """Out of one room, across, and into the other; or by way of places off that line."""
    (x, y), (end_x, end_y) = start, end
    is_level = abs(end_x - x) > abs(end_y - y)
    if style.winds:
        sway = range(-3, 4)
        stops = [
            (
                x + (end_x - x) * part // 4 + dice.choice(sway) * (not is_level),
                y + (end_y - y) * part // 4 + dice.choice(sway) * is_level,
            )
            for part in (1, 2, 3)
        ]
    elif is_level:
        stops = [((x + end_x) // 2, y), ((x + end_x) // 2, end_y)]
    else:
        stops = [(x, (y + end_y) // 2), (end_x, (y + end_y) // 2)]
    width = style.corridor
    brush = shaped(dice, "round" if style.winds else "box", width, width)
    margin = np.pad(floor, width)  # for a brush that overhangs the map
    for stop_x, stop_y in [*stops, end]:
        while (x, y) != (stop_x, stop_y):
            if abs(stop_x - x) > abs(stop_y - y):
                x += 1 if stop_x > x else -1
            else:
                y += 1 if stop_y > y else -1
            margin[Box.around((x + width, y + width), width, width).area] |= brush
    floor |= margin[width:-width, width:-width]


def _dig_maze(dice: Dice, plan: Plan) -> Bools:
    """Kruskal's maze, in which a room counts as one crossing, with a few more walls opened."""
    floor = np.zeros((plan.size, plan.size), np.bool_)
    crossings = {
        (x, y): Box(x, y, LANE, LANE)
        for cell in plan.cells
        for x in range(cell.left + 1, cell.left + cell.width, MAZE_PITCH)
        for y in range(cell.top + 1, cell.top + cell.height, MAZE_PITCH)
    }
    groups = {
        place: next((room for room in plan.rooms if room.joined(box) == room), box)
        for place, box in crossings.items()
    }
    walls = [
        ((x, y), other)
        for x, y in crossings
        for other in ((x + MAZE_PITCH, y), (x, y + MAZE_PITCH))
        if other in crossings
    ]
    for number, (one, other) in enumerate(dice.shuffled(walls)):
        kept, merged = groups[one], groups[other]
        if kept != merged or number % 24 == 0:
            floor[crossings[one].joined(crossings[other]).area] = True
            groups = {place: kept if own == merged else own for place, own in groups.items()}
    return floor
