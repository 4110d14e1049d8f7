def overlay(room):
    """Guards see four cells ahead, but not into or beside shadows, nor anyone in a cloak."""
    watched = room.sight_lines(room.cells("guard"), room["direction"], 4, room.cells("wall"))
    return watched & ~room.near(room.cells("shadow"), 1) & ~room.has("cloak")


def after_move(room):
    room.hurt(room.any(overlay(room) & room.here), "seen")
