"""What the stealth game sounds like."""

from collections.abc import Callable, Mapping, Set

from ...sim import Events, Scene
from ...sim.arrays import Floats
from ..painter import Cue

SOUNDS: Mapping[str, Callable[[], Floats]] = {}


def cues(before: Scene, scene: Scene, events: Events, people: Set[int]) -> list[Cue]:
    return []
