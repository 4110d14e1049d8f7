"""From a text of TOML or JSON to plain data."""

import json
import tomllib
from collections import Counter
from typing import Any

from .problems import LevelError, Problem, cut

MAX_DEPTH = 32  # of tables and lists within each other

_TOO_DEEP = f"it nests more than {MAX_DEPTH} deep"


def json_in(text: str, source: str) -> Any:
    return _parsed("JSON", text, source)


def toml_in(text: str, source: str) -> dict[str, Any]:
    document: dict[str, Any] = _parsed("TOML", text, source)
    return document


def _parsed(notation: str, text: str, source: str) -> Any:
    try:
        content = (
            json.loads(text, object_pairs_hook=_object)
            if notation == "JSON"
            else tomllib.loads(text)
        )
    except RecursionError:
        raise _refusal(notation, _TOO_DEEP, source) from None
    except ValueError as error:
        raise _refusal(notation, str(error).partition("; use sys.")[0], source) from None
    layer = [content]
    for _ in range(MAX_DEPTH + 1):
        held = (own.values() if type(own) is dict else own for own in layer if _holds_more(own))
        layer = [part for parts in held for part in parts]
    if layer:
        raise _refusal(notation, _TOO_DEEP, source)
    return content


def _holds_more(value: object) -> bool:
    return type(value) in (dict, list)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Python would keep only the last of a key that is given twice."""
    if len(entries := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"{cut(twice)!r} is given twice; keep one")
    return entries


def _refusal(notation: str, cause: str, source: str) -> LevelError:
    return LevelError([Problem((), f"not valid {notation}: {cause}")], source)
