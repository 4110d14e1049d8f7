"""What two players do by standing still together: reviving and swapping."""

import numpy as np

from ..arrays import Indices, both, points_at, some
from ..events import NOBODY, EventLog
from ..pairs import NO_PAIRS, Pairs, close_pairs, match_up
from .codes import SEATS, Event, Item
from .state import State

_SEAT = np.arange(SEATS, dtype=np.int8)[:, None]
_LOWER_SEAT_FIRST = _SEAT[:, None] < _SEAT


def revive(state: State, log: EventLog) -> Indices:
    """A downed player gets up once someone has stood still beside it for long enough.

    Returns the helpers, who are too busy to swap.
    """
    players, rules = state.players, state.rules
    if np.count_nonzero(players.hearts) == players.hearts.size:
        return NO_PAIRS.first
    is_downed = (players.hearts == 0) & (state.team_size > _SEAT)
    if not some(is_downed):
        return NO_PAIRS.first
    eligible = is_downed[:, None] & players.is_still
    helping = close_pairs(players.place, players.place, eligible, rules.revive_radius)
    progress = players.revive_ticks.take(helping.first) + 1
    players.revive_ticks.fill(0)
    players.revive_ticks.put(helping.first, progress)

    done = helping.where(progress >= rules.revive_time[helping.game])
    if len(done):
        done = done.nearest_for(done.first)
        hearts = np.minimum(rules.revive_hearts, rules.hearts)[done.game]
        players.hearts.put(done.first, hearts)
        players.revive_ticks.put(done.first, 0)
        players.safe_until.put(done.first, (state.tick + rules.invincible_time)[done.game])
        log.add(
            Event.REVIVED,
            done.game,
            points_at(players.place, done.first),
            actor=done.second // state.games,
            target=done.first // state.games,
            amount=hearts,
        )
    return helping.second


def swap(state: State, helpers: Indices, log: EventLog) -> None:
    """Two players who stand still together for long enough exchange what they hold."""
    players = state.players
    players.swapped_with *= players.is_still.view(np.int8)
    pairs = _swapping_pairs(state, helpers)
    if not len(pairs):
        players.partner.fill(NOBODY)
        players.swap_ticks.fill(0)
        return
    duo = np.array([pairs.first, pairs.second])
    partners = duo[::-1] // state.games
    goes_on = players.partner.take(pairs.first) == partners[0]
    progress = players.swap_ticks.take(pairs.first) * goes_on + 1
    is_done = progress >= state.rules.swap_time[pairs.game]
    players.partner.fill(NOBODY)
    players.swap_ticks.fill(0)
    players.partner.put(duo[:, ~is_done], partners[:, ~is_done])
    players.swap_ticks.put(duo[:, ~is_done], progress[~is_done])  # `put` repeats it for both rows

    if some(is_done):
        duo, partners = duo[:, is_done], partners[:, is_done]
        players.item.put(duo, players.item.take(duo[::-1]))
        players.swapped_with.put(duo, players.swapped_with.take(duo) | 1 << partners)
        place = points_at(players.place, duo[0])
        log.add(Event.SWAPPED, pairs.game[is_done], place, actor=partners[1], target=partners[0])


def _swapping_pairs(state: State, helpers: Indices) -> Pairs:
    """Each player is in one swap at most. Two who have swapped wait until one of them moves."""
    players = state.players
    if np.count_nonzero(players.is_still) < 2:
        return NO_PAIRS
    is_free = players.is_still.copy()
    is_free.put(helpers, False)
    eligible = both(is_free[:, None] & is_free, _LOWER_SEAT_FIRST)
    pairs = close_pairs(players.place, players.place, eligible, state.rules.swap_radius)
    if not len(pairs):
        return pairs
    duo = np.array([pairs.first, pairs.second])
    have_swapped = (players.swapped_with.take(duo) >> duo[::-1] // state.games & 1).all(axis=0)
    have_nothing = (players.item.take(duo) == Item.NOTHING).all(axis=0)
    return match_up(pairs.where(~have_swapped & ~have_nothing), one_crowd=True)
