"""What the data files cannot say. Delete this file if the theme needs no code.

The hooks are on_load(room), before_move(room, target), after_move(room), on_tick(room, ms),
overlay(room) and gauges(room). Each runs for many games at once, so in the place of `if`, give a
condition to the room's methods, and combine conditions with &, | and ~.
"""


def after_move(room):
    """Each step with a lit lantern burns oil, and without oil it goes out."""
    is_lit = room.has("lantern:lit")
    room["oil"] -= is_lit
    burns_out = is_lit & (room["oil"] <= 0)
    room.take(burns_out, "lantern:lit")
    room.give(burns_out, "lantern:dark")
    room.say(burns_out, "burnt-out")


def gauges(room):
    """Bars on the screen, by title: each one's reading, and its most."""
    return {"Oil": (room["oil"] * room.has("lantern:lit"), 12)}
