"""Winning and losing. The first outcome of a tick stands."""

from ..arrays import Indices, Ints, first_in_group, some, which
from ..events import EventLog
from .codes import Event, Item, Outcome
from .state import State
from .world import World


def win_at_exit(world: World, state: State, log: EventLog) -> None:
    """The level is won when the holder's centre is in the exit tile."""
    tile = world.maps.tile_at(world.maps.origins[state.level], state.baby_place)
    is_at_exit = tile == world.exit_tile[state.level]
    if some(is_at_exit):
        games = which(is_at_exit & ~state.items.is_on_ground[Item.BABY])
        state.outcome[games] = Outcome.WON
        holder = state.players.has_baby[:, games].argmax(axis=0)
        log.add(Event.WON, games, state.baby_place[:, games], actor=holder, amount=Outcome.WON)


def lose(state: State, robots: Indices, cause: int, log: EventLog) -> None:
    """End the games of the robots that caused a loss."""
    if not len(robots):
        return
    slot: Ints
    slot, games = divmod(robots, state.games)
    counts = first_in_group(games, slot) & (state.outcome[games] == Outcome.PLAYING)
    slot, games = slot[counts], games[counts]
    state.outcome[games] = cause
    log.add(Event.LOST, games, state.baby_place[:, games], actor=slot, amount=cause)
