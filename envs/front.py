"""What every front offers beyond its library's interface."""

from copy import deepcopy
from typing import Any

from gymnasium.spaces import Box, Discrete

from ..sim import Events, Match, UserError
from .engine import Engine, EnvSnapshot
from .options import Levels, Options
from .screen import METADATA


class Front:
    def __init__(self, level: Levels, games: int, options: Options) -> None:
        self._engine = Engine(level, games, options)
        self.render_mode = self._engine.screen.mode
        self.metadata: dict[str, Any] = {
            **deepcopy(METADATA),
            "render_fps": self._engine.screen.fps,
        }

    @property
    def observation_names(self) -> list[str]:
        """The name of each entry along an observation's last axis."""
        return list(self._engine.observer.names)

    @property
    def events(self) -> Events:
        """What happened in the last step."""
        return self._engine.events

    @property
    def match(self) -> Match:
        """The games underneath, to read: their state, scenes and hashes."""
        return self._engine.match

    def snapshot(self) -> EnvSnapshot:
        """This moment, bots' memory and the seeds to come included, for `restore`."""
        return self._engine.snapshot()

    def close(self) -> None:
        """Finish any replay files and close any window."""
        self._engine.close()

    def _seat_spaces(self) -> tuple[Box, Discrete[Any]]:
        """New observation and action spaces for one seat."""
        return deepcopy(self._engine.observer.space), Discrete(self._engine.game.action_count)

    def _show(self) -> None:
        if self.render_mode == "human":
            self._engine.render()

    def _require_episode(self) -> None:
        if self.match.state.outcome[0]:
            raise UserError("the episode is over; call reset()")

    def _require_one_learner(self) -> None:
        if self._engine.seating.learner_count != 1:
            raise UserError(
                "teammates leaves several seats to learn, and this environment has one; "
                "use parallel_env, vector_env or sb3_env"
            )
