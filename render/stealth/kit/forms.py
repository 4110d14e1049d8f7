"""The stealth level's property forms."""

from dataclasses import fields
from functools import partial

from ....sim import UserError
from ....sim.game import DEFAULT_DIFFICULTY
from ....sim.rules import check
from ....sim.stealth import Rules
from ....sim.stealth.codes import ROBOT_NAMES, SEATS
from ...colours import ACCENT, INK, MUTED
from ...editor import Cell, Document, Label, Note, Number, Pick, Press, Row, Rows, Text, Work
from . import layout, tables

ROBOT_TITLES = dict(zip(ROBOT_NAMES, ("Spider", "Shock-bot", "Flame-bot"), strict=True))
_EDGES = ("right and bottom", "left and top")
_RULES = {entry.name: entry for entry in fields(Rules)}


class Forms:
    def __init__(self) -> None:
        self._edges, self._sought = _EDGES[0], ""

    def level(self, work: Work) -> Rows:
        level, (width, height) = work.document, work.size
        resize = partial(layout.resize, at_top_left=self._edges == _EDGES[1])
        name = Text(level["name"], work.setter("the name", _set_name))
        limit = Number(level["time_limit"], work.setter("the time limit", _set_limit), 10, " s")
        across = Number(width, work.setter("resizing", lambda own, n: resize(own, (n, height))))
        down = Number(height, work.setter("resizing", lambda own, n: resize(own, (width, n))))
        edges = Pick(self._edges, _EDGES, partial(setattr, self, "_edges"))
        return [
            Row("Name", [name]),
            Row("Time limit", [limit], "A playtest's game that lasts longer is not won"),
            Row("Width", [across], "In tiles, up to 64"),
            Row("Height", [down], "In tiles, up to 64"),
            Row("Resize at", [edges], "The edges at which the map grows and shrinks"),
        ]

    def robots(self, work: Work) -> Rows:
        level, table = work.document, work.difficulty

        def count(kind: str, players: int) -> Number:
            put = work.setter("a robot count", partial(tables.set_count, table, kind, players))
            value = tables.counts_of(level, table, kind)[players - 1]
            return Number(value, put, colour=ACCENT if players == work.players else INK)

        def rename(words: str) -> None:
            work.change("renaming a table", partial(tables.rename_table, table, words.lower()))
            work.wanted_difficulty = words.lower()

        def copy() -> None:
            name = tables.unused_name(work.document)
            work.change("adding a table", partial(tables.copy_table, table, name))
            work.wanted_difficulty = name

        sizes, is_default = range(1, SEATS + 1), table == DEFAULT_DIFFICULTY
        remove = partial(work.change, "removing a table", partial(tables.remove_table, table))
        can_go = not is_default and len(work.difficulties) > 1
        hint = "How many there are for each team size. A fraction is the chance of one more"
        return [
            Row("Players", [Label(str(n), ACCENT if n == work.players else MUTED) for n in sizes]),
            *(
                Row(title, [count(kind, size) for size in sizes], hint)
                for kind, title in ROBOT_TITLES.items()
            ),
            Row("Name", [Label(f"{table}, the default") if is_default else Text(table, rename)]),
            Row(
                "",
                [
                    Press("Add a table", copy, "It begins as a copy of this one"),
                    Press("Remove table", remove if can_go else None),
                ],
            ),
        ]

    def rules(self, work: Work) -> Rows:
        """Those that the level overrides are marked."""
        search = Text(self._sought, partial(setattr, self, "_sought"))
        words = self._sought.lower().split()
        names = [name for name in _RULES if all(word in name for word in words)]
        own = ", ".join(work.document["rules"]).replace("_", " ")
        return [
            Row("Find", [search], "Type a word, such as spider or speed, and press Enter"),
            *(_rule_row(work, name) for name in names),
            *[Note("No rule has that in its name.")] * (not names),
            *[Note(f"Changed: {own}.")] * bool(own),
        ]

    def robot(self, work: Work, cell: Cell) -> Rows:
        robot = tables.robot_at(work.document, cell)
        if robot is None or robot[0] not in ROBOT_TITLES:
            return ()
        kind, position = robot
        number = Number(position + 1, work.setter("reordering", partial(tables.reorder, *robot)))
        counts = tables.counts_of(work.document, work.difficulty, kind)
        chances = [Label(f"{tables.chance(count, position):.0%}", INK) for count in counts]
        return [
            Note(f"{ROBOT_TITLES[kind]} at {list(cell)}", INK),
            Row("Number", [number], "A count of n takes the first n of a kind"),
            Row("Players", [Label(str(size + 1)) for size in range(SEATS)]),
            Row("In games", chances, "How often it is there, on this table"),
            Note("Robots with low numbers are the last to be left out."),
        ]


def _rule_row(work: Work, name: str) -> Row:
    default, unit = _RULES[name].default, _RULES[name].metadata["unit"]
    is_own, put = name in work.document["rules"], work.setter(name, partial(_set_rule, name))
    value = work.document["rules"].get(name, default)
    number = Number(value, put, 1 if unit.whole else 0.1, colour=ACCENT if is_own else INK)
    reset = Press("Reset", partial(put, default)) if is_own else Label("")
    hint = f"{name}: {unit.name}, from {unit.low:g} to {unit.high:g}; {default} by default"
    return Row(name.replace("_", " "), [number, reset], hint, indent=0.6)


def _set_rule(name: str, level: Document, value: float) -> None:
    check(Rules, {name: value})
    level["rules"][name] = value
    if value == _RULES[name].default:
        del level["rules"][name]


def _set_name(level: Document, name: str) -> None:
    if not name:
        raise UserError("a level needs a name")
    level["name"] = name


def _set_limit(level: Document, seconds: float) -> None:
    level["time_limit"] = seconds
