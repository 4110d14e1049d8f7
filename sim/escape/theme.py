"""A theme as its author writes it. Tiles, items and the rest refer to each other by name.

An item with states is named `bucket:full`. Where a bare `bucket` is asked for, any state will
do; where one is made, it is in its first state.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal

EMPTY = "empty"
HOOKS = ("on_load", "before_move", "after_move", "on_tick", "overlay", "gauges")


class _Entry:
    """Whoever reads these from files is to refuse keys that they lack."""

    __pydantic_config__: ClassVar = {"extra": "forbid", "str_strip_whitespace": True}


@dataclass(frozen=True)
class Field(_Entry):
    """One entry of a tile's `config`."""

    type: Literal["flag", "number", "choice", "cell", "text"]
    label: str = ""
    default: bool | int | str | None = None
    least: int = 0
    most: int = 99
    choices: tuple[str, ...] = ()
    links_to: tuple[str, ...] = ()  # the tiles that a `cell` may be of; any, if there are none
    key: str = ""  # its name as levels spell it; the loader fills it in

    @property
    def usual(self) -> Any:
        """The value of a cell that gives none."""
        blanks = {"flag": False, "number": self.least, "text": "", "cell": None}
        if self.default is not None:
            return self.default
        return next(iter(self.choices), "") if self.type == "choice" else blanks[self.type]


@dataclass(frozen=True)
class Look(_Entry):
    label: str
    description: str = ""
    colour: str = "#808080"
    art: str = ""  # a file in `art`, without `.svg`; by default, the entry's own name
    symbol: str = ""  # the character that stands for it in a level's rows


@dataclass(frozen=True)
class Tile(Look):
    category: Literal["terrain", "objects", "hazards"] = "terrain"
    walkable: bool = False
    needs: tuple[str, ...] = ()  # items, all of which must be carried to walk on it
    needs_when: str = ""  # a flag of its config; while that is off, nothing is needed
    blocked: str = ""  # said when it stops a move
    config: dict[str, Field] = field(default_factory=dict)


@dataclass(frozen=True)
class Item(Look):
    states: dict[str, Look] = field(default_factory=dict)
    dropped: str = ""  # the state that dropping puts it in


@dataclass(frozen=True)
class Interaction(_Entry):
    label: str
    tiles: tuple[str, ...] = ()  # it is done on or beside one; with none, anywhere
    needs: tuple[str, ...] = ()  # carried, and kept
    uses: tuple[str, ...] = ()  # carried, and used up
    gives: tuple[str, ...] = ()
    at_least: dict[str, int] = field(default_factory=dict)  # of variables
    at_most: dict[str, int] = field(default_factory=dict)
    adds: dict[str, int] = field(default_factory=dict)
    sets: dict[str, int] = field(default_factory=dict)
    becomes: str = ""  # the tile afterwards
    spreads: bool = False  # to all of that tile that is connected
    leaves: str = ""  # an item on the cell
    heals: int = 0
    seconds: float = 1.5
    message: str = ""
    effect: str = ""  # a function in the hooks, which runs last


@dataclass(frozen=True)
class Defeat(_Entry):
    """What walking into a hazard does, with the right item."""

    item: str
    keeps: bool = False
    becomes: str = ""  # by default, the theme's ground
    leaves: str = ""
    message: str = ""


@dataclass(frozen=True)
class Hazard(_Entry):
    """What the tile of the same name does to whoever walks into it."""

    damage: int = 1
    stops: bool = True
    zone: Literal["self", "adjacent"] = "self"
    unless: tuple[str, ...] = ()  # items, any of which makes it harmless
    when: str = ""  # a flag of the tile's config; while that is off, it is harmless
    sight: int | None = None  # how far one sees from it
    defeat: Defeat | None = None
    message: str = ""


@dataclass(frozen=True)
class Colours(_Entry):
    primary: str = "#68aa44"
    background: str = "#101418"
    accent: str = "#ffd082"
    danger: str = "#ff3030"  # of the hazard overlay


@dataclass(frozen=True)
class About(_Entry):
    format: int
    name: str
    ground: str  # what lies under a level's items
    start: str
    exit: str
    friend: str = ""
    fire: str = ""
    description: str = ""
    version: str = "1"
    author: str = ""
    difficulty: str = ""
    sight: int = 1
    colours: Colours = Colours()
    variables: dict[str, int] = field(default_factory=dict)  # one number a game, and its first
    layers: dict[str, int] = field(default_factory=dict)  # one for each cell
    messages: dict[str, str] = field(default_factory=dict)  # what hooks can say


@dataclass(frozen=True, eq=False)
class Theme:
    """A checked theme. The position of a name in `tile_names` and the like is its code."""

    id: str
    about: About
    tiles: Mapping[str, Tile]  # `empty` is the first
    items: Mapping[str, Item]
    interactions: Mapping[str, Interaction]
    hazards: Mapping[str, Hazard]
    hooks: Mapping[str, Callable[..., Any]]  # those of `HOOKS` that it has, and its effects
    art: Mapping[str, str]  # SVG by name
    reload: Callable[[], "Theme"]  # for another process, to which hooks cannot be sent

    def __reduce__(self) -> tuple[Callable[[], "Theme"], tuple[()]]:
        return self.reload, ()

    @cached_property
    def tile_names(self) -> list[str]:
        return [*self.tiles]

    @cached_property
    def item_names(self) -> list[str]:
        """Each state apart. The first, for no item, is blank."""
        names = [""]
        for name, item in self.items.items():
            names += [f"{name}:{state}" for state in item.states] or [name]
        return names

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The numbers that each cell has: all the tiles' config but texts, and the layers."""
        of_tiles = (entry for tile in self.tiles.values() for entry in tile.config.items())
        layers = {name: Field("number", default=first) for name, first in self.about.layers.items()}
        return {name: own for name, own in of_tiles if own.type != "text"} | layers

    def item_codes(self, name: str) -> list[int]:
        """Of one state, or of all that an item has. None, if it is unknown."""
        names = enumerate(self.item_names)
        return [code for code, own in names if own and name in (own, own.partition(":")[0])]

    def item_set(self, *names: str) -> int:
        """A bit for each of their codes."""
        return sum({1 << code for name in names for code in self.item_codes(name)})

    def item_look(self, name: str) -> Look:
        item, _, state = name.partition(":")
        return self.items[item].states.get(state, self.items[item])
