"""Thin Ice: a whole game in one file, as unlike the stealth game as a game can be.

It is turn-based, has one seat and action masks, and its grid changes. A skater crosses a pond
to the shore. Ice melts once it is left, and every third turn a random cell melts too. A skater
with nowhere to go is stranded. Shared tests run on it to keep the shared code general.
"""

from dataclasses import dataclass

import numpy as np

from tabula_rasa import levels, sim
from tabula_rasa.sim import random
from tabula_rasa.sim.observations import Block, Layout

SIDES = np.array([[0, 1, 0, -1], [-1, 0, 1, 0]])  # x and y of each action
LAYOUT = Layout(
    Block("ice", ("up", "right", "down", "left")),
    Block("shore", ("x", "y"), full=16, signed=True),
)


class Action(sim.Codes):
    UP, RIGHT, DOWN, LEFT = range(4)


class Outcome(sim.Outcome):
    STRANDED = 3


class Event(sim.Codes):
    MELTED = 0


@dataclass(frozen=True)
class Pond:
    """The skater starts at the top left, and the shore is at the bottom right."""

    name: str
    width: int
    height: int
    game: str = "thin_ice"
    time_limit: float = 20

    def document(self):
        return {"format": 1, **vars(self)}


@dataclass(eq=False)
class State(sim.State):
    ice: np.ndarray  # (rows, columns, games), ringed by water
    skater: np.ndarray  # (2, games), from (1, 1)


class ThinIce(sim.Game):
    name = "thin_ice"
    rules_version = 1
    seats = 1
    ticks_per_second = 2
    action_repeat = 1
    actions = Action
    outcomes = Outcome
    event_kinds = Event
    observation_fields = LAYOUT.fields

    def build(self, levels):
        """The world is each level's shore, (2, levels)."""
        return np.array([[pond.width, pond.height] for pond in levels]).T

    def set_up(self, world, setups, common):
        width, height = world[:, common.level]
        y, x, _ = np.indices((world[1].max() + 2, world[0].max() + 2, 1))
        ice = (x >= 1) & (x <= width) & (y >= 1) & (y <= height)
        return State(**vars(common), ice=ice, skater=np.ones((2, common.games), np.int64))

    def play_tick(self, world, state, actions, log):
        everyone = np.arange(state.games)
        going = everyone[self.action_mask(world, state)[actions[0], 0, everyone]]
        self._melt(state, going, state.skater[:, going], log)
        state.skater[:, going] += SIDES[:, actions[0, going]]

        shore = world[:, state.level]
        luck = random.draw(state.seed, state.tick, "thaw", np.arange(2)[:, None])
        cell = 1 + random.below(luck, shore)
        thaws = everyone[(state.tick % 3 == 0) & (cell != shore).any(axis=0)]
        self._melt(state, thaws, cell[:, thaws], log)

        state.outcome[~self._ice_around(state).any(axis=0)] = Outcome.STRANDED
        state.outcome[(state.skater == shore).all(axis=0)] = Outcome.WON

    def action_mask(self, world, state):
        return self._ice_around(state)[:, None]

    def observe(self, world, state, seats):
        values = {
            "ice": self.action_mask(world, state),
            "shore": (world[:, state.level] - state.skater)[:, None],
        }
        return LAYOUT.assemble(values, len(seats), state.games)

    def potential(self, world, state):
        return state.skater.sum(axis=0) / world[:, state.level].sum(axis=0)

    def scenes(self, world, moments):
        width, height = world[:, moments.level[0]]
        ice = moments.ice[1 : height + 1, 1 : width + 1]
        return {"ice": ice.astype(np.int32), "skater": (moments.skater - 1).astype(np.int32)}

    def present_arrays(self, world, state, game):
        return list(self.scene(world, state, game).values())

    def _ice_around(self, state):
        x, y = state.skater[:, None] + SIDES[:, :, None]
        return state.ice[y, x, np.arange(state.games)]

    def _melt(self, state, games, cells, log):
        state.ice[cells[1], cells[0], games] = False
        log.add(Event.MELTED, games, cells - 1)


def read(document):
    return Pond(**{key: value for key, value in document.items() if key != "format"})


GAME = ThinIce()
PONDS = [Pond("Puddle", 3, 3), Pond("Mill Pond", 6, 4), Pond("Lake", 5, 9)]

sim.games.register(GAME.name, GAME)
levels.readers.register(GAME.name, read)
