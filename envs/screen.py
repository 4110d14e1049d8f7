"""The render modes. pygame is imported only when something is first drawn."""

from typing import Any

from gymnasium import logger

from ..sim import AnyGame, Events, Scene, UserError
from ..sim.errors import unknown

MODES = ["human", "rgb_array", "ansi"]
METADATA: dict[str, Any] = {"render_modes": MODES, "render_fps": 10}
FRAME_SIZE = 512, 512


class Screen:
    def __init__(self, game: AnyGame, mode: str | None, action_repeat: int) -> None:
        if mode is not None and mode not in MODES:
            raise UserError(unknown("render_mode", mode, MODES))
        self.mode = mode
        self.fps = game.ticks_per_second / action_repeat
        self._game = game.name
        self._devices: dict[int, Any] = {}  # by slot, since effects outlast a step

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens its own window."""
        return {**vars(self), "_devices": {}}

    def draw(self, slot: int, scene: Scene, events: Events, level: str, seats: list[str]) -> Any:
        if self.mode is None:
            logger.warn("nothing is drawn without a render_mode; give one to the constructor")
            return None
        from .. import render  # noqa: PLC0415

        if self.mode == "ansi":
            return render.painters[self._game].as_text(scene)
        caption = render.Caption(level, seats)
        if self.mode == "rgb_array":
            if slot not in self._devices:
                self._devices[slot] = render.Camera(self._game, FRAME_SIZE)
            return self._devices[slot].frame(scene, events, caption)
        if slot not in self._devices:
            self._devices[slot] = render.Monitor(self._game, self.fps)
        return self._devices[slot].show(scene, events, caption)

    def close(self) -> None:
        devices, self._devices = self._devices, {}
        if self.mode == "human":
            for monitor in devices.values():
                monitor.close()
