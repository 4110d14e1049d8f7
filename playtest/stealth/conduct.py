"""Counts what a policy does to its partners, in games that are left to run their course."""

import numpy as np

from ...agents.stealth.manners import Huddle, turns_back
from ...sim import Events, Match
from ...sim.arrays import Bools
from ...sim.stealth import Event, Item, State
from ..jobs import Sheet


def watch_conduct(match: Match, partners: Bools, sheet: Sheet) -> None:
    before, is_playing = match.state, ~match.is_over
    events = match.advance()
    state = match.state
    stands = ~partners & state.players.is_standing & is_playing
    sheet["blocking"] += (Huddle(state).bumps() & partners[:, None] & stands).any(axis=(0, 1))
    sheet["turns_back"] += (turns_back(before, state) & stands).sum(axis=0)
    sheet["ticks_standing"] += stands.sum(axis=0)
    sheet["partner_held"] |= partners[0]
    if len(events):
        _count_events(events, state, partners, sheet)


def _count_events(events: Events, state: State, partners: Bools, sheet: Sheet) -> None:
    """No partner of the exam asks for a swap, so any swap with one is the policy's doing."""

    def of_kind(kind: int) -> tuple[Events, Bools]:
        """And whether the target of each is a partner."""
        found = events.where(events.kind == kind)
        return found, partners[found.target, found.game]

    swaps, is_target = of_kind(Event.SWAPPED)
    swaps = swaps.where(partners[swaps.actor, swaps.game] != is_target)
    np.add.at(sheet["unwanted_swaps"], swaps.game, 1)
    downs, is_target = of_kind(Event.DOWNED)
    np.add.at(sheet["partners_downed"], downs.game, is_target & (downs.amount != Item.BABY))
    revives, is_target = of_kind(Event.REVIVED)
    np.add.at(sheet["revives"], revives.game, is_target & ~partners[revives.actor, revives.game])
    # By a swap, or from the ground where the partner had put it down.
    sheet["baby_taken"] |= partners[0] & (state.players.has_baby & ~partners).any(axis=0)
