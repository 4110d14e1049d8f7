"""Items on the ground: picking up and dropping."""

from ..arrays import Indices, Points, points_at, put_points, some
from ..events import EventLog
from ..geometry import dot
from ..pairs import close_pairs, match_up
from .codes import Event, Item
from .state import State


def pick_up(state: State, log: EventLog) -> None:
    """A player who comes into an item's reach takes it, and leaves its own in that spot.

    So what was just put down waits until the player has left and come back. Empty hands take
    what is in reach at once.
    """
    players, items, reach = state.players, state.items, state.rules.pickup_radius
    if not some(items.is_on_ground):
        return
    eligible = players.is_standing[:, None] & items.is_on_ground
    pairs = close_pairs(players.place, items.place, eligible, reach)
    if not len(pairs):
        return
    before = pairs.offset + points_at(players.velocity, pairs.first)
    has_entered = dot(before, before) > reach[pairs.game] ** 2
    pairs = match_up(pairs.where(has_entered | (players.item.take(pairs.first) == Item.NOTHING)))
    if not len(pairs):
        return

    spot = points_at(items.place, pairs.second)
    held, taken = players.item.take(pairs.first), pairs.second // state.games
    items.is_on_ground.put(pairs.second, False)
    put_down(state, pairs.first, spot)
    players.item.put(pairs.first, taken)
    seat = pairs.first // state.games
    log.add(Event.PICKED_UP, pairs.game, spot, actor=seat, target=taken, amount=held)


def put_down(state: State, who: Indices, spot: Points) -> None:
    """Some players leave whatever they hold on the ground."""
    held = state.players.item.take(who).astype(who.dtype)
    has_one = held != Item.NOTHING
    item = (held * state.games + who % state.games)[has_one]
    put_points(state.items.place, item, spot[:, has_one])
    state.items.is_on_ground.put(item, True)
    state.players.item.put(who, Item.NOTHING)
