"""One scene, read in the game's words."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...sim import Scene
from ...sim.escape import Action
from ...sim.escape.codes import SIDES
from ...sim.escape.level import Cell
from ...sim.escape.scene import CONFIG, GAUGE
from ...sim.escape.theme import Interaction, Tile
from ..art import Art
from . import pictures
from .dressing import Dressing

OFFSETS = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))  # by side, and so by the action that moves


class Offer(NamedTuple):
    action: int
    interaction: Interaction
    side: int
    cell: Cell


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + OFFSETS[side][0], cell[1] + OFFSETS[side][1]


class Moment:
    def __init__(self, scene: Scene, before: "Moment | None" = None) -> None:
        """It takes over the dressing of the moment `before`, if that is of the same level."""
        self.scene = scene
        is_same = before is not None and before.dressing.fits(scene)
        self.dressing: Dressing = before.dressing if before and is_same else Dressing(scene)
        self.tick, self.lives = int(scene["tick"]), int(scene["lives"])
        self.place: Cell = int(scene["place"][0]), int(scene["place"][1])
        self.facing = int(scene["heading"]) + 1  # as a side
        self.height, self.width = scene["tiles"].shape
        self.capacity = len(scene["slots"])
        self.bag: list[int] = [code for code in scene["slots"].tolist() if code]
        self.done: list[bool] = scene["missions_done"].astype(bool).tolist()

    @property
    def underfoot(self) -> int:
        return self.at("items", self.place)

    @property
    def is_bag_full(self) -> bool:
        return len(self.bag) == self.capacity

    @property
    def gauges(self) -> dict[str, list[int]]:
        """By title, a reading and its most. One whose most is 0 is left out."""
        own = (name for name in self.scene if name.startswith(GAUGE) and self.scene[name][1])
        return {name.removeprefix(GAUGE): self.scene[name].tolist() for name in own}

    @cached_property
    def offers(self) -> list[Offer]:
        """What the player faces comes first."""
        offers = [
            Offer(
                Action.INTERACT + choice * len(SIDES) + side,
                self.dressing.interactions[number],
                side,
                beside(self.place, side),
            )
            for (choice, side), number in np.ndenumerate(self.scene["offers"])
            if number >= 0
        ]
        return sorted(offers, key=lambda offer: (offer.side != self.facing, offer.side))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def at(self, grid: str, cell: Cell) -> int:
        """0 outside the room."""
        return int(self.scene[grid][cell[1], cell[0]]) if self.holds(cell) else 0

    def tile(self, cell: Cell) -> Tile:
        return self.dressing.tiles[self.at("tiles", cell)]

    def setting(self, cell: Cell, field: str) -> int | None:
        """A number of the cell's config, if its tile has that field."""
        is_kept = field in self.tile(cell).config and CONFIG + field in self.scene
        return self.at(CONFIG + field, cell) if is_kept else None

    def picture(self, cell: Cell) -> Art:
        code, config = self.at("tiles", cell), dict[str, object]()
        if (active := self.setting(cell, "active")) is not None:
            config["active"] = active
        if (turn := self.setting(cell, "direction")) is not None:
            choices = self.dressing.tiles[code].config["direction"].choices
            config["direction"] = dict(enumerate(choices)).get(turn)
        return pictures.tile_art(self.dressing.theme, self.dressing.tile_names[code], config)

    def carries(self, name: str) -> bool:
        """A bare name stands for any state."""
        carried = (self.dressing.item_names[code] for code in self.bag)
        return any(name in (own, own.partition(":")[0]) for own in carried)

    def lacks(self, cell: Cell) -> list[str]:
        """The items that a cell's tile asks for, and that are not carried."""
        tile = self.tile(cell)
        is_waived = self.setting(cell, tile.needs_when) == 0
        return [] if is_waived else [name for name in tile.needs if not self.carries(name)]

    def is_exit(self, cell: Cell) -> bool:
        return self.dressing.tile_names[self.at("tiles", cell)] == self.dressing.theme.about.exit

    @property
    def missions_left(self) -> list[str]:
        """The missions that are still to be done before the exit opens."""
        missions = zip(self.dressing.missions, self.done, strict=True)
        return [
            own["description"] for own, done in missions if not done and own["type"] != "escape"
        ]

    def is_due(self, mission: int) -> bool:
        """Whether it is undone, and could count now."""
        dressing = self.dressing
        waits = dressing.has_fixed_order or dressing.missions[mission]["type"] == "escape"
        return not self.done[mission] and (not waits or all(self.done[:mission]))
