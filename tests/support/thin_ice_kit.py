"""The least that the editor needs of a game, for Thin Ice."""

import numpy as np

from support.thin_ice import GAME, Pond
from support.thin_ice_painter import ICE, WATER
from tabula_rasa.render.art import Art
from tabula_rasa.render.editor import Kit, Number, Piece, Row, Text, Tool, kits
from tabula_rasa.sim.errors import whole_number

SHORE = Art('<circle r="8" fill="#3a5"/>', 10)
OPEN_WATER = 2  # cells beyond the shore, into which it can be dragged


def drag_shore(pond, stroke):
    pond["width"], pond["height"] = stroke.last[0] + 1, stroke.last[1] + 1


def set_width(pond, width):
    pond["width"] = whole_number("the width", width, 1, 98)


class ThinIceKit(Kit):
    def blank(self):
        return Pond("Pond", 4, 3).document()

    def tools(self, document):
        return [Tool("Shore", SHORE, "s", "Drag the shore", drag_shore)]

    def ground(self, document):
        width, height = document["width"], document["height"]
        colours = np.full((height + OPEN_WATER, width + OPEN_WATER, 3), WATER)
        colours[:height, :width] = ICE
        return colours

    def pieces(self, work):
        return [Piece((work.document["width"] - 1, work.document["height"] - 1), SHORE, "Shore")]

    def forms(self, work):
        rename = work.setter("the name", lambda pond, name: pond.update(name=name))
        width = Number(work.document["width"], work.setter("the width", set_width))
        return {"Pond": [Row("Name", [Text(work.document["name"], rename)]), Row("Width", [width])]}


kits.register(GAME.name, ThinIceKit)
