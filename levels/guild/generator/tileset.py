"""A sheet of the tiles that one map uses."""

from io import BytesIO

import numpy as np
from PIL import Image

from ....sim.arrays import Ints
from ....sim.guild.codes import TILE_PIXELS

_COLUMNS = 16


class Tileset:
    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}

    def add(self, image: Image.Image) -> Ints:
        """(rows, columns): the numbers of a picture's tiles, from 1, and 0 for an empty one."""
        pixels = np.asarray(image)
        rows = np.vsplit(pixels, image.height // TILE_PIXELS)
        tiles = [np.hsplit(row, image.width // TILE_PIXELS) for row in rows]
        return np.array([[self._number(tile) for tile in row] for row in tiles])

    def _number(self, tile: Ints) -> int:
        if not tile[..., 3].any():
            return 0
        return self._numbers.setdefault(tile.tobytes(), len(self._numbers) + 1)

    def tile(self, number: int) -> Image.Image:
        return Image.frombytes("RGBA", (TILE_PIXELS, TILE_PIXELS), [*self._numbers][number - 1])

    @property
    def size(self) -> tuple[int, int]:
        return _COLUMNS * TILE_PIXELS, -(-len(self._numbers) // _COLUMNS) * TILE_PIXELS

    def png(self) -> bytes:
        sheet = Image.new("RGBA", self.size)
        for number in self._numbers.values():
            row, column = divmod(number - 1, _COLUMNS)
            sheet.paste(self.tile(number), (column * TILE_PIXELS, row * TILE_PIXELS))
        sheet.save(file := BytesIO(), "png")
        return file.getvalue()
