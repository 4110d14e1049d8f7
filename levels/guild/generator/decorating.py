"""A layout's look: which picture goes on which tile of the three layers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np
from PIL import Image

from ....sim.arrays import Bools, Ints
from ...dice import Dice
from . import props
from .digging import dig_corridors
from .grids import Box, beside, inland, tiles_of
from .homes import STYLES, Home
from .layout import Layout
from .terrain import REPEAT, Terrain
from .tileset import Tileset

_ORNAMENT_GAP = 5  # tiles along a wall
_TILES_TO_A_POOL = 30  # tried; most do not fit
_POOLS = (2, 2), (3, 2), (3, 3), (4, 3), (5, 3), (6, 4)  # columns, and no more rows


def decorate(dice: Dice, home: Home, layout: Layout, tileset: Tileset) -> dict[str, Ints]:
    """The tile layers, each (rows, columns). Their pictures are added to the tileset."""
    terrain, floor = Terrain(dice, home), layout.floor
    rock = inland(~floor)
    y, x = np.indices(floor.shape)
    ground = tileset.add(terrain.ground)[y % REPEAT, x % REPEAT]
    background = np.where(rock, tileset.add(terrain.depths), ground)

    brink = ~rock & ~inland(floor)
    left, right = (_edged(tileset, ~floor, brink, partial(terrain.wall, half)) for half in (0, 1))
    walls = np.where(x % 2, right, left)
    _hang_ornaments(dice, home, floor, walls, tileset)
    flat, edges = walls * floor, walls * ~floor

    runner = _runner(dice, home, layout)
    flat += _edged(tileset, runner, runner, terrain.runner)
    _lay_rings(home, layout, flat, tileset)
    if home.pools:
        pools = [tileset.add(terrain.pool(dice, *sides)) for sides in _POOLS]
        _spill(dice, pools, layout, flat)

    _strew(dice, home, layout.free & ~(inland(floor) & (flat > 0)), edges, tileset)
    standing = cache(lambda name, tiles: tileset.add(props.standing(home, name, tiles)))
    for role, box in layout.obstacles:
        edges[box.area] = standing(dice.choice(getattr(home, role)), box.width)
    return {"background": background, "floor": flat, "edges": edges}


def _edged(
    tileset: Tileset, mask: Bools, where: Bools, draw: Callable[[Bools], Image.Image]
) -> Ints:
    """Tiles whose picture depends on which of those around them are in the mask."""
    tiles, padded, drawn = np.zeros(mask.shape, np.int64), np.pad(mask, 1, "edge"), {}
    for x, y in tiles_of(where):
        around = padded[y : y + 3, x : x + 3]
        if (key := around.tobytes()) not in drawn:
            drawn[key] = tileset.add(draw(around)).item()
        tiles[y, x] = drawn[key]
    return tiles


def _hang_ornaments(dice: Dice, home: Home, floor: Bools, walls: Ints, tileset: Tileset) -> None:
    faces = ~floor & beside(floor, 0, 1)
    pictures = [props.hanging(home, name) for name in home.ornaments]
    for x, y in tiles_of(faces & beside(faces, -1, 0) & beside(faces, 1, 0)):
        if (x + y) % _ORNAMENT_GAP == 0:
            hung = Image.alpha_composite(tileset.tile(walls[y, x]), dice.choice(pictures))
            walls[y, x] = tileset.add(hung).item()


def _runner(dice: Dice, home: Home, layout: Layout) -> Bools:
    """Down the middle of the corridors."""
    if not home.runner:
        return np.zeros_like(layout.floor)
    style = STYLES[home.style]
    middles = dig_corridors(dice, replace(style, corridor=min(style.corridor - 2, 2)), layout.plan)
    return middles & inland(layout.floor)


def _lay_rings(home: Home, layout: Layout, flat: Ints, tileset: Tileset) -> None:
    """Under the boss, around centrepieces and, if they are runes, in every room."""
    boxes = [Box.around(layout.plan.boss_room.middle, 8, 8)]
    boxes += [box.grown(2) for role, box in layout.obstacles if role == "centrepiece"]
    boxes += [Box.around(room.middle, 4, 4) for room in layout.plan.rooms if home.runes]
    ring = cache(lambda side: tileset.add(props.ring(home, side)))
    for box in boxes:
        if inland(layout.floor)[box.area].all():
            flat[box.area] = ring(box.width)


def _spill(dice: Dice, pools: list[Ints], layout: Layout, flat: Ints) -> None:
    space = inland(layout.floor) & ~layout.plan.exit.mask(layout.floor)
    spots = dice.shuffled(tiles_of(space))
    for spot in spots[: len(spots) // _TILES_TO_A_POOL]:
        pool = dice.choice(pools)
        box = Box.around(spot, pool.shape[1], pool.shape[0])
        if space[box.area].sum() == pool.size and not flat[box.area].any():
            flat[box.area] = pool


def _strew(dice: Dice, home: Home, space: Bools, edges: Ints, tileset: Tileset) -> None:
    litter = [props.lying(home, name, turn) for name in home.litter for turn in range(3)]
    numbers, spots = [tileset.add(image).item() for image in litter], tiles_of(space)
    for x, y in dice.shuffled(spots)[: len(spots) * home.mess // 100]:
        edges[y, x] = dice.choice(numbers)
