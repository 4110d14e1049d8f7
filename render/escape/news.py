"""What has lately happened, and the words for it."""

from collections.abc import Iterator
from typing import NamedTuple

from ...sim import Events
from ...sim.escape import Event
from ...sim.escape.codes import STEPS_PER_SECOND, VOID
from ...sim.escape.level import Cell
from ...sim.events import NOBODY
from ..colours import ACCENT, BAD, GOOD, INK, Colour
from .moment import Moment

SHOWN_SECONDS = 4.0
_COLOURS: dict[int, Colour] = {Event.BLOCKED: ACCENT, Event.HURT: BAD, Event.MISSION_DONE: GOOD}


class Happening(NamedTuple):
    time: float  # seconds, at the start of its step
    kind: int
    actor: int
    target: int
    cell: Cell

    def is_deed(self) -> bool:
        """Whether the player has changed something."""
        return self.kind not in (Event.BLOCKED, Event.HURT, Event.SAID)


class Message(NamedTuple):
    time: float
    words: str
    colour: Colour


def happenings(events: Events, delay: float) -> list[Happening]:
    """`delay` is how long the game has stood still so far."""
    return [
        Happening((tick - 1) / STEPS_PER_SECOND + delay, kind, actor, target, (x, y))
        for _, tick, kind, actor, target, x, y, _ in events.table.T.tolist()
    ]


def message_of(moment: Moment, news: list[Happening]) -> Message | None:
    """All that there is to say of the latest step of which there is anything."""
    told = [(own, words) for own in news for words in _words(moment, own) if words]
    latest = [(own, words) for own, words in told if own.time == told[-1][0].time]
    if not latest:
        return None
    kinds = [own.kind for own, _ in latest]
    colour = next((colour for kind, colour in _COLOURS.items() if kind in kinds), INK)
    return Message(latest[0][0].time, "  ".join(dict.fromkeys(w for _, w in latest)), colour)


def _words(moment: Moment, own: Happening) -> Iterator[str]:
    dressing = moment.dressing
    match own.kind:
        case Event.BLOCKED:
            yield _why_blocked(moment, own)
        case Event.PICKED_UP:
            yield f"Picked up: {dressing.items[own.target].label}."
            yield dressing.items[own.target].description
        case Event.DROPPED:
            yield f"Dropped: {dressing.items[own.target].label}."
        case Event.INTERACTED:
            yield dressing.interactions[own.target].message
        case Event.SAID | Event.HURT if own.target != NOBODY:
            yield dressing.messages[own.target]
        case Event.HURT:
            hazard = dressing.hazards[own.actor]
            yield (hazard and hazard.message) or f"{dressing.tiles[own.actor].label}: that hurt!"
        case Event.DEFEATED:
            defeat = (hazard := dressing.hazards[own.actor]) and hazard.defeat
            yield (defeat and defeat.message) or f"{dressing.tiles[own.actor].label}: beaten!"
        case Event.MISSION_DONE:
            yield f"Done: {dressing.missions[own.target]['description'].rstrip('.!')}!"


def _why_blocked(moment: Moment, own: Happening) -> str:
    tile, lacks = moment.dressing.tiles[own.actor], moment.lacks(own.cell)
    if own.actor == VOID:
        return "There is no way through there."
    if lacks and not tile.blocked:
        labels = (moment.dressing.theme.item_look(name).label for name in lacks)
        return f"{tile.label}: you need {' and '.join(labels).lower()}."
    if moment.is_exit(own.cell) and not lacks and moment.missions_left:
        return f"You cannot leave yet. Still to do: {'; '.join(moment.missions_left)}."
    return tile.blocked or f"{tile.label}: no way through."
