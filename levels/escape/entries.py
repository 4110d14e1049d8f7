"""From one of a theme's TOML files to entries of the right shapes."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError

from ...sim.errors import unknown
from ...sim.escape.theme import About, Hazard, Interaction, Item, Tile
from ..files import fold_keys
from ..notation import toml_in
from ..problems import LevelError, Problem, cut, is_plain_line
from .folders import DATA_FILES
from .validator import FORMAT, MAX_WORDS, format_fault

_TILES, _ITEMS = dict[str, Tile], dict[str, Item]
_SHAPES: dict[str, Any] = dict(
    zip(DATA_FILES, (About, _TILES, _ITEMS, dict[str, Interaction], dict[str, Hazard]), strict=True)
)
# The keys whose values are names, which match in any letter case. So do those of every list.
_NAMING = {"ground", "start", "exit", "friend", "fire", "becomes", "item", "leaves", "dropped"}
_NAMING |= {"when", "needs_when", "type", "category", "zone", "art"}
_LISTS = {"tiles", "links_to", "needs", "uses", "gives", "unless"}  # of which one needs no brackets
_EXPECTED = {
    "string": "words in quotes",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "tuple": 'a list such as ["one", "other"]',
}


def entries_in(file: str, text: str) -> Any:
    """`file` is one of `DATA_FILES`. Raises `LevelError`."""
    shape, written = _SHAPES[file], toml_in(text, file)
    document = _tidy(fold_keys(written))
    if shape is About and (fault := format_fault(document.get("format"), f"format = {FORMAT}")):
        raise LevelError([Problem(("format",), fault)])
    if problems := [*_text_problems(document, ())]:
        raise LevelError(problems)
    if shape == _ITEMS:
        _inherit_looks(document)
    try:
        entries = _adapter(shape).validate_python(document)
    except ValidationError as error:
        problems = [_problem(shape, dict(entry)) for entry in error.errors()]
        raise LevelError([*{problem.key: problem for problem in problems}.values()]) from None
    return _with_spellings(entries, written) if shape == _TILES else entries


def _tidy(table: Mapping[str, Any], are_words: bool = False) -> dict[str, Any]:
    def tidied(key: str, value: Any) -> Any:
        if isinstance(value, Mapping):
            return _tidy(value, are_words=key == "messages" and "format" in table)
        if isinstance(value, list):
            return [own.strip().lower() if isinstance(own, str) else own for own in value]
        if not isinstance(value, str):
            return value
        words = " ".join(value.split())
        is_choice = key == "default" and "choices" in table
        if are_words or not (key in _NAMING or key in _LISTS or is_choice):
            return words
        return [*filter(None, [words.lower()])] if key in _LISTS else words.lower()

    return {key: tidied(key, value) for key, value in table.items()}


def _text_problems(value: Any, key: tuple[str, ...]) -> Iterator[Problem]:
    if isinstance(value, dict):
        for name, part in value.items():
            if not (name and is_plain_line(name)):
                yield Problem((*key, name), "a name is made of letters, digits, - and _")
            yield from _text_problems(part, (*key, name))
    elif isinstance(value, list):
        if "" in value:
            yield Problem(key, 'holds a blank name; remove the ""')
        for part in value:
            yield from _text_problems(part, key)
    elif isinstance(value, str) and not (len(value) <= MAX_WORDS and is_plain_line(value)):
        yield Problem(key, f"expected up to {MAX_WORDS} characters, and no control character")
    elif isinstance(value, int) and value.bit_length() > 64:
        yield Problem(key, "the number is far too large")


def _inherit_looks(items: dict[str, Any]) -> None:
    """A state has its item's colour and description, unless it gives its own."""
    for item in items.values():
        if isinstance(item, dict) and isinstance(states := item.get("states"), dict):
            shared = {key: item[key] for key in ("colour", "description") if key in item}
            states |= {name: shared | own for name, own in states.items() if isinstance(own, dict)}


def _with_spellings(tiles: dict[str, Tile], written: Mapping[str, Any]) -> dict[str, Tile]:
    """Levels get a field's name as the theme spells it, such as `needsKey`."""
    spellings = {
        name.strip().lower(): name.strip()
        for tile in written.values()
        for key, config in tile.items()
        if key.strip().lower() == "config"
        for name in config
    }
    return {
        name: replace(
            tile, config={n: replace(f, key=spellings[n]) for n, f in tile.config.items()}
        )
        for name, tile in tiles.items()
    }


def _problem(shape: Any, entry: dict[str, Any]) -> Problem:
    """Pydantic's complaint, at the key where it arose."""
    key: tuple[str, ...] = ()
    for part in entry["loc"]:
        if get_origin(shape) is dict:
            key, shape = (*key, str(part)), get_args(shape)[1]
        elif record := next(filter(is_dataclass, (shape, *get_args(shape))), None):
            names = [field.name for field in fields(record) if field.name != "key"]
            if part not in names:
                return Problem((*key, str(part)), unknown("key", cut(str(part)), names))
            key, shape = (*key, part), get_type_hints(record)[part]
    if entry["type"] == "missing":
        return Problem(key, f"missing; add a line such as {key[-1]} = ...")
    if entry["type"] in ("dataclass_type", "dict_type"):
        return Problem(key, f"expected a table, such as [{'.'.join(key)}] with lines below it")
    expected = _EXPECTED.get(entry["type"].partition("_")[0])
    expected = expected or entry["msg"].removeprefix("Input should be ")
    if key[-1] == "default":
        expected = "true, false, a whole number or words in quotes"
    return Problem(key, f"expected {expected}, not {cut(repr(entry['input']))}")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
