"""Auto-fire, and what each gun does to each robot."""

import numpy as np

from ..arrays import Indices, Ints, pick, points_at
from ..events import EventLog
from ..geometry import MOVE_SIGNS, in_cone
from ..pairs import Pairs
from .codes import Event, Item, Kind, Mode
from .senses import unobstructed
from .state import State
from .world import World


def fire(world: World, state: State, near: Pairs, log: EventLog) -> Indices:
    """Each ready gun hits the nearest working robot ahead of its holder. Returns who fired."""
    shots = _aim(world, state, near)
    if not len(shots):
        return shots.second
    gun = state.players.item.take(shots.second)
    ready_at = state.tick[shots.game] + state.rules.gun_cooldown[gun, shots.game]
    state.items.ready_at[gun, shots.game] = ready_at
    _log(state, Event.SHOT, shots, log)

    is_right_gun = gun == state.robots.kind.take(shots.first)
    wrong = shots.where(~is_right_gun)
    _stall(state, wrong, state.rules.confusion_time)
    _log(state, Event.CONFUSED, wrong, log)
    _wear_down(state, shots.where(is_right_gun & (gun != Item.WATER)), log)
    _douse(state, shots.where(is_right_gun & (gun == Item.WATER)), log)
    return shots.second


def _aim(world: World, state: State, near: Pairs) -> Pairs:
    if not len(near):
        return near
    players, rules = state.players, state.rules
    item = players.item.take(near.second)
    is_ready = state.tick[near.game] >= pick(state.items.ready_at, item, near.game)
    is_gun = (item != Item.NOTHING) & (item != Item.BABY)
    targets = near.where(is_gun & is_ready & near.within(rules.gun_range[near.game]))
    if not len(targets):
        return targets
    facing = MOVE_SIGNS.take(players.facing.take(targets.second), axis=1)
    targets = targets.where(in_cone(-targets.offset, facing, rules.gun_arc[targets.game]))
    targets = unobstructed(world, state, targets)
    return targets.nearest_for(targets.second)


def _wear_down(state: State, shots: Pairs, log: EventLog) -> None:
    """Goo slows a spider and EMP dazes a shock-bot, until enough hits destroy it."""
    if not len(shots):
        return
    robots, rules = state.robots, state.rules
    hits = robots.hits.take(shots.first) + 1
    robots.hits.put(shots.first, hits)
    robots.leg_ticks.put(shots.first, 0)  # it steers again, at its new speed
    is_spider = robots.kind.take(shots.first) == Kind.SPIDER
    is_fatal = hits >= np.where(is_spider, rules.goo_hits[shots.game], rules.emp_hits[shots.game])
    _stall(state, shots.where(~is_spider & ~is_fatal), rules.emp_daze_time)
    fatal = shots.where(is_fatal)
    robots.switch(fatal.first, Mode.DEAD, state.tick[fatal.game])
    _log(state, Event.DESTROYED, fatal, log)


def _douse(state: State, shots: Pairs, log: EventLog) -> None:
    """Water puts a flame-bot out for a while, in mid-burst too."""
    if len(shots):
        until = (state.tick + state.rules.water_disable_time)[shots.game]
        state.robots.switch(shots.first, Mode.DISABLED, until)
        _log(state, Event.DISABLED, shots, log)


def _stall(state: State, shots: Pairs, ticks: Ints) -> None:
    """Keep robots from moving or starting an attack. One under way goes on."""
    if len(shots):
        robots = state.robots
        until = np.maximum(
            (state.tick + ticks)[shots.game], robots.confused_until.take(shots.first)
        )
        robots.confused_until.put(shots.first, until)
        robots.leg_ticks.put(shots.first, 0)


def _log(state: State, kind: int, shots: Pairs, log: EventLog) -> None:
    if len(shots):
        log.add(
            kind,
            shots.game,
            points_at(state.robots.place, shots.first),
            actor=shots.second // state.games,
            target=shots.first // state.games,
            amount=state.players.item.take(shots.second),
        )
