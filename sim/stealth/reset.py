"""The opening state: the team in the start tile, spare guns on the ground, robots on spawns."""

from collections.abc import Sequence

import numpy as np

from .. import game, random
from ..arrays import Ints, points_at, select, which
from ..errors import UserError, unknown, whole_number
from ..events import NOBODY
from ..geometry import UNITS_PER_PIXEL, Move
from ..rules import core_numbers
from . import steering
from .codes import ITEMS, ROBOT_NAMES, SEATS, Item, Kind, Mode
from .level import MAX_ROBOTS
from .rules import Rulebook, Rules
from .state import Items, Players, Robots, State
from .world import World

_LOADOUT = np.array([Item.BABY, Item.GOO, Item.EMP, Item.WATER], np.int8)
# The holder has the centre, in line with no gun. No two start close enough to swap.
_START_OFFSETS = np.array([[0, 26, -26, 26], [0, 26, 26, -26]], np.int32) * UNITS_PER_PIXEL
_COUNT_SCALE = 10_000  # robot counts are kept to four decimals


def opening_state(world: World, setups: Sequence[game.Setup], common: game.State) -> State:
    distinct = {id(setup): setup for setup in setups}
    numbers = {key: _numbers(world, setup) for key, setup in distinct.items()}
    table = np.stack([numbers[id(setup)] for setup in setups], axis=1)
    counts, rules = table[: len(ROBOT_NAMES)], Rulebook(table[len(ROBOT_NAMES) :])
    lead = np.array([setup.lead for setup in setups], np.intp)
    players = _team(world, common, rules, lead)
    state = State(
        **vars(common),
        rules=rules,
        players=players,
        items=_items(world, common, players),
        robots=_robots(world, common, counts),
        calm=rules.calm_max.copy(),
        cry_ticks=np.zeros(common.games, np.int32),
    )
    robots = state.robots
    present = which(robots.is_working)
    steering.choose_patrol_goal(world, state, present)
    steering.face(robots, present, points_at(robots.goal - robots.place, present))
    return state


def _numbers(world: World, setup: game.Setup) -> Ints:
    """One setup's robot counts, then its rules."""
    level = world.levels[whole_number("a setup's level", setup.level, 0, len(world.levels) - 1)]
    if setup.difficulty not in level.difficulty:
        raise UserError(
            f"{level.name}: {unknown('difficulty', setup.difficulty, level.difficulty)}"
        )
    counts = [level.robot_count(setup.difficulty, kind, setup.players) for kind in ROBOT_NAMES]
    rules = core_numbers(Rules, {**level.rules, **setup.rules})
    return np.array([*(round(count * _COUNT_SCALE) for count in counts), *rules], np.int32)


def _team(world: World, common: game.State, rules: Rulebook, lead: Ints) -> Players:
    shape = SEATS, common.games
    seat = np.arange(SEATS)[:, None]
    in_play = seat < common.team_size
    part = np.where(in_play, (seat - lead) % common.team_size, seat)
    centre = world.maps.centre_of(world.start_tile[common.level])
    return Players(
        place=centre[:, None] + _START_OFFSETS.take(part, axis=1),
        velocity=np.zeros((2, *shape), np.int32),
        facing=np.full(shape, Move.RIGHT, np.int8),
        is_still=in_play,
        hearts=(rules.hearts * in_play).astype(np.int8),
        item=select(in_play, _LOADOUT[part], Item.NOTHING),
        safe_until=np.zeros(shape, np.int32),
        partner=np.full(shape, NOBODY, np.int8),
        swap_ticks=np.zeros(shape, np.int16),
        swapped_with=np.zeros(shape, np.int8),
        revive_ticks=np.zeros(shape, np.int16),
    )


def _items(world: World, common: game.State, players: Players) -> Items:
    gun_places = world.gun_places.take(common.level, axis=2)
    start = world.maps.centre_of(world.start_tile[common.level])
    return Items(
        place=np.concatenate([gun_places, start[:, None]], axis=1),
        is_on_ground=(players.item != np.arange(ITEMS)[:, None, None]).all(axis=1),
        ready_at=np.zeros((ITEMS, common.games), np.int32),
    )


def _robots(world: World, common: game.State, counts: Ints) -> Robots:
    """A count's fraction is the chance of one more robot. `counts` is (kinds, games)."""
    whole, fraction = np.divmod(counts, _COUNT_SCALE)
    kinds = np.arange(len(ROBOT_NAMES))[:, None]
    luck = random.draw(common.seed, 0, "extra robot", kinds * MAX_ROBOTS + whole)
    counts = whole + (random.below(luck, _COUNT_SCALE) < fraction)
    ends = counts.cumsum(axis=0)

    slot = np.arange(world.robot_slots)[:, None]
    is_present = slot < ends[Kind.FLAME]
    kind = (slot >= ends[Kind.SPIDER]).astype(np.int8) + (slot >= ends[Kind.SHOCK])
    spawn = (slot - np.take_along_axis(ends - counts, kind, axis=0)) * is_present
    place = world.maps.centre_of(world.spawn_tiles[kind, spawn, common.level])
    return Robots(
        kind=kind,
        identity=(spawn + kind.astype(np.int16) * MAX_ROBOTS).astype(np.int16),
        place=place,
        facing=np.zeros_like(place),
        mode=select(is_present, Mode.PATROL, Mode.ABSENT).astype(np.int8),
        mode_until=np.zeros(kind.shape, np.int32),
        goal=place.copy(),
        velocity=np.zeros_like(place),
        leg_ticks=np.zeros(kind.shape, np.int16),
        mark=np.zeros_like(place),
        hits=np.zeros(kind.shape, np.int8),
        confused_until=np.zeros(kind.shape, np.int32),
        attack_ready_at=np.zeros(kind.shape, np.int32),
    )
