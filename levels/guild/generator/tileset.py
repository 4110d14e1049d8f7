"""A dwelling's tiles."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image


@dataclass(frozen=True)
class Tileset:
    png: bytes
    size: tuple[int, int]


def tileset_of(kind: str) -> Tileset:
    sheet = Image.new("RGB", (96, 32), "#18161c")
    sheet.paste("#554c44", (32, 0, 64, 32))
    sheet.paste("#a08050", (64, 0, 96, 32))
    sheet.save(file := BytesIO(), "png")
    return Tileset(file.getvalue(), sheet.size)
