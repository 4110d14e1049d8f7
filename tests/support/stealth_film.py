"""A stealth game on film, for tests that read its pixels."""

import numpy as np
import pygame

from support.scenario import level_from, scenario
from tabula_rasa import render
from tabula_rasa.render.framing import Frame
from tabula_rasa.render.painter import View
from tabula_rasa.render.stealth.viewport import Viewport
from tabula_rasa.sim import Move
from tabula_rasa.sim.events import NO_EVENTS

ROOM = """
    ########
    #Egmw..#
    #......#
    #..S...#
    #....#.#
    #......#
    ########
"""
SIZE = 8 * 96, 7 * 96
WHITE, HEART = (255, 255, 255), (255, 84, 92)
PLAYER_COLOURS = [(0, 255, 0), (0, 136, 255), (255, 255, 0), (170, 0, 255)]
PINK, BLUE, CYAN, RED_ORANGE = (255, 105, 180), (65, 105, 225), (0, 255, 255), (255, 69, 0)


def pixels_of(painter, size, caption=None, blend=1):
    """(width, height, 3)."""
    canvas = pygame.Surface(size, depth=32)
    painter.paint(canvas, caption, blend)
    return pygame.surfarray.array3d(canvas).astype(np.int16)


def is_colour(pixels, colour):
    return (np.abs(pixels - colour) <= 6).all(axis=-1)


class Film:
    """A game in ROOM, painted at life size. Places are pixels from the start, as in `scenario`."""

    def __init__(self, *robots, view=None, **options):
        self.game = scenario(ROOM, *robots, **options)
        self.painter = render.painters["stealth"]()
        self.painter.view = view or View()

    def take(self, ticks=0, move=Move.STAY, blend=1):
        self.painter.see(self.game.scene, NO_EVENTS)
        for _ in range(ticks):
            events = self.game.match.advance(np.array([[move], [0], [0], [0]], np.int16))
            self.painter.see(self.game.scene, events)
        self.pixels = pixels_of(self.painter, SIZE, blend=blend)
        return self

    def around(self, place, radius):
        return self.pixels[_square(place, radius)]

    def at(self, place):
        return self.around(place, 0)[0, 0]

    def light(self, place):
        """What is added there to the unlit floor."""
        return self.added(place, 1).max(axis=(0, 1))

    def added(self, place, radius):
        """To the unlit maze."""
        stage, canvas = Viewport(self.game.scene), pygame.Surface(SIZE, depth=32)
        stage.begin(canvas, Frame.whole(SIZE, stage.extent, stage.tile), 1)
        stage.settle(self.painter.view)
        return self.around(place, radius) - pygame.surfarray.array3d(canvas)[_square(place, radius)]

    def area(self, colour, place=(0, 0), radius=48):
        return int(is_colour(self.around(place, radius), colour).sum())

    def centre(self, colour, place=(0, 0), radius=48):
        return np.argwhere(is_colour(self.around(place, radius), colour)).mean(axis=0) - radius

    def hud(self):
        return pixels_of(self.painter, (960, 960), render.Caption())[:, :92]


def _square(place, radius):
    x, y = (round(axis + 3.5 * 96) for axis in place)
    return np.s_[x - radius : x + radius + 1, y - radius : y + radius + 1]


def has_hue(light, colour):
    return light.max() > 30 and np.allclose(
        light / light.max(), np.divide(colour, max(colour)), atol=0.1
    )


def corridor(width, height):
    """The start and the exit in opposite corners of an open floor."""
    rows = [f"#{'.' * (width - 2)}#" for _ in range(height - 2)]
    rows[0] = "#Sgmw" + rows[0][5:]
    rows[-1] = rows[-1][:-2] + "E#"
    return level_from("\n".join(["#" * width, *rows, "#" * width]))
