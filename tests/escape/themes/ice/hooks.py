def before_move(room, target):
    """A step onto ice goes on until the ice ends, or something is in the way."""
    ice, walkable = room.cells("ice"), room.walkable()
    while True:
        further = room.ahead(target & ice) & walkable
        if not further.any():
            return target
        target = further | (target & ~room.any(further))
