"""A sound document with one thing in it changed, for Hypothesis."""

import copy

from hypothesis import strategies as st

_WORDS = ["", " ", "empty", "key", "floor", "lantern:lit", "item-", "cell", "choice", "0,0", "\x00"]
_NUMBERS = [0, -1, 1, 1.5, 2**15, 2**31, 10**400, 1e308, float("inf"), float("nan"), True]
_SCALARS = st.sampled_from(_WORDS) | st.sampled_from(_NUMBERS) | st.text(max_size=3)
_KEYS = st.sampled_from(["", "x", "y", "type", "config", "label", "default", "Type", "oil"])


def _values(scalars):
    return st.recursive(
        scalars,
        lambda own: st.lists(own, max_size=2) | st.dictionaries(_KEYS, own, max_size=2),
        max_leaves=3,
    )


TOML_VALUES = _values(_SCALARS | st.dates())
JSON_VALUES = _values(_SCALARS | st.sampled_from([None, "\ud800"]))


def mutated(data, document, values):
    """One entry, at any depth, is taken out, given another value, or joined by a new one."""
    document = copy.deepcopy(document)
    entries = [*_entries(document)]
    holder, key = entries[data.draw(st.integers(0, len(entries) - 1))]
    change = data.draw(st.sampled_from(["replace", "replace", "remove", "add"]))
    if change == "remove":
        del holder[key]
    else:
        is_new = change == "add" and isinstance(holder, dict)
        holder[data.draw(_KEYS) if is_new else key] = data.draw(values)
    return document


def _entries(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _entries(value)
