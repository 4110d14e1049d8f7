"""Oxygen, pressure and flooding."""

import numpy as np

from tabula_rasa.sim.arrays import Bools, Ints
from tabula_rasa.sim.escape import Room

FULL_OXYGEN, LOW_OXYGEN = 100, 20
WADING_OXYGEN = 3  # for a step in flood water; any other takes 1
LAST_SAFE_ROW = 10
FLOOD_MS = 1500  # for the water to spread by one cell


def before_move(room: Room, target: Bools) -> Bools:
    """Pressure refuses a step into the deep."""
    too_deep = target & overlay(room)
    room.say(room.any(too_deep), "pressure")
    return target & ~too_deep


def after_move(room: Room) -> None:
    """Each step takes oxygen, and each that leaves none costs a life."""
    is_wading = room.any(room.here & room.cells("water"))
    left = np.maximum(room["oxygen"] - np.where(is_wading, WADING_OXYGEN, 1), 0)
    room.say((room["oxygen"] > LOW_OXYGEN) & (left <= LOW_OXYGEN), "low_oxygen")
    room.hurt(left == 0, "no_oxygen")
    room["oxygen"] = left


def on_tick(room: Room, milliseconds: Ints) -> None:
    """While any breach is open, water spreads from it and from all other water."""
    can_spread = room.any(flood_edge(room))
    # With nowhere to spread the timer rests, so that waiting gives the solver no new states.
    spreads, room["since_flood"] = np.divmod(
        (room["since_flood"] + milliseconds) * can_spread, FLOOD_MS
    )
    for done in range(spreads.max()):
        room.set_tile(flood_edge(room) & (spreads > done), "water")


def overlay(room: Room) -> Bools:
    """The cells that are too deep for now."""
    grid: Bools = room.inside & (room.y > LAST_SAFE_ROW) & ~room.has("dive-suit")
    return grid


def gauges(room: Room) -> dict[str, tuple[Ints, int]]:
    return {"Oxygen": (room["oxygen"], FULL_OXYGEN)}


def drain(room: Room, pump: Bools) -> None:
    water = room.cells("water")
    pool = room.flood(room.beside(pump) & water, water)
    is_wet, is_fed = room.any(pool), room.any(pool & room.beside(room.cells("hull-breach")))
    room.set_tile(pool & ~is_fed, "floor")
    room.say(is_wet & ~is_fed, "drained")
    room.say(is_fed, "still_leaking")
    room.say(~is_wet, "dry")


def flood_edge(room: Room) -> Bools:
    is_leaking = room.any(room.cells("hull-breach"))
    return room.beside(room.cells("hull-breach", "water")) & room.cells("floor") & is_leaking
