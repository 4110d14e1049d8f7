def shake(room, cell):
    """Within three steps, cracked walls fall, and rubble lands on some of the floor."""
    shaken = room.near(cell, 3)
    hit = shaken & room.cells("floor") & ~room.here & room.chance(0.3, "rubble")
    room.set_tile(shaken & room.cells("cracked"), "floor")
    room.set_tile(hit, "rubble")
