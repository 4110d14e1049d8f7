MOVES_TO_SPREAD = 3


def after_move(room):
    """Every third move, mould grows over the bare floor beside it, but not under the player."""
    room["moves"] = (room["moves"] + 1) % MOVES_TO_SPREAD
    edge = room.beside(room.cells("mould")) & room.cells("floor") & ~room.here & ~room.lying()
    room.set_tile(edge & (room["moves"] == 0), "mould")


def write_up(room, cell):
    is_finished = room["research"] == 2
    room.give(is_finished, "formula")
    room.say(is_finished, "formula")
