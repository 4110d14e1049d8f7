"""The maze as people see it: any part of it at any scale, in soft light."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Vector2

from ...sim import Scene
from ...sim.geometry import UNITS_PER_PIXEL
from ..art import Art
from ..colours import Colour, mix
from ..framing import Frame
from ..lighting import Light
from ..painter import View
from ..sightlines import Sightlines
from ..soft_light import Shape, SoftLight, glow
from .masonry import Masonry
from .moment import place_of
from .stage import Puff, Stage, zoom_at

_MOST_ZOOM = 1.9
_ANGLE_STEP = 15  # degrees; a figure that turns is drawn anew at each
_DARKEST: Colour = (63, 65, 74)  # the ambient light
_BRIGHTEST: Colour = (140, 143, 156)
_LIGHTS_ON: Colour = (205, 207, 215)
_SHADOWLESS = 60  # a light no larger than this barely gets round a corner


class Viewport(Stage):
    """One level. A frame is `begin`, all that `shine`s, `settle`, and then all that is lit."""

    frame: Frame

    def __init__(self, scene: Scene) -> None:
        walls = scene["walls"].astype(np.bool_)
        self.tile = int(scene["tile_size"]) / UNITS_PER_PIXEL
        self.start = place_of(*scene["start"].tolist())
        self.extent = Vector2(walls.shape[::-1]) * self.tile
        floor = np.argwhere(~walls)[:, ::-1]
        corner, size = floor.min(axis=0) - 0.5, np.ptp(floor, axis=0) + 2
        self.bounds = FRect((corner * self.tile).tolist(), (size * self.tile).tolist())
        self.sight = Sightlines(walls, self.tile)
        self._masonry, self._light = Masonry(walls, self.tile), SoftLight(self.sight)

    def begin(self, canvas: pygame.Surface, frame: Frame, closest: float) -> None:
        """Art is drawn once for the `closest` scale and shrunk, so that zooming costs little."""
        self.canvas, self.frame, self.scale = canvas, frame, frame.scale
        self.zoom = zoom_at(frame.scale, _MOST_ZOOM)
        self._art_scale = closest * zoom_at(closest, _MOST_ZOOM)
        canvas.blit(self._masonry.picture(frame))

    def settle(self, view: View) -> None:
        ambient = mix(_DARKEST, _BRIGHTEST, pygame.math.clamp(view.brightness, 0, 1))
        self._light.settle(
            self.canvas, _LIGHTS_ON if view.is_lit else ambient, is_faint=view.is_lit
        )

    def to_pixels(self, place: Vector2) -> Vector2:
        return place * self.scale + self.frame.origin

    def shine(self, light: Light) -> None:
        if not self.frame.shows(light.place, light.radius):
            return
        if light.heading is None and light.radius <= _SHADOWLESS * self.zoom:
            centre = self.to_pixels(light.place)
            self._light.pool(self.canvas, centre, light.radius * self.scale, light.colour)
        else:
            self._light.shine(self.canvas, self.frame, light)

    def glow(self, place: Vector2, radius: float, colour: Colour, shape: Shape = "spot") -> None:
        """One much larger than the view, as extreme rules ask for, is left out."""
        if self.frame.shows(place, radius) and radius * self.scale < max(*self.canvas.size, 400):
            picture = glow(shape, radius * self.scale, colour)
            box = picture.get_rect(center=round(self.to_pixels(place)))
            self.canvas.blit(picture, box, special_flags=pygame.BLEND_ADD)

    def spray(self, source: Vector2, puffs: list[Puff]) -> None:
        for place, radius, colour in puffs:
            if self.frame.shows(place, radius) and self.sight.is_clear(source, place):
                self.glow(place, 1.2 * radius, colour)

    def figure(
        self, art: Art, place: Vector2, *, size: float = 1, heading: float = 0, opacity: float = 1
    ) -> None:
        if not self.frame.shows(place, art.reach * art.aspect * size * self.zoom):
            return
        drawn_at = self._art_scale * pygame.math.clamp(math.ceil(size / self.zoom - 0.25), 1, 4)
        sprite = art.sprite(drawn_at, round(heading / _ANGLE_STEP) * _ANGLE_STEP)
        share = size * self.zoom * self.scale / drawn_at
        fitted = round(sprite.width * share), round(sprite.height * share)
        if fitted != sprite.size:
            sprite = pygame.transform.smoothscale(sprite, fitted)
        sprite.set_alpha(round(255 * opacity))
        self.canvas.blit(sprite, round(self.to_pixels(place) - Vector2(fitted) / 2))

    def decal(self, art: Art, place: Vector2, opacity: float = 1) -> None:
        """Art that is true to scale, as a part of the maze."""
        self.figure(art, place, size=1 / self.zoom, opacity=opacity)

    def path(self, places: Sequence[Vector2], colour: Colour, width: float) -> None:
        for start, end in pairwise(places):
            if start != end and self.frame.shows(start, start.distance_to(end) + width):
                self.line(start, end, colour, width)
