"""A game's moment as named arrays: all that a painter needs, and no rule left to work out.

Places and lengths are in units, 30 to a pixel; times are in ticks; progress is in percent.
Points are (2, ...). A robot's position in these arrays is its number in events.
"""

import numpy as np

from ..arrays import Ints
from ..geometry import MOVE_DIRECTIONS, degrees_of
from .codes import Mode
from .rules import TILE
from .state import State
from .world import World


def scenes(world: World, moments: State) -> dict[str, Ints]:
    arrays = {**_stage(world, moments), **_team(moments), **_robots(moments)}
    return {name: array.astype(np.int32) for name, array in arrays.items()}


def _stage(world: World, moments: State) -> dict[str, Ints]:
    rules, level = moments.rules, int(moments.level[0])
    return {
        "tick": moments.tick,
        "outcome": moments.outcome,
        "walls": np.repeat(world.maps.grid(level)[:, :, None], moments.games, axis=2),
        "tile_size": np.full(moments.games, TILE),
        "start": world.maps.centre_of(world.start_tile[moments.level]),
        "exit": world.maps.centre_of(world.exit_tile[moments.level]),
        "exit_light_radius": rules.exit_light_radius,
        "lantern_light_radius": rules.lantern_light_radius,
        "lightning_radius": rules.lightning_radius,
        "burst_degrees": degrees_of(rules.burst_angle),
    }


def _team(moments: State) -> dict[str, Ints]:
    players, rules, seats = moments.players, moments.rules, slice(int(moments.team_size[0]))
    return {
        "player_radius": rules.player_radius,
        "player_light_radius": rules.player_light_radius,
        "full_hearts": rules.hearts,
        "player_place": players.place[:, seats],
        "player_facing": MOVE_DIRECTIONS.take(players.facing[seats], axis=1),
        "player_hearts": players.hearts[seats],
        "player_item": players.item[seats],
        "player_invincible_ticks": np.maximum(players.safe_until[seats] - moments.tick, 0),
        "player_partner": players.partner[seats],
        "player_swap_percent": players.swap_ticks[seats] * np.int32(100) // rules.swap_time,
        "player_revive_percent": players.revive_ticks[seats] * np.int32(100) // rules.revive_time,
        "item_on_ground": moments.items.is_on_ground,
        "item_place": moments.items.place * moments.items.is_on_ground,
        "baby_radius": rules.baby_radius,
        "calm_percent": -(-moments.calm * 100 // rules.calm_max),
        "cry_ticks": moments.cry_ticks,
    }


def _robots(moments: State) -> dict[str, Ints]:
    robots, rules = moments.robots, moments.rules
    present = slice(np.count_nonzero(robots.mode[:, 0] != Mode.ABSENT))
    kind = robots.kind[present, 0]
    return {
        "robot_kind": robots.kind[present],
        "robot_size": rules.robot_size[kind],
        "robot_sight_range": rules.robot_sight_range[kind],
        "robot_sight_degrees": degrees_of(rules.robot_sight_angle[kind]),
        "robot_attack_range": rules.robot_attack_range[kind],
        "robot_place": robots.place[:, present],
        "robot_facing": robots.facing[:, present],
        "robot_mode": robots.mode[present],
        # When a search, attack, outage or reigniting ends; for the dead, when they died.
        "robot_mode_until": robots.mode_until[present],
        "robot_hits": robots.hits[present],
        "robot_confused_ticks": np.maximum(robots.confused_until[present] - moments.tick, 0),
        "robot_mark": robots.mark[:, present] * robots.is_charging[present],
    }
