"""Rooms, the boss's door, the exit, and how a game ends."""

import numpy as np

from ..arrays import Bools, Indices, Ints, some, which
from ..events import EventLog
from .band import Band
from .codes import BODY, Event, Mode, Outcome, Variant
from .state import State
from .world import NO_ROOM, World


def enter_rooms(world: World, state: State, is_beat: Bools, log: EventLog) -> None:
    """The first touch of a room's trigger wakes its sleepers."""
    entered = state.has_entered[: world.rooms.shape[1]]
    is_new = _touches(world.rooms, state, slice(None)) & is_beat & ~entered
    if not some(is_new):
        return
    entered |= is_new
    rooms, games = is_new.nonzero()
    log.add(Event.ENTERED, games, state.hero.place[:, games], target=rooms)
    _wake(world, state, np.unique(games))


def open_door(world: World, state: State, is_beat: Bools, log: EventLog) -> None:
    """When the boss is the last one alive. Until then nothing can touch or wake it."""
    if not some(is_clear := (state.left == 0) & is_beat):
        return
    games = which(is_clear)
    bosses = Band.of(world, state, world.boss.take(state.level[games]), games)
    if len(bosses := bosses.where(bosses.mode == Mode.SEALED)):
        state.is_door_open[bosses.game] = True
        bosses.become(Mode.ASLEEP)
        log.add(Event.DOOR_OPENED, bosses.game, bosses.place)
        _wake(world, state, bosses.game)


def decide(world: World, state: State, log: EventLog) -> None:
    """Death comes before the exit, and the exit before a retreat."""
    hero = state.hero
    is_home = (hero.home_at > 0) & (hero.home_at <= state.tick)
    is_open, is_dead = state.kills[Variant.BOSS] > 0, hero.health == 0
    if not len(games := which((is_home | is_open | is_dead) & (state.outcome == 0))):
        return
    is_out = is_open[games] & _touches(world.exits, state, games).any(axis=0)
    outcome = np.where(is_out, Outcome.WON, is_home[games] * Outcome.RETREATED)
    outcome[is_dead[games]] = Outcome.DIED
    state.outcome[games] = outcome
    games, outcome = games[outcome > 0], outcome[outcome > 0]
    kinds = np.where(outcome == Outcome.WON, Event.WON, Event.LOST)
    log.add(kinds, games, hero.place[:, games], actor=hero.last_hurt_by[games], amount=outcome)


def _touches(boxes: Ints, state: State, games: Indices | slice) -> Bools:
    """(boxes, games)."""
    own = boxes if boxes.shape[2] == 1 else boxes.take(state.level[games], axis=2)
    place = state.hero.place[:, None, games]
    is_within = (own[:2] < place + BODY) & (place - BODY < own[2:])
    touches: Bools = is_within[0] & is_within[1]
    return touches


def _wake(world: World, state: State, games: Indices) -> None:
    sleepers = Band.where_true(world, state, state.enemies.mode[:, games] == Mode.ASLEEP, games)
    room = world.traits.room.take(sleepers.row)
    sleepers.where((room == NO_ROOM) | state.has_entered[room, sleepers.game]).become(Mode.WATCHING)
