"""A moment as plain text: the map, one character a tile, and the HUD's facts below it."""

from ...sim import Scene
from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.stealth import Item, Mode
from ...sim.stealth.level import EXIT, FLOOR, WALL
from .. import text
from .moment import between

_ROBOT_LETTERS = "szf"  # by kind
_ITEM_LETTERS = "gmwb"  # by item
_LANTERN = "*"


def describe(scene: Scene) -> str:
    """Of several things in a tile, the later in `marks` shows: the holder before all."""
    moment = between(scene, scene, 1)
    team = sorted(moment.players, key=lambda player: player.item == Item.BABY)
    marks = [
        (moment.exit, EXIT),
        *((robot.place, _LANTERN) for robot in moment.robots if robot.is_lantern),
        *((place, _ITEM_LETTERS[item]) for item, place in moment.ground_items.items()),
        *((r.place, _ROBOT_LETTERS[r.kind]) for r in moment.robots if r.mode != Mode.DEAD),
        *((player.place, str(player.seat + 1)) for player in team),
    ]
    tile = int(scene["tile_size"]) / UNITS_PER_PIXEL
    rows = [[WALL if is_wall else FLOOR for is_wall in row] for row in scene["walls"].tolist()]
    for place, letter in marks:
        rows[int(place.y // tile)][int(place.x // tile)] = letter

    items = Item.names()
    facts = [
        f"{text.clock(moment.clock)}  calm {moment.calm:.0%}{'  crying' * moment.is_crying}",
        *(f"{p.seat + 1}: hearts {p.hearts}, holds {items[p.item]}" for p in moment.players),
    ]
    return "\n".join([*map("".join, rows), *facts]) + "\n"
