"""Leaving a floor in the middle, and taking it up again."""

import hashlib
import json
from dataclasses import replace

from .. import batch
from ..match import Match
from . import quests
from .profile import Moment, Profile, Run


def paused(profile: Profile, ticket: int, match: Match) -> Profile:
    """The profile with the present moment of the floor that has this ticket, a match of one."""
    if profile.run is None or profile.run.ticket != ticket:
        return profile
    arrays = {name: array.tolist() for name, array in batch.named_arrays(match.state).items()}
    moment = Moment(quests.haul_of(match.state), _fingerprint(match), arrays)
    return replace(profile, run=replace(profile.run, moment=moment))


def resume(run: Run, match: Match) -> bool:
    """Put the run's moment, if it has one, into its floor's new match.

    False if the rules or the map have changed since. The moment's haul is then to be settled.
    """
    if run.moment is None:
        return True
    if run.moment.fingerprint != _fingerprint(match):
        return False
    try:
        state = batch.from_named_arrays(match.state, run.moment.arrays)
    except (TypeError, ValueError, OverflowError):
        return False
    shapes = [[a.shape for a in batch.named_arrays(own).values()] for own in (state, match.state)]
    if fits := shapes[0] == shapes[1]:
        match.resume(state)
    return fits


def _fingerprint(match: Match) -> str:
    text = json.dumps([match.game.rules_version, match.levels[0].document()])
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
