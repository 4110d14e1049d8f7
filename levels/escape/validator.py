"""All that can be wrong with a theme whose entries have the right shapes."""

import inspect
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.etree import ElementTree

from ...sim.errors import unknown
from ...sim.escape.codes import MAX_CAPACITY, MAX_ITEMS, MAX_LIVES, MAX_SIGHT, MAX_TILES
from ...sim.escape.theme import EMPTY, HOOKS, Field, Interaction, Look, Theme, Tile
from ..problems import Problem, cut, is_plain_line

FORMAT = 1
ITEM_PREFIX = "item-"  # of a level's cell that is ground with an item on it
MAX_WORDS = 500  # characters in a description, a message or a text of a config
MAX_FIELDS, MAX_VARIABLES, MAX_INTERACTIONS = 32, 64, 256

_ROLES = ("ground", "start", "exit", "friend", "fire")
_PARAMETERS = {"before_move": ("room", "target"), "on_tick": ("room", "ms")}
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_CELL_LIMIT, _VARIABLE_LIMIT = 2**15, 2**31  # the sizes of their arrays

Key = tuple[str, ...]
Problems = Iterator[Problem]


def problems_of(theme: Theme) -> Iterator[tuple[str, Problem]]:
    """Each with the name of its file."""
    checks = _Checks(theme)
    for file, problems in (
        ("theme.toml", checks.about()),
        ("tiles.toml", checks.tiles()),
        ("items.toml", checks.items()),
        ("interactions.toml", checks.interactions()),
        ("hazards.toml", checks.hazards()),
        ("hooks.py", checks.hooks()),
        *((f"art/{name}.svg", _picture(svg)) for name, svg in theme.art.items()),
    ):
        yield from ((file, problem) for problem in problems)


def format_fault(version: object, line: str) -> str | None:
    """What to do about a theme's or a level's format, if it is not ours. `line` gives ours."""
    if type(version) is int and version == FORMAT:
        return None
    is_newer = isinstance(version, int) and version > FORMAT
    mend = "upgrade tabula-rasa" if is_newer else f"write {line}"
    return f"this release reads format {FORMAT}; {mend}"


def value_fault(field: Field, value: Any) -> str | None:
    """What a value of a tile's config should be, if it is not."""
    is_number = type(value) is int
    match field.type:
        case "flag" if not isinstance(value, bool):
            return "true or false"
        case "number" if not (is_number and field.least <= value <= field.most):
            return f"a whole number from {field.least} to {field.most}"
        case "choice" if value not in field.choices:
            return f"one of {', '.join(field.choices)}"
        case "text" if not (
            isinstance(value, str) and len(value) <= MAX_WORDS and is_plain_line(value)
        ):
            return f"words in quotes, on one line of up to {MAX_WORDS} characters"
        case "cell" if value is not None and not (
            isinstance(value, dict) and all(type(value.get(axis)) is int for axis in "xy")
        ):
            return 'a cell such as {"x": 3, "y": 5}, or null'
    return None


class _Checks:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        looks = [*theme.tiles.values(), *theme.items.values()]
        looks += [state for item in theme.items.values() for state in item.states.values()]
        self._symbols = Counter(look.symbol for look in looks)
        self._item_names = dict.fromkeys([*theme.items, *theme.item_names[1:]])

    def about(self) -> Problems:
        theme, about = self._theme, self._theme.about
        for role in _ROLES:
            yield from self._tiles((role,), [getattr(about, role)])
        for role in ("ground", "start", "exit"):
            name = getattr(about, role)
            if not name or (name in theme.tiles and not theme.tiles[name].walkable):
                yield Problem((role,), "must name a tile that has walkable = true")
        taken = {EMPTY: "void"}
        for role in _ROLES:
            if (name := getattr(about, role)) and taken.setdefault(name, role) != role:
                yield Problem((role,), f"{name} is already the {taken[name]}; name another tile")
        if not about.name:
            yield Problem(("name",), "is blank; write the theme's title")
        yield from _at_most(len(about.variables), MAX_VARIABLES, "variables")
        yield from _within(("sight",), about.sight, 1, MAX_SIGHT)
        for name, colour in vars(about.colours).items():
            yield from _colour(("colours", name), colour)
        configs = {name for tile in theme.tiles.values() for name in tile.config}
        for name, first in about.variables.items():
            yield from _within(("variables", name), first, -_VARIABLE_LIMIT, _VARIABLE_LIMIT - 1)
            if name in configs or name in about.layers:
                yield Problem(("variables", name), "is also a field or a layer; rename one")
        for name, first in about.layers.items():
            yield from _within(("layers", name), first, -_CELL_LIMIT, _CELL_LIMIT - 1)
            if name in configs:
                yield Problem(("layers", name), "is also a field of a tile; rename one")

    def tiles(self) -> Problems:
        theme = self._theme
        yield from _at_most(len(theme.tiles) - 1, MAX_TILES - 1, "tiles")
        yield from _at_most(len(theme.fields), MAX_FIELDS, "fields, with the theme's layers")
        if theme.tiles[EMPTY].walkable or theme.tiles[EMPTY].config:
            yield Problem((EMPTY,), "is the void around a level, so only its look can change")
        for name, tile in theme.tiles.items():
            yield from self._look((name,), tile)
            if name.startswith(ITEM_PREFIX):
                yield Problem((name,), f"levels name items by {ITEM_PREFIX!r}; rename this tile")
            yield from self._items((name, "needs"), tile.needs)
            if tile.needs and not tile.walkable:
                yield Problem((name, "needs"), "is for walking on it; add walkable = true")
            yield from _flag((name, "needs_when"), tile.needs_when, tile)
            for own, field in tile.config.items():
                yield from self._field((name, "config", own), field)

    def items(self) -> Problems:
        yield from _at_most(len(self._theme.item_names) - 1, MAX_ITEMS, "items with their states")
        for name, item in self._theme.items.items():
            yield from self._look((name,), item)
            for state, look in item.states.items():
                yield from self._look((name, "states", state), look)
            yield from _among((name, "dropped"), "state", [item.dropped], item.states)

    def interactions(self) -> Problems:
        yield from _at_most(len(self._theme.interactions), MAX_INTERACTIONS, "interactions")
        for name, own in self._theme.interactions.items():
            yield from self._tiles((name, "tiles"), own.tiles)
            yield from self._tiles((name, "becomes"), [own.becomes])
            for key in ("needs", "uses", "gives"):
                yield from self._items((name, key), getattr(own, key))
                yield from _at_most(len(getattr(own, key)), MAX_CAPACITY, "items", (name, key))
            yield from self._items((name, "leaves"), [own.leaves])
            for key in ("at_least", "at_most", "adds", "sets"):
                table, variables = getattr(own, key), self._theme.about.variables
                yield from _among((name, key), "variable", table, variables)
                for number in table.values():
                    yield from _within((name, key), number, -_VARIABLE_LIMIT, _VARIABLE_LIMIT - 1)
            yield from _within((name, "heals"), own.heals, 0, MAX_LIVES)
            yield from _within((name, "seconds"), own.seconds, 0.05, 60)
            yield from self._sense((name,), own)

    def hazards(self) -> Problems:
        theme = self._theme
        for name, hazard in theme.hazards.items():
            if name not in theme.tiles or name == EMPTY:
                mend = unknown("tile", name, [*theme.tiles][1:])
                yield Problem((name,), f"a hazard has the name of its tile: {mend}")
                continue
            yield from _within((name, "damage"), hazard.damage, 0, MAX_LIVES)
            yield from _within(
                (name, "sight"), 1 if hazard.sight is None else hazard.sight, 1, MAX_SIGHT
            )
            yield from self._items((name, "unless"), hazard.unless)
            yield from _flag((name, "when"), hazard.when, theme.tiles[name])
            if defeat := hazard.defeat:
                yield from self._items((name, "defeat", "item"), [defeat.item or "?"])
                yield from self._items((name, "defeat", "leaves"), [defeat.leaves])
                yield from self._tiles((name, "defeat", "becomes"), [defeat.becomes])

    def hooks(self) -> Problems:
        for name, hook in self._theme.hooks.items():
            given = _PARAMETERS.get(name, ("room",)) if name in HOOKS else ("room", "cell")
            try:
                inspect.signature(hook).bind(*given)
            except (TypeError, ValueError):
                yield Problem((name,), f"write it as def {name}({', '.join(given)})")

    def _sense(self, key: Key, own: Interaction) -> Problems:
        changes = own.uses, own.gives, own.adds, own.sets, own.becomes, own.leaves, own.heals
        kinds = [name.partition(":")[0] for name in own.uses]
        if own.effect in HOOKS:
            yield Problem((*key, "effect"), "is a hook that runs by itself; give it another name")
        elif own.effect and own.effect not in self._theme.hooks:
            yield Problem((*key, "effect"), f"add def {own.effect}(room, cell) to hooks.py")
        if not (any(changes) or own.effect or own.message):
            yield Problem(key, "does nothing; add becomes, gives, an effect or a message")
        if own.spreads and not own.becomes:
            yield Problem((*key, "spreads"), "needs a tile to spread; add becomes")
        if EMPTY in own.tiles:
            yield Problem((*key, "tiles"), "nothing can be done to the void; use another tile")
        if len(set(kinds)) < len(kinds):
            yield Problem((*key, "uses"), "names an item twice; count them in a variable instead")

    def _field(self, key: Key, field: Field) -> Problems:
        other = self._theme.fields.get(key[-1], field)
        if (other.type, other.choices) != (field.type, field.choices):
            yield Problem(key, "another tile's field of this name differs in its type or choices")
        if field.type == "choice" and not field.choices:
            yield Problem(key, 'needs its choices, such as choices = ["up", "down"]')
        elif field.least > field.most:
            yield Problem(key, f"least is above most, which is {field.most}; raise most")
        elif fault := value_fault(field, field.usual):
            yield Problem((*key, "default"), f"expected {fault}, not {cut(repr(field.usual))}")
        yield from _at_most(len(field.choices), _CELL_LIMIT - 1, "choices", (*key, "choices"))
        for name in ("least", "most"):
            yield from _within((*key, name), getattr(field, name), -_CELL_LIMIT, _CELL_LIMIT - 1)
        yield from self._tiles((*key, "links_to"), field.links_to)

    def _look(self, key: Key, look: Look) -> Problems:
        if not _NAME.fullmatch(key[-1]):
            yield Problem(key, "a name is made of letters, digits, - and _")
        if not look.label:
            yield Problem((*key, "label"), "is blank; write what players call it")
        yield from _colour((*key, "colour"), look.colour)
        if look.art and look.art not in self._theme.art:
            yield Problem((*key, "art"), f"there is no file art/{look.art}.svg; add it")
        if len(look.symbol) > 1:
            yield Problem((*key, "symbol"), f"must be one character, not {cut(look.symbol)!r}")
        elif look.symbol and self._symbols[look.symbol] > 1:
            yield Problem(
                (*key, "symbol"), f"{look.symbol!r} stands for something else too; change one"
            )

    def _tiles(self, key: Key, names: Iterable[str]) -> Problems:
        return _among(key, "tile", names, self._theme.tiles)

    def _items(self, key: Key, names: Iterable[str]) -> Problems:
        return _among(key, "item", names, self._item_names)


def _among(key: Key, what: str, names: Iterable[str], known: Mapping[str, Any]) -> Problems:
    for name in names:
        if name and name not in known:
            yield Problem(
                key,
                unknown(what, name, known)
                if known
                else f"there is no {what} named {name!r}; add it",
            )


def _flag(key: Key, name: str, tile: Tile) -> Problems:
    flags = {own: field for own, field in tile.config.items() if field.type == "flag"}
    return _among(key, "config flag", [name], flags)


def _at_most(count: int, limit: int, what: str, key: Key = ()) -> Problems:
    if count > limit:
        yield Problem(key, f"has {count} {what}; the limit is {limit}")


def _picture(svg: str) -> Problems:
    try:
        if ElementTree.fromstring(svg).tag.rpartition("}")[2] != "svg":
            yield Problem((), 'expected <svg viewBox="0 0 64 64"> around the shapes')
    except ElementTree.ParseError as error:
        yield Problem((), f"not valid SVG: {error}")


def _within(key: Key, number: float, least: float, most: float) -> Problems:
    if not least <= number <= most:
        yield Problem(key, f"must be from {least} to {most}, not {number}")


def _colour(key: Key, colour: str) -> Problems:
    if not _COLOUR.fullmatch(colour):
        yield Problem(key, f'expected a colour such as "#68aa44", not {colour!r}')
