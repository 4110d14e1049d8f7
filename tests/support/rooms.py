"""Levels for driving the viewer."""

from dataclasses import replace

from support.scenario import OPEN_FLOOR, level_from

SHORT = level_from("#####\n#SE.#\n#gmw#\n#####")
TWO_SHORT = [replace(SHORT, name="First"), replace(SHORT, name="Second")]
FLOOR = [level_from(OPEN_FLOOR, extra="[rules]\nblock_distance = 0")]
