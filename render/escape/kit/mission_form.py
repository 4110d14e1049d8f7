"""The list of missions, with the chosen one unfolded."""

from functools import partial
from typing import cast

from ....levels.escape.validator import ITEM_PREFIX
from ....sim.escape import Level, Theme
from ....sim.escape.codes import MAX_MISSIONS
from ...colours import ACCENT, INK
from ...editor import Label, Note, Pick, Press, Request, Row, Rows, Text, Work
from . import cells, missions
from .forms import choice, switch


class MissionForm:
    def __init__(self) -> None:
        self._chosen: int | None = None

    def rows(self, theme: Theme, work: Work) -> Rows:
        room, rows = work.document, list[Row | Note]()
        for position, title in enumerate(titles(work)):
            is_open = position == self._chosen
            turn = partial(self._choose, work, None if is_open else position)
            hint = "Click to fold it away" if is_open else "Click to change it"
            rows.append(Note(f"{position + 1}. {title}", ACCENT if is_open else INK, turn, hint))
            rows += self._details(theme, work, position) if is_open else []
        has_room, at = len(room["missions"]) < MAX_MISSIONS, missions.before_escape(room)
        add = partial(self._add, theme, work, at)
        buttons = [Press("Add a mission", add if has_room else None)]
        if has_room and at == len(room["missions"]):
            buttons.append(Press("Add the escape", partial(add, "escape")))
        fix = work.setter("the order", lambda own, is_on: own.update(fixedOrder=is_on))
        hint = "Whether they must be done from first to last. The escape is always last"
        return [
            *rows,
            Row("", buttons),
            Row("Fixed order", [switch(room["fixedOrder"], fix)], hint, 0.4),
        ]

    def _details(self, theme: Theme, work: Work, position: int) -> list[Row]:
        listed = work.document["missions"]
        mission, rows = listed[position], []
        if not missions.is_escape(mission):
            kinds = {kind: kind.title() for kind in missions.kinds_in(theme)}
            put = work.setter("a mission's type", partial(missions.set_kind, theme, position))
            rows = [
                Row("Type", [choice(mission["type"], kinds, put)]),
                *_target(theme, work, position),
            ]
        put = work.setter("a description", partial(missions.set_entry, position, "description"))
        words = Text(str(mission.get("description") or ""), put, longest=200)
        rows.append(
            Row("Describe", [words], "What the player reads. Left blank, it is worded for you")
        )

        def shifter(label: str, step: int) -> Press:
            to = position + step
            can = 0 <= to < len(listed) and not any(map(missions.is_escape, [mission, listed[to]]))
            return Press(label, partial(self._shift, work, position, step) if can else None)

        remove = partial(self._remove, work, position) if len(listed) > 1 else None
        last = Press("Remove", remove, "" if remove else "A room has one mission at least")
        return [*rows, Row("", [shifter("Earlier", -1), shifter("Later", 1), last])]

    def _choose(self, work: Work, position: int | None) -> None:
        self._chosen, work.request = position, None

    def _add(self, theme: Theme, work: Work, position: int, kind: str | None = None) -> None:
        work.change("adding a mission", partial(missions.add, theme, position, kind))
        self._chosen = position

    def _shift(self, work: Work, position: int, step: int) -> None:
        work.change("moving a mission", partial(missions.shift, position, step))
        self._chosen = position + step

    def _remove(self, work: Work, position: int) -> None:
        work.change("removing a mission", partial(missions.remove, position))
        self._chosen = None


def titles(work: Work) -> list[str]:
    """As the player reads them, or roughly while the room has problems."""
    listed = work.document["missions"]
    if work.level:
        played = sorted(range(len(listed)), key=lambda at: missions.is_escape(listed[at]))
        read = cast(Level, work.level).missions
        return [read[played.index(at)].description for at in range(len(listed))]
    return [
        str(own.get("description") or f"{own['type'].title()} {own.get('targetId') or ''}")
        for own in listed
    ]


def _target(theme: Theme, work: Work, position: int) -> list[Row]:
    room = work.document
    mission = room["missions"][position]
    field: Pick | Label
    target = str(mission.get("targetId") or "").strip()
    put = work.setter("a target", partial(missions.set_entry, position, "targetId"))
    match mission["type"]:
        case "collect":
            names = dict.fromkeys([*theme.items, *theme.item_names[1:]])
            items = {name: theme.item_look(name).label for name in names}
            field = choice(target.lower().removeprefix(ITEM_PREFIX), items, put)
            what, kinds = "the item to collect", [ITEM_PREFIX + name for name in names]
        case "rescue" if theme.about.friend:
            friends = {
                cells.written(cell): f"{cells.label_at(theme, room, cell)} at {cells.written(cell)}"
                for cell in cells.where(room, theme.about.friend)
            }
            field = choice(target, {"": "Anyone"} | friends, put)
            what, kinds = "whom to rescue", [theme.about.friend]
        case "reach":
            field, what, kinds = Label(target, INK), "the cell to reach", []
        case _:
            return []

    def ask() -> None:
        aim = partial(missions.aim, theme, position)
        work.ask(Request("a target", f"Click {what}.", aim, cells.where(room, *kinds)))

    return [Row("Target", [field]), Row(" ", [Press("Pick on the map", ask)])]
