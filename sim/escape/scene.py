"""A game's moment as named arrays, with the legend that says what its codes mean."""

import json
from functools import lru_cache
from typing import Any

import numpy as np

from ..arrays import Ints
from ..game import Scene
from . import hooks, interactions
from .codes import MAX_CAPACITY, MissionKind
from .level import Level, unpacked
from .state import State
from .world import World

CONFIG, GAUGE = "config:", "gauge:"  # before a field's name, and before a gauge's title


def scenes(world: World, moments: State) -> dict[str, Ints]:
    level = world.levels[int(moments.level[0])]
    inside = slice(1, level.tiles.shape[0] + 1), slice(1, level.tiles.shape[1] + 1)
    danger = hooks.danger(world, moments)
    slots = (moments.bag.cumsum(axis=0) > np.arange(MAX_CAPACITY)[:, None, None]).argmax(axis=1)
    arrays = {
        "tick": moments.tick,
        "outcome": moments.outcome,
        "legend": _legend(level, level.theme)[:, None].repeat(moments.games, axis=1),
        "tiles": moments.tiles[inside],
        "items": moments.items[inside],
        "seen": moments.seen[inside],
        "danger": (np.zeros_like(moments.seen) if danger is None else danger)[inside],
        "place": moments.places(moments.cell),
        "heading": moments.heading,
        "lives": moments.lives,
        "full_lives": moments.full_lives,
        "slots": slots[: moments.capacity[0]],
        "missions_done": moments.done >> np.arange(len(level.missions))[:, None] & 1,
        "clock_ms": moments.clock,
        "offers": interactions.on_offer(world, moments),
    }
    fields = zip(level.theme.fields, moments.config, strict=True)
    arrays |= {CONFIG + name: grid[inside] for name, grid in fields}
    arrays |= {GAUGE + title: own for title, own in hooks.gauges(world, moments).items()}
    return {name: array.astype(np.int32) for name, array in arrays.items()}


def legend_of(scene: Scene) -> dict[str, Any]:
    """The names behind a scene's codes, and the level's own words."""
    legend: dict[str, Any] = json.loads(scene["legend"].astype(np.uint8).tobytes())
    return legend


@lru_cache(maxsize=16)
def _legend(level: Level, theme: Any) -> Ints:
    """As JSON, so that a replay can be shown after its theme has changed."""
    texts = [
        [x, y, name, cell["config"][field.key]]
        for y, row in enumerate(level.document()["grid"])
        for x, cell in enumerate(row)
        if cell["type"] in theme.tiles
        for name, field in theme.tiles[cell["type"]].config.items()
        if field.type == "text" and cell["config"].get(field.key)
    ]
    missions = [
        {
            "type": MissionKind.names()[mission.kind],
            "description": mission.description,
            "place": unpacked(mission.place) if mission.place >= 0 else None,
        }
        for mission in level.missions
    ]
    legend = {
        "theme": theme.id,
        "ground": theme.about.ground,
        "tiles": theme.tile_names,
        "items": theme.item_names,
        "interactions": [*theme.interactions],
        "messages": [*theme.about.messages],
        "missions": missions,
        "fixed_order": level.has_fixed_order,
        "texts": texts,
    }
    return np.frombuffer(json.dumps(legend, separators=(",", ":")).encode(), np.uint8)
