"""Obstacles: pillars, centrepieces and clutter, none of which narrows or closes a way."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....sim.arrays import Bools
from ...dice import Dice
from .grids import Box, inland, pinches, tiles_of
from .homes import Style
from .plan import Plan

_TRIES = 4  # places tried for each piece of clutter


class Obstacle(NamedTuple):
    role: str  # small, large, pillar or centrepiece
    box: Box


def furnish(dice: Dice, style: Style, plan: Plan, floor: Bools) -> tuple[list[Obstacle], Bools]:
    """The obstacles, and the floor that they leave free."""
    free = floor.copy()
    placed: list[Obstacle] = []
    kept_clear = plan.approach.grown(1).mask(floor) | plan.exit.grown(2).mask(floor)
    kept_clear[Box.around(plan.rooms[0].middle, 4, 4).area] = True

    def place(role: str, box: Box) -> bool:
        twin = box._replace(left=plan.size // 2 * 2 - box.left - box.width)
        boxes = sorted({box, twin}) if style.is_mirrored else [box]
        trial = free.copy()
        for own in boxes:
            if kept_clear[own.area].any() or not _fits(trial, own):
                return False
            trial[own.area] = False
        free[:] = trial
        placed.extend(Obstacle(role, own) for own in boxes)
        return True

    for number, room in enumerate([*plan.rooms, plan.boss_room]):
        is_arena = room == plan.boss_room
        if style.centrepiece and number % 2 and not is_arena:
            place("centrepiece", Box.around(room.middle, 2, 2))
        if style.pillars:
            for box in _pillars(room, is_arena):
                if floor[box.grown(1).area].all():
                    place("pillar", box)
        inside = floor & room.mask(floor)
        rim = tiles_of(inside & ~inland(floor))
        spots = rim if is_arena else rim + tiles_of(inside)
        for role, side, density in (("large", 2, style.large), ("small", 1, style.small)):
            wanted = (density * int(inside.sum()) // (1 + is_arena) + 100) // 200
            for _ in range(wanted * _TRIES * side**2):
                x, y = dice.choice(spots)
                box = Box(x - dice.choice(range(side)), y - dice.choice(range(side)), side, side)
                if wanted and place(role, box):
                    wanted -= 1
    return placed, free


def _pillars(room: Box, is_arena: bool) -> Iterator[Box]:
    x, y = room.middle
    across, down = (side // 2 - (5 if is_arena else 4) for side in (room.width, room.height))
    if min(across, down) >= 2:
        for left in (x - across - 1, x + across - 1):
            yield from (Box(left, top, 2, 2) for top in (y - down - 1, y + down - 1))


def _fits(free: Bools, box: Box) -> bool:
    """It may lean on one stretch of wall, and must leave two tiles to any other."""
    if min(box.left, box.top) < 1 or not free[box.area].all():
        return False
    near = free[box.grown(1).area]
    ring = np.concatenate([near[0, :-1], near[:-1, -1], near[-1, :0:-1], near[:0:-1, 0]])
    if (ring != np.roll(ring, 1)).sum() > 2:
        return False
    after = (free & ~box.mask(free))[box.grown(2).area]
    return not pinches(np.pad(after, 2, "edge"))[2:-2, 2:-2].any()
