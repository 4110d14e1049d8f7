import numpy as np


def on_load(room):
    """The altar's menace is the number of monsters, and each one's strength. One has the gem."""
    menace = room.count(room["menace"] * room.cells("altar"))
    lairs = room.pick(room.cells("floor") & ~room.near(room.here, 1), "lairs", menace)
    room.set_tile(lairs, "monster")
    room["strength"] = np.where(lairs, menace, room["strength"])
    room.set_item(room.pick(lairs, "loot"), "gem")


def after_move(room):
    fought = room.here & room.cells("monster")
    room.hurt(room.any(fought), "bitten", room.count(room["strength"] * fought))
    room.set_tile(fought, "floor")
