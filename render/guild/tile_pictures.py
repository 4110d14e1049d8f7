"""A Tiled map's images, and the picture of each of its tiles."""

from contextlib import suppress

import pygame
from pygame import Surface

from ...levels.tiled.cells import FLIPPED_ACROSS, FLIPPED_DOWN, NUMBER, TRANSPOSED
from ...levels.tiled.images import MAX_PIXELS, decoded, image_in
from ...levels.tiled.maps import Map, Sheet

_MOST_PIXELS = 4 * MAX_PIXELS  # of all a map's images; any more are not drawn


def colour_of(written: str) -> pygame.Color | None:
    """Tiled writes #rrggbb or #aarrggbb."""
    digits = written.removeprefix("#")
    with suppress(ValueError):
        return pygame.Color(f"#{digits[-6:]}{digits[:-6]}")
    return None


def tint_of(sheet: Sheet, opacity: float = 1) -> tuple[int, ...]:
    """What the red, green, blue and alpha of a layer's pictures are multiplied by, out of 255."""
    tint = [255.0, 255.0, 255.0, 255 * opacity]
    for layer in sheet.lineage:
        colour = colour_of(layer.tintcolor) or pygame.Color("white")
        tint = [part * own / 255 for part, own in zip(tint, colour, strict=True)]
        tint[3] *= layer.opacity
    return tuple(map(round, tint))


class TilePictures:
    def __init__(self, tiled: Map) -> None:
        self._tiled, self._pixels = tiled, 0
        self._images: dict[tuple[str, str], Surface | None] = {}
        self._tiles: dict[int, Surface | None] = {}

    def image(self, name: str, transparent: str = "") -> Surface | None:
        """None if it is missing or damaged. `transparent` is a colour that is not drawn."""
        if (name, transparent) not in self._images:
            self._images[name, transparent] = self._loaded(name, colour_of(transparent))
        return self._images[name, transparent]

    def tile(self, gid: int) -> Surface | None:
        """Unflipped. It shares its image's pixels."""
        if (number := gid & NUMBER) not in self._tiles:
            self._tiles[number] = self._cut(number)
        return self._tiles[number]

    def _loaded(self, name: str, transparent: pygame.Color | None) -> Surface | None:
        image = image_in(decoded(self._tiled.file.images.get(name, "")))
        if image is None or self._pixels + image.width * image.height > _MOST_PIXELS:
            return None
        self._pixels += image.width * image.height
        try:
            pixels = image.convert("RGBA").tobytes("raw", "BGRA")  # the window's own order
        except (OSError, ValueError, SyntaxError):
            return None
        picture = pygame.image.frombytes(pixels, image.size, "BGRA")
        if transparent is not None:
            with pygame.PixelArray(picture) as array:
                array.replace(transparent, (0, 0, 0, 0))
        return picture

    def _cut(self, gid: int) -> Surface | None:
        tileset, tile = self._tiled.tileset_of(gid), self._tiled.tile_of(gid)
        if tile and (image := self.image(tile.image)):
            size = tile.width or image.width, tile.height or image.height
            part = image.get_rect().clip((tile.x, tile.y), size)
            return image.subsurface(part) if part else None
        if not (tileset and tileset.tilewidth and tileset.tileheight):
            return None
        if not (image := self.image(tileset.image, tileset.transparentcolor)):
            return None
        margin, size = tileset.margin, (tileset.tilewidth, tileset.tileheight)
        across, down = (side + tileset.spacing for side in size)
        columns = max(1, (image.width - margin + tileset.spacing) // across)
        row, column = divmod(gid - tileset.firstgid, columns)
        left, top = margin + column * across, margin + row * down
        is_inside = left + size[0] <= image.width and top + size[1] <= image.height
        return image.subsurface((left, top), size) if is_inside else None


def flipped(picture: Surface, gid: int) -> Surface:
    """A copy, turned over as the gid's flags say."""
    if gid & TRANSPOSED:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
    return pygame.transform.flip(picture, bool(gid & FLIPPED_ACROSS), bool(gid & FLIPPED_DOWN))
