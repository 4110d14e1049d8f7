"""All that could ever happen in a room with endless lives and room, where nothing is used up.

Every real game stays within it, so a mission that fails here is impossible. It reads the theme's
tables, and so says nothing of a theme with hooks.
"""

import numpy as np

from ...arrays import Bools, Ints, which
from ...grids import beside, flood
from ..codes import MissionKind
from ..level import NO_CELL, Mission, unpacked
from ..state import State
from ..theme import Interaction
from ..world import World


class Bounds:
    """Of a batch of one game. Grids are (rows, columns)."""

    def __init__(self, world: World, state: State) -> None:
        self._world, self._tables, self._state = world, world.tables, state
        self._tiles = state.tiles[..., 0]
        kinds = np.arange(len(world.theme.tiles))[:, None, None]
        self._first: Bools = self._tiles == kinds
        self._later = np.zeros_like(self._first)  # the tiles that each cell could be given
        self._reach = state.marked(state.cell)[..., 0]
        self._items = int(state.carried[0])
        self._lying = self._tables.item_bits.take(state.items[..., 0])  # a set for each cell
        spots = np.arange(self._tiles.size).reshape(self._tiles.shape)
        self._needs_apply = state.flags(self._tables.needs_when.take(self._tiles), spots)
        self._is_on = state.flags(self._tables.hazard_when.take(self._tiles), spots)
        size = None
        while size != (size := (self._later.sum(), self._reach.sum(), self._items)):
            self._grow()

    def blocking_mission(self) -> int | None:
        """The first that can never be done."""
        level, rescues = self._world.levels[int(self._state.level[0])], 0
        for number, mission in enumerate(level.missions):
            if not self._state.deeds[0] >> number & 1:
                rescues += mission.kind == MissionKind.RESCUE
                if not self._allows(mission, rescues):
                    return number
        return None

    def _allows(self, mission: Mission, rescues: int) -> bool:
        tables, x, y = self._tables, *unpacked(mission.place)
        match mission.kind:
            case MissionKind.COLLECT:
                return bool(self._items & mission.items)
            case MissionKind.REACH:
                return bool(self._reach[y + 1, x + 1])
            case MissionKind.ESCAPE:
                return bool((self._reach & self._could_be(tables.exit)).any())
            case MissionKind.EXTINGUISH:
                return bool(self._later.any(axis=0)[self._first[tables.fire]].all())
        if self._later[tables.friend].any():  # friends can be made
            return True
        rescued = self._first[tables.friend] & self._later.any(axis=0)
        return rescued.sum() >= rescues and (mission.place == NO_CELL or rescued[y + 1, x + 1])

    def _could_be(self, tile: int) -> Bools:
        grid: Bools = self._first[tile] | self._later[tile]
        return grid

    def _has(self, sets: Ints) -> bool:
        return all(self._items & int(own) for own in sets)

    def _grow(self) -> None:
        tables, is_open = self._tables, np.zeros_like(self._reach)
        at_hand = self._reach | beside(self._reach)
        for tile in which(tables.is_walkable & (self._first | self._later).any((1, 2))).tolist():
            is_open |= self._entrances(tile)
            if (defeat := tables.defeats[tile]) and self._has(tables.defeated_by[tile, None]):
                remains = tables.tile(defeat.becomes) if defeat.becomes else tables.ground
                self._change(self._could_be(tile) & at_hand, remains, tables.item(defeat.leaves))
        for number, own in enumerate(tables.interactions):
            if self._has(tables.offer_needs[:, number]):
                self._interact(own, at_hand)
        # Whoever enters the exit has won, so no way leads through it.
        is_exit = self._first[tables.exit] & ~self._later.any(axis=0)
        onward = flood(self._reach & ~is_exit, is_open & ~is_exit)
        self._reach |= onward | beside(onward) & is_open
        self._items |= int(np.bitwise_or.reduce(self._lying[self._reach]))
        for code in np.flatnonzero(tables.item_bits & self._items):
            self._items |= 1 << int(tables.as_dropped[code])

    def _entrances(self, tile: int) -> Bools:
        """A tile that comes later may have any config."""
        tables = self._tables
        is_equipped = self._has(tables.tile_needs[:, tile])
        is_safe = not tables.stops[tile] or self._has(tables.unless[tile, None])
        first = self._first[tile] & (is_equipped | ~self._needs_apply) & (is_safe | ~self._is_on)
        could_pass = (is_equipped or tables.needs_when[tile] >= 0) and (
            is_safe or tables.hazard_when[tile] >= 0
        )
        entrances: Bools = first | self._later[tile] & could_pass
        return entrances

    def _interact(self, own: Interaction, at_hand: Bools) -> None:
        tables = self._tables
        for tile in map(tables.tile, own.tiles or self._world.theme.tiles):
            cells = self._could_be(tile) & (at_hand if own.tiles else self._reach)
            if not cells.any():
                continue
            self._items |= sum({1 << tables.item(name) for name in own.gives})
            self._lying[cells] |= tables.item_bits[tables.item(own.leaves)]
            if own.becomes:
                changed = flood(cells, self._could_be(tile)) if own.spreads else cells
                self._later[tables.tile(own.becomes)] |= changed

    def _change(self, cells: Bools, tile: int, item: int) -> None:
        self._later[tile] |= cells
        self._lying[cells] |= self._tables.item_bits[item]
