"""Deeds, the order in which they count, and how a game ends."""

import numpy as np

from ..arrays import Indices, Ints, some, which
from ..events import EventLog
from .codes import Event, Outcome
from .level import packed
from .state import State
from .world import World


def note_collected(world: World, state: State, games: Indices, item_bits: Ints) -> None:
    """An item counts once it has been carried, whatever becomes of it."""
    is_wanted = (world.mission_items.take(state.level[games], axis=1) & item_bits) != 0
    state.deeds[games] |= world.set_of(is_wanted)


def note_rescued(world: World, state: State, games: Indices, cells: Indices) -> None:
    """A friend counts for the mission that names them, or else for the first that names none."""
    level, undone = state.level[games], ~state.deeds[games]
    named = _at(world, state, games, cells) & world.named_rescues[level] & undone
    any_friend: Ints = world.open_rescues[level] & undone
    state.deeds[games] |= np.where(named, named, any_friend & -any_friend)


def note_fires(world: World, state: State, games: Indices) -> None:
    """In games whose tiles have changed."""
    wanted = world.fire_missions[state.level[games]] & ~state.deeds[games]
    if len(games := games[wanted != 0]):
        is_out = ~(state.tiles.take(games, axis=2) == world.tables.fire).any(axis=(0, 1))
        state.deeds[games] |= wanted[wanted != 0] * is_out


def note_escaped(world: World, state: State, games: Indices) -> None:
    """The exit let them in, so all else is done."""
    state.deeds[games] |= world.escapes[state.level[games]]


def settle(world: World, state: State, log: EventLog) -> None:
    """Deeds count, in a fixed order each in its turn. A place counts only while one is there."""
    is_due = state.deeds != state.done
    if world.has_reaches:
        is_due |= (world.reaches.take(state.level) & ~state.done) != 0
    if not some(is_due):
        return
    games = which(is_due)
    level, before = state.level[games], state.done[games]
    deeds = state.deeds[games] | _at(world, state, games, state.cell[games]) & world.reaches[level]
    in_turn = deeds & ~(deeds + 1)  # the bits below the first gap
    done = state.done[games] = np.where(world.has_fixed_order[level], in_turn, deeds)
    state.deeds[games] |= done
    mission, position = np.nonzero((done ^ before) & world.mission_bits)
    games = games[position]
    log.add(Event.MISSION_DONE, games, state.places(state.cell[games]), target=mission)


def decide(world: World, state: State, log: EventLog) -> None:
    """All missions done is a win, even on the step that takes the last life."""
    is_won = state.done == world.all_missions.take(state.level)
    has_ended = is_won | (state.lives <= 0) | (state.outcome != Outcome.PLAYING)
    if some(has_ended):
        state.outcome[(state.lives <= 0) & (state.outcome == 0)] = Outcome.OUT_OF_LIVES
        state.outcome[is_won] = Outcome.WON
        for kind, games in ((Event.WON, which(is_won)), (Event.LOST, which(has_ended & ~is_won))):
            log.add(kind, games, state.places(state.cell[games]), amount=state.outcome[games])


def _at(world: World, state: State, games: Indices, cells: Indices) -> Ints:
    """The missions whose place is each game's cell."""
    places = world.mission_places.take(state.level[games], axis=1)
    return world.set_of(places == packed(*state.places(cells)))
