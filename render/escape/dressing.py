"""What a scene's codes look like and are called, from the installed theme as far as it can say."""

import zlib
from collections.abc import Mapping
from typing import Any, TypeVar

import pygame

from ...levels.escape import loader
from ...sim import Scene, UserError
from ...sim.escape.level import Cell
from ...sim.escape.scene import legend_of
from ...sim.escape.theme import About, Hazard, Interaction, Item, Look, Theme, Tile
from ..art import Art
from ..colours import INK, css, mix
from . import pictures

Entry = TypeVar("Entry", Tile, Item, Interaction)


class Dressing:
    """Its lists are indexed by a scene's codes. What the theme no longer has is shown plainly."""

    def __init__(self, scene: Scene) -> None:
        legend = legend_of(scene)
        self._key = scene["legend"].tobytes()
        self.theme = theme = _theme_of(legend)
        self.colours = pictures.palette(theme)
        self.fog = mix(self.colours.background, INK, 0.09)
        self.tile_names: list[str] = legend["tiles"]
        self.item_names: list[str] = legend["items"]
        self.tiles = [_entry(theme.tiles, name, Tile) for name in self.tile_names]
        self.hazards: list[Hazard | None] = [*map(theme.hazards.get, self.tile_names)]
        self.items = [*map(self._item_look, self.item_names)]
        self.interactions = [
            _entry(theme.interactions, name, Interaction) for name in legend["interactions"]
        ]
        self.messages = [theme.about.messages.get(key, spelt(key)) for key in legend["messages"]]
        self.missions: list[dict[str, Any]] = legend["missions"]
        self.has_fixed_order: bool = legend["fixed_order"]
        self.texts: dict[Cell, str] = {(x, y): str(words) for x, y, _, words in legend["texts"]}

    def fits(self, scene: Scene) -> bool:
        return scene["legend"].tobytes() == self._key

    def item_picture(self, code: int) -> Art:
        return pictures.item_art(self.theme, self.item_names[code])

    def _item_look(self, name: str) -> Look:
        kind, _, state = name.partition(":")
        item = _entry(self.theme.items, kind, Item)
        return item.states.get(state, item)


def spelt(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def _entry(entries: Mapping[str, Entry], name: str, kind: type[Entry]) -> Entry:
    return entries.get(name) or kind(spelt(name))


def _theme_of(legend: dict[str, Any]) -> Theme:
    try:
        return loader.theme(legend["theme"])
    except UserError:
        about = About(1, spelt(legend["theme"]), legend.get("ground", ""), "", "")
        tiles = {name: Tile(spelt(name), colour=_tint(name, 32)) for name in legend["tiles"]}
        kinds = [name.partition(":")[0] for name in legend["items"][1:]]
        items = {name: Item(spelt(name), colour=_tint(name, 68)) for name in kinds}
        return Theme(
            legend["theme"], about, tiles, items, {}, {}, {}, {}, lambda: _theme_of(legend)
        )


def _tint(name: str, lightness: int) -> str:
    colour = pygame.Color.from_hsla(zlib.crc32(name.encode()) % 360, 35, lightness, 100)
    return css((colour.r, colour.g, colour.b))
