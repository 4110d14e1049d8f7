"""What play never changes: one theme's tables, and its levels as they open."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Bools, Ints
from ..errors import UserError
from .codes import MissionKind
from .level import NO_CELL, Level, Mission
from .tables import tables_of

_NO_MISSION = Mission(-1, "")


class World:
    """Grids are (rows, columns, levels), and missions' arrays (missions, levels)."""

    def __init__(self, levels: Sequence[Level]) -> None:
        if len(themes := {level.theme for level in levels}) > 1:
            names = " and ".join(sorted(theme.id for theme in themes))
            raise UserError(f"a batch needs levels of one theme, as it now is, not of {names}")
        self.levels, self.theme = tuple(levels), levels[0].theme
        self.tables, self.hooks = tables_of(self.theme), self.theme.hooks
        self.sizes = np.array([level.tiles.shape[::-1] for level in levels]).T  # width and height
        self.tiles = self._bank([level.tiles for level in levels])
        self.items = self._bank([level.items for level in levels])
        self.config = self._bank([level.config for level in levels])
        # (3, levels): missions; kinds of item (those that lie there, and two to be made); cells.
        self.wholes = np.array(
            [[len(own.missions), len(np.unique(own.items)) + 1, own.tiles.size] for own in levels]
        ).T.copy()
        self.starts = np.array([level.start for level in levels]).T

        most = max(len(level.missions) for level in levels)
        rows = [(*level.missions, *[_NO_MISSION] * most)[:most] for level in levels]
        self.mission_bits = np.left_shift(1, np.arange(most, dtype=np.int32))[:, None]
        self.mission_kinds = np.array([[own.kind for own in row] for row in rows]).T
        self.mission_items = np.array([[own.items for own in row] for row in rows], np.uint32).T
        self.mission_places = np.array([[own.place for own in row] for row in rows]).T
        self.has_fixed_order = np.array([level.has_fixed_order for level in levels])
        # Sets of missions, (levels,) each.
        self.all_missions = self.set_of(self.mission_kinds >= 0)
        self.escapes = self.set_of(self.mission_kinds == MissionKind.ESCAPE)
        self.reaches = self.set_of(self.mission_kinds == MissionKind.REACH)
        self.fire_missions = self.set_of(self.mission_kinds == MissionKind.EXTINGUISH)
        is_rescue = self.mission_kinds == MissionKind.RESCUE
        self.named_rescues = self.set_of(is_rescue & (self.mission_places != NO_CELL))
        self.open_rescues = self.set_of(is_rescue & (self.mission_places == NO_CELL))
        self.has_reaches = bool(self.reaches.any())

    def _bank(self, grids: Sequence[Ints]) -> Ints:
        width, height = self.sizes.max(axis=1) + 2
        bank = np.zeros((*grids[0].shape[:-2], height, width, len(grids)), grids[0].dtype)
        for number, grid in enumerate(grids):
            bank[..., 1 : grid.shape[-2] + 1, 1 : grid.shape[-1] + 1, number] = grid
        return bank

    def set_of(self, missions: Bools) -> Ints:
        """From (missions, n) to (n,) sets of them."""
        sets: Ints = (missions * self.mission_bits).sum(axis=0, dtype=np.int32)
        return sets
