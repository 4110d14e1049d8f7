import numpy as np


def split(room, cell):
    """The other timeline keeps a copy of the key, if it is carried now."""
    room["kept_key"] = room.has("key")
    room["timeline"] = np.where(cell, room["timelines"], room["timeline"])
    room.say(True, "split")
