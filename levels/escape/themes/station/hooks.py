"""Shows how near the blast doors are to having power."""

import numpy as np

from tabula_rasa.sim.arrays import Ints
from tabula_rasa.sim.escape import Room

BLAST_DOOR_POWER = 2  # as `open-blast-door` asks in interactions.toml


def gauges(room: Room) -> dict[str, tuple[Ints, int]]:
    return {"Power": (np.minimum(room["power"], BLAST_DOOR_POWER), BLAST_DOOR_POWER)}
