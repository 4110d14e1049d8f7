"""Grids of slots as a form's controls, which `belongings` draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....sim.guild import hub, items
from ....sim.guild.codes import NO_ITEM, SLOTS
from ....sim.guild.profile import Profile, Things
from ...page import Page
from ...shell import Action
from .. import belongings
from ..belongings import Stack
from . import look


@dataclass(frozen=True)
class _Slot:
    label: str
    box: FRect
    press: Action

    def draw(self, page: Page, has_focus: bool) -> None:
        """Its grid is drawn as a whole, since a trophy can take several."""


class Grid:
    def __init__(self, name: str, boxes: Sequence[FRect]) -> None:
        self.name, self.boxes = name, boxes
        self.labels = [f"{name} {slot}" for slot in range(len(boxes))]

    def controls(self, press: Callable[[int], None]) -> list[_Slot]:
        slots = enumerate(zip(self.labels, self.boxes, strict=True))
        return [_Slot(label, box, partial(press, slot)) for slot, (label, box) in slots]

    def slot_of(self, label: str) -> int:
        """-1 for a control that is not one of its own."""
        return self.labels.index(label) if label in self.labels else -1

    def draw(self, page: Page, things: Things, focus: str) -> None:
        """Under a heading that says how full it is."""
        heading = f"{self.name}: {hub.slots_of(things)} of {len(self.boxes)} slots"
        look.write(page, heading, self.boxes[0].move(0, -18).topleft, 27)
        belongings.draw_stacks(page, self.boxes, _stacks(things), self.slot_of(focus))


def stack_at(things: Things, slot: int) -> Stack | None:
    return next((own for own in _stacks(things) if slot in own.slots), None)


def worn_by(profile: Profile) -> list[int]:
    """The item in each equipment slot."""
    worn = (hub.worn_in(profile, slot) for slot in SLOTS)
    return [items.code_of(item.name) if item else NO_ITEM for item in worn]


def draw_tooltip(page: Page, box: FRect, item: int, profile: Profile) -> None:
    if item:
        belongings.draw_tooltip(page, box, item, worn_by(profile))
    else:
        page.panel(box, look.SOOT, look.PLATE)
        page.text("Point at an item to read about it.", box.center, 22, look.FADED)


def _stacks(things: Things) -> list[Stack]:
    return belongings.stacks_of(items.counts_of(things)[:, 0])
