"""What the camera follows: the baby, the people who stand, and others while they are near."""

from collections import deque
from collections.abc import Set

from pygame import Vector2
from pygame.math import smoothstep

from ...sim import Scene
from ...sim.stealth import Item
from ..framing import Follower
from .moment import place_of
from .viewport import Viewport

MEMORY_TICKS = 120  # long enough for the camera to forget where it began
_NEAR, _FAR = 150, 520  # pixels from the baby, between which a bot's pull on the camera fades


class Following:
    """Keeps the latest scenes, so that it can frame them anew for any size and any people."""

    def __init__(self) -> None:
        self._scenes: deque[Scene] = deque(maxlen=MEMORY_TICKS)
        self._unheeded = 0
        self._camera: Follower | None = None
        self._people: Set[int] = frozenset()

    def see(self, scene: Scene) -> None:
        """The camera cuts, unless this is the tick after the last."""
        if self._scenes and int(scene["tick"]) != self._scenes[-1]["tick"] + 1:
            self._scenes.clear()
        self._scenes.append(scene)
        self._unheeded += 1

    def camera(self, stage: Viewport, size: tuple[int, int], people: Set[int]) -> Follower:
        camera, scenes = self._camera, self._scenes
        is_stale = people != self._people or self._unheeded >= len(scenes)
        if camera is None or camera.size != size or is_stale:
            camera = Follower(size, stage.bounds, stage.tile, _interests(scenes[0], people))
            self._unheeded = len(scenes) - 1
        for back in range(self._unheeded, 0, -1):
            camera.follow(_interests(scenes[-back], people))
        self._camera, self._people, self._unheeded = camera, people, 0
        return camera


def _interests(scene: Scene, people: Set[int]) -> list[Vector2]:
    team = [place_of(*place) for place in scene["player_place"].T.tolist()]
    held = scene["player_item"].tolist()
    if Item.BABY in held:
        baby = team[held.index(Item.BABY)]
    else:
        baby = place_of(*scene["item_place"][:, Item.BABY].tolist())

    def pull(place: Vector2) -> float:
        return smoothstep(1, 0, (place.distance_to(baby) - _NEAR) / (_FAR - _NEAR))

    hearts = scene["player_hearts"].tolist()
    return [
        baby,
        *(
            place if seat in people and hearts[seat] else baby.lerp(place, pull(place))
            for seat, place in enumerate(team)
        ),
    ]
