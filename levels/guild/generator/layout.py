"""All of a dwelling that matters to play. Its look has other dice, and changes none of this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from ....sim.arrays import Bools
from ....sim.guild import Spawn
from ....sim.guild.tables import Kind
from ...dice import Dice
from .casting import cast
from .digging import dig
from .furnishing import Obstacle, furnish
from .grids import Tile, distances, pinches
from .homes import HOMES, STYLES
from .plan import Plan, draw_plan

USUAL_SIZE = 100
WALK = 250, 380  # tiles, through every room to the boss; a smaller map can have fewer
_LEAST_MIRRORED = 60  # a smaller map has no space for three rows of rooms


@dataclass(frozen=True)
class Layout:
    plan: Plan
    floor: Bools  # (rows, columns), with what lies under obstacles
    free: Bools  # without it
    obstacles: list[Obstacle]
    spawns: list[Spawn]


def lay_out(seed: int, kind: Kind, size: int) -> Layout:
    """The first attempt that is sound."""
    attempts = (_attempt(Dice(seed, f"{kind.id} layout {n}"), kind, size) for n in count())
    return next(filter(None, attempts))


def _attempt(dice: Dice, kind: Kind, size: int) -> Layout | None:
    home = HOMES[kind.id]
    style = STYLES[home.style]
    if size < _LEAST_MIRRORED:
        style = replace(style, is_mirrored=False)
    if (plan := draw_plan(dice, style, size)) is None:
        return None
    floor = dig(dice, style, plan)
    if pinches(floor).any() or not floor[plan.exit.area].all():
        return None
    before_door = distances(floor & ~plan.door.mask(floor), plan.rooms[0].middle)
    if plan.boss_room.middle in before_door or any(r.middle not in before_door for r in plan.rooms):
        return None
    walk = shortest_walk(floor, [room.middle for room in [*plan.rooms, plan.boss_room]])
    if not WALK[0] * (size >= USUAL_SIZE) <= walk <= WALK[1]:
        return None
    obstacles, free = furnish(dice, style, plan, floor)
    spawns = cast(dice, kind, home.elites, plan, free)
    return Layout(plan, floor, free, obstacles, spawns) if spawns else None


def shortest_walk(floor: Bools, stops: Sequence[Tile]) -> int:
    """From the first stop to the last, by way of all the others."""
    steps = {stop: distances(floor, stop) for stop in stops[:-1]}

    @cache
    def onward(here: Tile, rest: frozenset[Tile]) -> int:
        ways = (steps[here][stop] + onward(stop, rest - {stop}) for stop in rest)
        return min(ways, default=steps[here][stops[-1]])

    return onward(stops[0], frozenset(stops[1:-1]))
