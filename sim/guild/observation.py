"""What the hero knows, as numbers: about a screenful, and the minimap's lead."""

import numpy as np

from ..arrays import Floats, Indices, Ints, Points, points_at, ranks_in_group, which
from ..geometry import UNITS_PER_PIXEL, length, scaled
from ..observations import Block, Layout
from . import goals, wounds
from .aims import AIM_DIRECTIONS
from .band import Band
from .codes import BAG_SLOTS, HERO, NO_ABILITY, NO_ITEM, Mode, Style, Variant
from .state import Hazards, State
from .tables import ABILITY, ROSTER
from .world import World

SIGHT = 400  # pixels to each side
RADIUS = 3  # tiles, of the square of walls
ENEMIES, SHOTS, FIRES, DROPS = 8, 6, 3, 2
_LONGEST = 60  # ticks that a timer shows

_XY = "x", "y"
_OFFSETS = np.arange(-RADIUS, RADIUS + 1)
_SQUARE = tuple(f"{x:+}{y:+}" for y in _OFFSETS for x in _OFFSETS)
_FLAGS = "present", "elite", "boss", "asleep", "winding_up", "resting", "dashing", "out_of_reach"
_MODES = np.array([Mode.ASLEEP, Mode.WINDING_UP, Mode.RESTING, Mode.DASHING])[:, None]
_TIMERS = "attack", "invincible", "frozen", "retreat"
_KILLS_SHARE, _BOSS_SHARE, _HEALTH_SHARE = 0.6, 0.25, 0.15  # of the potential


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))


LAYOUT = Layout(
    Block("health", full=100),
    Block("facing", _XY, full=1024, signed=True),
    Block("style", tuple(Style.names().values())),
    Block("timer", _TIMERS, full=_LONGEST),
    Block("free_slots", full=BAG_SLOTS),
    Block("left", full=100),  # percent of the enemies met so far and to come
    Block("exit_open"),
    Block("lead", _XY, full=100, signed=True),  # the way to the nearest enemy, or to the exit
    Block("wall", _SQUARE),
    Block("enemy", _FLAGS, _numbered(ENEMIES)),
    Block("enemy_place", _XY, _numbered(ENEMIES), full=SIGHT, signed=True),
    Block("enemy_aim", _XY, _numbered(ENEMIES), full=SIGHT, signed=True),
    Block("enemy_reach", _numbered(ENEMIES), full=SIGHT),  # of the ability in hand
    Block("enemy_timer", _numbered(ENEMIES), full=_LONGEST),
    Block("enemy_health", _numbered(ENEMIES), full=100),
    Block("enemy_kind", _numbered(ENEMIES), full=len(ROSTER)),
    Block("shot", (*_XY, "speed_x", "speed_y"), _numbered(SHOTS), full=SIGHT, signed=True),
    Block("fire", _XY, _numbered(FIRES), full=SIGHT, signed=True),
    Block("drop", _XY, _numbered(DROPS), full=SIGHT, signed=True),
)


def observe(world: World, state: State, seats: Ints) -> Floats:
    hero, maps, everyone = state.hero, world.maps, np.arange(state.games)
    goal = goals.place_of(world, state, goals.nearest_enemy(world, state, everyone))
    lead = world.fields.far_way(world.origins(state), hero.place, goal)
    square = (_OFFSETS[:, None] * maps.stride + _OFFSETS).reshape(-1, 1)
    cells = hero.place[:, None] // maps.tile_size + np.array([_OFFSETS, _OFFSETS])[..., None]
    sides = maps.extents.take(2 * state.level, axis=1)[:, None] // maps.tile_size
    across, down = (cells < 0) | (cells >= sides)
    walls = maps.is_wall.take(maps.tile_at(world.origins(state), hero.place) + square, mode="clip")
    ends = hero.ready_at, hero.invincible_until, hero.frozen_until, hero.home_at
    is_hostile = (state.shots.ability != NO_ABILITY) & (state.shots.owner != HERO)
    values = {
        "health": 100 * hero.health // hero.stats[0],
        "facing": AIM_DIRECTIONS.take(hero.facing, axis=1),
        "style": hero.style == np.arange(len(Style.names()))[:, None],
        "timer": (np.array(ends) - state.tick).clip(0, _LONGEST),
        "free_slots": (hero.slots == NO_ITEM).sum(axis=0),
        "left": 100 * state.left // np.maximum(state.left + state.kills.sum(axis=0), 1),
        "exit_open": state.kills[Variant.BOSS],
        "lead": scaled(lead, length(lead), 100).clip(-100, 100),
        "wall": walls | (down[:, None] | across).reshape(-1, state.games),
        **_enemies(world, state),
        "shot": _things(state, state.shots.place, is_hostile, SHOTS, state.shots),
        "fire": _things(state, state.fires.place, state.fires.ability != NO_ABILITY, FIRES),
        "drop": _things(state, state.loot.place, state.loot.item != NO_ITEM, DROPS),
    }
    shaped = {name: value[..., None, :] for name, value in values.items()}
    return LAYOUT.assemble(shaped, len(seats), state.games)


def potential(world: World, state: State) -> Floats:
    """Enemies killed, the boss's wounds, and the hero's health."""
    bosses = Band.of(world, state, world.boss.take(state.level), np.arange(state.games))
    unhurt = state.enemies.health.take(bosses.who) / wounds.full_health(world, state, bosses)
    promise: Floats = (
        _KILLS_SHARE * state.kills.sum(axis=0) / world.cast_sizes.take(state.level)
        + _BOSS_SHARE * (1 - unhurt)
        + _HEALTH_SHARE * state.hero.health / state.hero.stats[0]
    )
    return promise


def _nearest(state: State, places: Points, spots: Indices, most: int) -> tuple[Indices, Ints, Ints]:
    """Of some flat positions, those in sight and among the nearest; their ranks and offsets."""
    games = spots % state.games
    offset = (points_at(places, spots) - state.hero.place.take(games, axis=1)) // UNITS_PER_PIXEL
    at = which((np.abs(offset) <= SIGHT).all(axis=0))
    ranks = ranks_in_group(games[at], length(offset[:, at]))
    at = at[ranks < most]
    return spots[at], ranks[ranks < most], offset[:, at]


def _things(
    state: State, places: Points, is_there: Ints, most: int, moving: Hazards | None = None
) -> Ints:
    spots, ranks, rows = _nearest(state, places, which(is_there), most)
    if moving:
        rows = np.concatenate([rows, points_at(moving.velocity, spots).clip(-SIGHT, SIGHT)])
    return _laid_out(state, rows, ranks, spots % state.games, most)


def _enemies(world: World, state: State) -> dict[str, Ints]:
    enemies, traits = state.enemies, world.traits
    apart = np.abs(enemies.place - state.hero.place[:, None])
    is_near = np.maximum(apart[0], apart[1]) <= SIGHT * UNITS_PER_PIXEL
    spots = which(is_near & (enemies.mode > Mode.SEALED))
    spots, ranks, offset = _nearest(state, enemies.place, spots, ENEMIES)
    band = Band.of(world, state, *np.divmod(spots, state.games))
    mode, variant = band.mode, traits.variant.take(band.row)
    is_busy = mode >= Mode.WINDING_UP
    aim = (points_at(enemies.aim, spots) - band.hero) // UNITS_PER_PIXEL
    reach = ABILITY.radius.take(enemies.ability.take(spots)) // UNITS_PER_PIXEL
    ranked = variant == Variant.ELITE, variant == Variant.BOSS
    rows = {
        "enemy": np.array([mode > 0, *ranked, *(mode == _MODES), mode >= Mode.FLYING]),
        "enemy_place": offset,
        "enemy_aim": aim.clip(-SIGHT, SIGHT) * is_busy,
        "enemy_reach": np.minimum(reach, SIGHT) * is_busy,
        "enemy_timer": (enemies.until.take(spots) - band.tick).clip(0, _LONGEST),
        "enemy_health": 100 * enemies.health.take(spots) // wounds.full_health(world, state, band),
        "enemy_kind": traits.kind.take(band.row) + 1,
    }
    return {name: _laid_out(state, own, ranks, band.game, ENEMIES) for name, own in rows.items()}


def _laid_out(state: State, rows: Ints, ranks: Ints, games: Indices, most: int) -> Ints:
    table = np.zeros((*rows.shape[:-1], most, state.games), np.int16)
    table[..., ranks, games] = rows
    return table
