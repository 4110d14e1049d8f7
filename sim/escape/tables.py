"""A theme compiled to arrays, by the codes of tiles, items and interactions.

A set of items has a bit for each code. Bit 0 is always carried, so as a need `ALWAYS` is met by
everyone, and `NEVER` by nobody.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from ..arrays import Ints
from .codes import MAX_TILES
from .level import NO_CELL, packed
from .theme import Field, Hazard, Interaction, Theme

ALWAYS, NEVER = 1, 0
NONE = -1  # in the place of a tile, a field or a sight

_HARMLESS = Hazard(damage=0, stops=False)
_NO_INTERACTION = Interaction("")


class Tables:
    def __init__(self, theme: Theme) -> None:
        self.theme, about = theme, theme.about
        self.ground, self.exit = self.tile(about.ground), self.tile(about.exit)
        self.friend, self.fire = self.tile(about.friend), self.tile(about.fire)
        self._compile_tiles()
        self._compile_hazards()
        self._compile_interactions()
        self.item_bits = np.left_shift(1, np.arange(len(theme.item_names))).astype(np.uint32)
        self.as_dropped = np.array([self._as_dropped(name) for name in theme.item_names], np.uint8)

    def tile(self, name: str) -> int:
        return self.theme.tile_names.index(name) if name else NONE

    def item(self, name: str) -> int:
        """In its first state, unless one is named."""
        return self.theme.item_codes(name)[0] if name else 0

    def _field(self, name: str) -> int:
        return [*self.theme.fields].index(name) if name else NONE

    def _as_dropped(self, name: str) -> int:
        kind = name.partition(":")[0]
        state = kind and self.theme.items[kind].dropped
        return self.item(f"{kind}:{state}" if state else name)

    def _compile_tiles(self) -> None:
        theme, tiles = self.theme, self.theme.tiles.values()
        # A hazard can always be walked into, though it may then stop the move.
        self.is_walkable = np.array(
            [tile.walkable or name in theme.hazards for name, tile in theme.tiles.items()]
        )
        self.tile_needs = self._needs(tile.needs for tile in tiles)  # (needs, tiles)
        self.has_terms = self.is_walkable & [
            bool(tile.needs) or name == theme.about.exit for name, tile in theme.tiles.items()
        ]
        self.has_links = np.array(
            [any(field.type == "cell" for field in tile.config.values()) for tile in tiles]
        )
        self.needs_when = np.array([self._field(tile.needs_when) for tile in tiles], np.int8)
        self.has_optional_needs = any(tile.needs_when for tile in tiles)
        self.usual_config = np.array(  # (fields, tiles)
            [
                [number_of(own := tile.config.get(name, any_), own.usual) for tile in tiles]
                for name, any_ in theme.fields.items()
            ],
            np.int16,
        ).reshape(len(theme.fields), len(tiles))

    def _compile_hazards(self) -> None:
        theme = self.theme
        hazards = [theme.hazards.get(name, _HARMLESS) for name in theme.tiles]
        self.is_hazard = np.array([name in theme.hazards for name in theme.tiles])
        self.damage = np.array([hazard.damage for hazard in hazards], np.int8)
        self.is_harmful = self.damage > 0
        self.stops = np.array([hazard.stops for hazard in hazards])
        self.reaches_beside = np.array([hazard.zone == "adjacent" for hazard in hazards])
        self.unless = np.array([theme.item_set(*hazard.unless) for hazard in hazards], np.uint32)
        self.hazard_when = np.array([self._field(hazard.when) for hazard in hazards], np.int8)
        self.sight = np.array([NONE if h.sight is None else h.sight for h in hazards], np.int8)
        self.defeats = [hazard.defeat for hazard in hazards]
        self.defeated_by = np.array(
            [theme.item_set(defeat.item) if defeat else NEVER for defeat in self.defeats], np.uint32
        )
        self.has_zones, self.has_darkness = self.reaches_beside.any(), (self.sight != NONE).any()

    def _compile_interactions(self) -> None:
        """The last interaction is none, which pads the lists of candidates."""
        theme = self.theme
        self.interactions = every = [*theme.interactions.values(), _NO_INTERACTION]
        self.offer_needs = self._needs((*own.needs, *own.uses) for own in every)
        self.offer_needs[0, -1] = NEVER
        self.net_gain = np.array([len(own.gives) - len(own.uses) for own in every], np.int8)
        self.leaves = np.array([self.item(own.leaves) for own in every], np.uint8)
        self.duration = np.array([round(own.seconds * 1000) for own in every], np.int32)
        anywhere = [number for number, own in enumerate(every[:-1]) if not own.tiles]
        beside = [[n for n, own in enumerate(every) if name in own.tiles] for name in theme.tiles]
        beside += [[]] * (MAX_TILES - len(beside))
        # (candidates, 2 * MAX_TILES): for a tile that is beside the player, and for one underfoot.
        self.candidates = _padded([*beside, *([*own, *anywhere] for own in beside)], len(every) - 1)
        self.has_candidates = self.candidates[0] != len(every) - 1

    def _needs(self, lists: Iterable[Sequence[str]]) -> Ints:
        sets = [[self.theme.item_set(name) for name in names] for names in lists]
        return _padded(sets, ALWAYS).astype(np.uint32)


@cache
def tables_of(theme: Theme) -> Tables:
    return Tables(theme)


def number_of(field: Field, value: Any) -> int:
    """A config's value as a state holds it."""
    if field.type == "cell":
        return NO_CELL if value is None else int(packed(value["x"], value["y"]))
    return field.choices.index(value) if field.type == "choice" else int(value)


def _padded(lists: Sequence[Sequence[int]], filler: int) -> Ints:
    """(the longest, lists)."""
    longest = max(1, *map(len, lists))
    return np.array([[*own, *[filler] * (longest - len(own))] for own in lists], np.int64).T.copy()
