"""Pictures of obstacles, litter and ornaments from `props.toml`, and of the rings on floors."""

import math
import tomllib
from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from ....sim.guild.codes import TILE_PIXELS
from .homes import Home
from .paints import colour, picture

_PROPS: dict[str, str] = tomllib.loads((files(__package__) / "props.toml").read_text("utf-8"))
_COLOURS = {
    "black": "#17131a",
    "bone": "#d3c9ae",
    "flame": "#f29a2e",
    "gold": "#d9ab3c",
    "hide": "#a8875a",
    "iron": "#666c78",
    "leaf": "#35604a",
    "snow": "#d5e4ee",
    "wood": "#86592f",
}
_FINE = 4  # pictures are drawn this much larger, and shrunk to smooth them
_SHADE = 1.2  # what a + does


def standing(home: Home, name: str, tiles: int) -> Image.Image:
    """An obstacle: solid, lit from above, with an outline and a shadow."""
    side = tiles * TILE_PIXELS * _FINE
    body = Image.new("RGBA", (side, side))
    body.paste(_strokes(home, name, side - 2 * _FINE), (_FINE, _FINE))
    pixels = np.asarray(body, np.float64)
    light = np.linspace(1.12, 0.84, side)[:, None, None]
    whole = Image.new("RGBA", body.size)
    ImageDraw.Draw(whole).ellipse((0, side * 0.55, side, side), (0, 0, 0, 90))
    outline = body.getchannel("A").filter(ImageFilter.BoxBlur(_FINE)).point([0] + [255] * 255)
    whole.paste(_COLOURS["black"], mask=outline)
    whole.alpha_composite(picture(pixels[..., :3] * light, pixels[..., 3] / 255))
    return _shrunk(whole, 1)


def lying(home: Home, name: str, quarters: int) -> Image.Image:
    """Litter: faint and flat, so that nobody walks around it."""
    return _shrunk(_strokes(home, name, TILE_PIXELS * _FINE).rotate(90 * quarters), 0.55)


def hanging(home: Home, name: str) -> Image.Image:
    return _shrunk(_strokes(home, name, TILE_PIXELS * _FINE), 0.9)


def ring(home: Home, tiles: int) -> Image.Image:
    """A circle of runes around a star, or a hollow worn into the ground."""
    side = tiles * TILE_PIXELS * _FINE
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)

    def at(turns: float, reach: float) -> tuple[float, float]:
        x, y = math.sin(turns * math.tau), -math.cos(turns * math.tau)
        return side / 2 * (1 + reach * x), side / 2 * (1 + reach * y)

    if not home.runes:
        for reach, paint in ((0.94, "soil++"), (0.87, "soil--"), (0.72, "soil-"), (0.3, "soil--")):
            rim = [at(n / 29, reach - n * n % 5 * 0.012) for n in range(29)]
            pen.polygon(rim, _paint(home, paint))
        return _shrunk(image, 0.45)
    ink, marks = _paint(home, "accent+"), 4 * tiles
    for reach in (0.96, 0.74):
        pen.line([at(n / 90, reach) for n in range(91)], ink, 2 * _FINE)
    pen.line([at(3 * n / 8, 0.74) for n in range(9)], ink, _FINE)
    for mark in range(marks):
        zigzag = [((mark + (mark + n) ** 2 % 3 / 4) / marks, 0.79 + n * 0.04) for n in range(4)]
        pen.line([at(*point) for point in zigzag], ink, _FINE + 2)
    return _shrunk(image, 0.35)


def _strokes(home: Home, name: str, side: int) -> Image.Image:
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    for stroke in _PROPS[name].splitlines():
        paint, form, *numbers = stroke.split()
        ink, at = _paint(home, paint), [float(number) * side / 32 for number in numbers]
        if form == "line":
            pen.line(at[1:], ink, round(at[0]), "curve")
        elif form == "dot":
            pen.circle(at[:2], at[2], ink)
        else:
            {"oval": pen.ellipse, "box": pen.rectangle, "shape": pen.polygon}[form](at, ink)
    return image


def _paint(home: Home, paint: str) -> tuple[int, ...]:
    own = {"stone": home.stone, "soil": home.soil, "accent": home.accent}
    shade = _SHADE ** (paint.count("+") - paint.count("-"))
    shaded = colour((_COLOURS | own)[paint.rstrip("+-")]) * shade
    return tuple(min(round(part), 255) for part in shaded)


def _shrunk(image: Image.Image, opacity: float) -> Image.Image:
    pixels = np.asarray(image.reduce(_FINE), np.float64)
    return picture(np.round(pixels[..., :3] / 6) * 6, pixels[..., 3] / 255 * opacity)
