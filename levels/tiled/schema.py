"""The entries of Tiled's JSON that we use, under Tiled's names. Lengths are the map's pixels."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

FARTHEST = 2**24


def tables_in(value: object) -> list[dict[str, Any]]:
    """For a list that has not been checked yet."""
    return [part for part in value if isinstance(part, dict)] if isinstance(value, list) else []


def property_list(written: object) -> list[dict[str, Any]]:
    """Before version 1.2, Tiled wrote a table from names to values."""
    if isinstance(written, dict):
        return [{"name": name, "value": value} for name, value in written.items()]
    return tables_in(written)


def name_of(entry: dict[str, Any]) -> str:
    """A property's. Names match in any letter case."""
    return str(entry.get("name", "")).strip().lower()


def _by_name(written: object) -> dict[str, Any]:
    return {name_of(entry): entry.get("value") for entry in property_list(written)}


def tile_list(written: object) -> object:
    """Before version 1.2, Tiled wrote a table from ids to tiles."""
    if isinstance(written, dict):
        return [tile | {"id": key} for key, tile in written.items() if isinstance(tile, dict)]
    return written


Properties = Annotated[dict[str, Any], BeforeValidator(_by_name)]
Number = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Whole = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
Count = Annotated[int, Field(ge=0, le=FARTHEST)]
Side = Annotated[int, Field(ge=1, le=FARTHEST)]
Gid = Annotated[int, Field(ge=0, lt=2**32)]  # a tile's number in the map, under four flags
Share = Annotated[float, Field(ge=0, le=1)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class _Classed(_Entry):
    """Tiled 1.9 alone writes `class` for `type`."""

    type: str = ""
    class_: str = Field("", alias="class")
    properties: Properties = Field(default_factory=dict)


class Point(_Entry):
    x: Number = 0
    y: Number = 0


class Object(_Classed):
    id: Count = 0
    name: str = ""
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number = 0  # degrees clockwise, about x and y
    visible: bool = True
    opacity: Share = 1
    gid: Gid = 0
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: Annotated[list[Point], Field(min_length=1)] | None = None
    polyline: Annotated[list[Point], Field(min_length=1)] | None = None
    text: dict[str, Any] | None = None
    template: str = ""  # a file that has not been embedded

    @property
    def shape(self) -> str:
        marks = "template", "gid", "point", "ellipse", "capsule", "polygon", "polyline"
        plain = "rectangle" if self.text is None else "text"
        return next((mark for mark in marks if getattr(self, mark)), plain).replace("gid", "tile")


class Chunk(_Entry):
    """In tiles."""

    x: Whole = 0
    y: Whole = 0
    width: Count = 0
    height: Count = 0
    data: Any = None


class Layer(Chunk):
    """A tile layer of a finite map is its own one chunk."""

    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    offsetx: Number = 0
    offsety: Number = 0
    opacity: Share = 1
    visible: bool = True
    tintcolor: str = ""
    compression: Literal["", "zlib", "gzip", "zstd"] = ""
    chunks: list[Chunk] | None = None
    objects: list[Object] = []
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: str = ""
    layers: list["Layer"] = []


class Tile(_Classed):
    id: Count
    image: str = ""
    x: Count = 0  # these four are the part of the image that it shows
    y: Count = 0
    width: Count = 0
    height: Count = 0


class Tileset(_Entry):
    firstgid: Gid
    source: str = ""  # a file that has not been embedded
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    image: str = ""
    transparentcolor: str = ""
    tileoffset: Point = Point()
    objectalignment: str = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: Annotated[list[Tile], BeforeValidator(tile_list)] = []


class MapFile(_Entry):
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    infinite: bool = False
    width: Count  # in tiles
    height: Count
    tilewidth: Side
    tileheight: Side
    backgroundcolor: str = ""
    layers: list[Layer]
    tilesets: list[Tileset] = []
    properties: Properties = {}
    images: dict[str, str] = {}  # ours: each file's content in base64
