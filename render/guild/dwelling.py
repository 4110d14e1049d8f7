"""What a painter knows of a level, from the document in its scenes. Places are in pixels."""

from functools import cached_property

from pygame import FRect, Vector2

from ... import levels
from ...sim import Scene
from ...sim.game import document_in
from ...sim.guild import Level, Variant
from ...sim.guild.codes import TILE_PIXELS
from ...sim.guild.level import Box
from ...sim.guild.tables import KIND_CODES, ROSTER
from ...sim.guild.world import exit_place
from .routes import Floor, cell_of

_MOST_KEPT = 64  # for a batch of environments, which goes round its levels


class Dwelling:
    def __init__(self, scene: Scene) -> None:
        self.source = scene["level"]  # kept, so that no other array takes its id
        level = levels.from_document(document_in(scene))
        assert isinstance(level, Level)
        self.level = level
        self.extent = Vector2(level.walls.shape[::-1]) * TILE_PIXELS
        self.exit = Vector2(exit_place(level))
        self.exits, self.rooms = [*map(_rect, level.exits)], [*map(_rect, level.rooms)]
        self.door = [(int(x), int(y)) for y, x in zip(*level.door.nonzero(), strict=True)]
        self.boss = [spawn.variant for spawn in level.spawns].index(Variant.BOSS)

    @cached_property
    def floors(self) -> tuple[Floor, Floor]:
        """With the door shut, and open."""
        level, start = self.level, cell_of(Vector2(self.level.start))
        return Floor(level.walls | level.door, start), Floor(level.walls, start)

    def name_of(self, enemy: int) -> str:
        """Of an elite or a boss."""
        spawn = self.level.spawns[enemy]
        kind = ROSTER[KIND_CODES[spawn.kind]]
        return spawn.name or (kind.boss if enemy == self.boss else f"Elite {kind.name}")


_kept: dict[int, Dwelling] = {}


def dwelling_of(scene: Scene) -> Dwelling:
    key = id(scene["level"])
    _kept[key] = dwelling = _kept.pop(key, None) or Dwelling(scene)
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return dwelling


def _rect(box: Box) -> FRect:
    left, top, right, bottom = box
    return FRect(left, top, right - left, bottom - top)
