"""PettingZoo's `ParallelEnv` and `AECEnv`: every learning seat of one game.

A downed player stays in `agents`, since it can be revived. Everyone ends together.
"""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv as BaseParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec_wrapper
from pettingzoo.utils.env import AECIterable

from ..sim import Events, Match, UserError
from ..sim.arrays import Floats, Ints
from .engine import EnvSnapshot
from .front import Front
from .observers import VectorObserver
from .options import DEFAULT_LEVEL, Levels, Options

Infos = dict[str, dict[str, Any]]

_AEC_SETTINGS = ("env", "metadata", "render_mode", "possible_agents", "state_space")


class ParallelEnv(Front, BaseParallelEnv[str, Any, Any]):
    def __init__(
        self,
        level: Levels = DEFAULT_LEVEL,
        *,
        max_cycles: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        Front.__init__(self, level, 1, options)
        engine = self._engine
        self.metadata["name"] = f"tabula_rasa_{engine.game.name}_v0"
        self.max_cycles = options.get("max_episode_steps") if max_cycles is None else max_cycles
        self.possible_agents = engine.seating.agent_names
        self.agents = []
        self._spaces = {agent: self._seat_spaces() for agent in self.possible_agents}
        seat = VectorObserver(engine.game).space
        low, high = np.tile([seat.low, seat.high], engine.seating.players)
        self.state_space = Box(low, high)

    @property
    def max_cycles(self) -> int | None:
        """PettingZoo's name for `max_episode_steps`."""
        return self._max_cycles

    @max_cycles.setter
    def max_cycles(self, steps: int | None) -> None:
        self._engine.limit_steps(steps)
        self._max_cycles = steps

    def observation_space(self, agent: str) -> Box:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> Discrete[Any]:
        return self._spaces[agent][1]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Ints], Infos]:
        self._engine.reset(self._engine.everyone, [seed], [options])
        return self._moment()

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Ints], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        self._require_episode()
        agents = self.possible_agents
        try:
            chosen = [actions[agent] for agent in agents]
        except (LookupError, TypeError):
            chosen = []
        if not chosen or len(actions) != len(agents):
            raise UserError(f"expected a dict with one action for each of {agents}, not {actions}")
        rewards = self._engine.step(chosen, (len(agents),))
        terminated, truncated = self._engine.endings()
        observations, infos = self._moment()
        return (
            observations,
            dict(zip(agents, rewards[0].tolist(), strict=True)),
            dict.fromkeys(agents, terminated.item()),
            dict.fromkeys(agents, truncated.item()),
            infos,
        )

    def restore(self, snapshot: EnvSnapshot) -> tuple[dict[str, Ints], Infos]:
        """Go back to a snapshot, and give what `reset` gives."""
        self._engine.restore(snapshot)
        return self._moment()

    def state(self) -> Floats:
        """Every seat's vector observation, end to end."""
        state: Floats = self._engine.global_state()[0]
        return state

    def render(self) -> Any:
        return self._engine.render()

    def _moment(self) -> tuple[dict[str, Ints], Infos]:
        self._show()
        agents = self.possible_agents
        self.agents = [] if self.match.state.outcome[0] else list(agents)
        return (
            dict(zip(agents, self._engine.observe()[0], strict=True)),
            dict(zip(agents, self._engine.infos(), strict=True)),
        )


@dataclass(frozen=True, eq=False)
class AecSnapshot:
    game: EnvSnapshot
    turn: dict[str, Any]  # whose turn it is, and the actions gathered so far


class AecEnv(parallel_to_aec_wrapper[str, Any, Any]):
    """Agents choose in turn, and the game steps when the last has chosen."""

    env: ParallelEnv

    def __init__(
        self,
        level: Levels = DEFAULT_LEVEL,
        *,
        max_cycles: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(ParallelEnv(level, max_cycles=max_cycles, **options))

    @property
    def observation_names(self) -> list[str]:
        return self.env.observation_names

    @property
    def events(self) -> Events:
        return self.env.events

    @property
    def match(self) -> Match:
        return self.env.match

    @property
    def max_cycles(self) -> int | None:
        return self.env.max_cycles

    @max_cycles.setter
    def max_cycles(self, steps: int | None) -> None:
        self.env.max_cycles = steps

    def step(self, action: Any) -> None:
        """A bad action is refused at its own turn, and changes nothing."""
        if not getattr(self, "agents", None):
            raise UserError("there is no episode under way; call reset()")
        if self.env.agents:
            self.match.game.checked_actions(action, ())
        elif action is not None:
            raise UserError(
                f"the episode is over, so each agent's last action is None, not {action}"
            )
        super().step(action)

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[str, Any, Any]:
        if not hasattr(self, "agents"):
            raise UserError("call reset() first")
        return super().agent_iter(max_iter)

    def observe(self, agent: str) -> Any:
        return self._observations[agent].copy()

    def snapshot(self) -> AecSnapshot:
        """This moment, also in mid-cycle, for `restore`."""
        turn = {name: value for name, value in vars(self).items() if name not in _AEC_SETTINGS}
        return AecSnapshot(self.env.snapshot(), deepcopy(turn))

    def restore(self, snapshot: AecSnapshot) -> None:
        """Go back to a snapshot. `last` then gives what it gave at that moment."""
        if not isinstance(snapshot, AecSnapshot):
            raise UserError("restore needs a snapshot of an AEC environment")
        self.env.restore(snapshot.game)
        vars(self).pop("_skip_agent_selection", None)  # PettingZoo adds it when an episode ends
        vars(self).update(deepcopy(snapshot.turn))
