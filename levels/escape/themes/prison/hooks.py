"""Cameras that watch and turn, and the switches for them and for the lasers."""

import numpy as np

from tabula_rasa.sim.arrays import Bools, Ints
from tabula_rasa.sim.escape import Room

TURN_MS = 3000
OPAQUE = ("wall", "cracked-wall", "crate", "door_locked")


def after_move(room: Room) -> None:
    """A step in sight costs one life, however many cameras see it."""
    room.hurt(is_seen(room), "spotted")


def turning(room: Room) -> Bools:
    cameras: Bools = switched_on(room, "camera") & (room["rotating"] == 1)
    return cameras


def on_tick(room: Room, milliseconds: Ints) -> None:
    """Rotating cameras turn clockwise together, and catch whoever they turn towards."""
    rotating = turning(room)
    # With nothing to turn the timer rests, so that waiting gives the solver no new states.
    turns, room["since_turn"] = np.divmod(
        (room["since_turn"] + milliseconds) * room.any(rotating), TURN_MS
    )
    if turns.any():
        was_seen = is_seen(room)
        room["direction"] = (room["direction"] + rotating * turns) % 4
        room.hurt(is_seen(room) & ~was_seen, "spotted")


def overlay(room: Room) -> Bools:
    """The cells that cameras see."""
    cameras = switched_on(room, "camera")
    return room.sight_lines(cameras, room["direction"], room["range"], room.cells(*OPAQUE))


def gauges(room: Room) -> dict[str, tuple[Ints, Ints]]:
    return {"Camera turn": (room["since_turn"] * 100 // TURN_MS, 100 * room.any(turning(room)))}


def switch_camera(room: Room, panel: Bools) -> None:
    camera = room.linked(panel, "controlsCamera") & room.cells("camera")
    switch(room, camera, "camera_on", "camera_off")


def switch_lasers(room: Room, breaker: Bools) -> None:
    lasers = room.cells("laser_grid")
    row = room.flood(room.linked(breaker, "controlsLaser") & lasers, lasers)
    switch(room, row, "lasers_on", "lasers_off")


def switch(room: Room, devices: Bools, on_message: str, off_message: str) -> None:
    room["active"] = room["active"] ^ devices
    is_linked, is_on = room.any(devices), room.any(devices & (room["active"] == 1))
    room.say(is_on, on_message)
    room.say(is_linked & ~is_on, off_message)
    room.say(~is_linked, "unlinked")


def switched_on(room: Room, tile: str) -> Bools:
    grid: Bools = room.cells(tile) & (room["active"] == 1)
    return grid


def is_seen(room: Room) -> Bools:
    return room.any(overlay(room) & room.here)
