"""The games that every shared test runs on."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from support import thin_ice
from support.dwellings import den_of
from support.rooms_escape import room
from tabula_rasa import levels, sim


@dataclass(frozen=True)
class Case:
    levels: list
    setups: list  # as unlike each other as the game allows
    bots: list
    ticks: int  # enough for some games to end, and for others not to

    @property
    def game(self):
        return sim.games[self.levels[0].game]

    def match(self, games=12, seats=(), **options):
        setups = [self.setups[game % len(self.setups)] for game in range(games)]
        return sim.Match(self.levels, setups, range(100, 100 + games), seats, **options)

    def alone(self, game, seats=(), **options):
        """One game of `match`, in a world that holds only its level."""
        setup = self.setups[game % len(self.setups)]
        single = replace(setup, level=0)
        return sim.Match([self.levels[setup.level]], [single], [100 + game], seats, **options)

    def actions(self, games=12):
        """(ticks, seats, games). Each is held for a while, so that players get somewhere."""
        shape = self.ticks // self.game.action_repeat**2 + 1, self.game.seats, games
        drawn = np.random.default_rng(5).integers(self.game.action_count, size=shape)
        return drawn.repeat(self.game.action_repeat**2, axis=0)[: self.ticks]


STEALTH = Case(
    [levels.load(f"stealth/{number}") for number in (1, 6, 3)],
    [
        sim.Setup(0, 1, rules={"hearts": 1, "calm_max": 10}),
        sim.Setup(1, 4),
        sim.Setup(2, 3, rules={"spider_speed": 250, "calm_max": 20}),
        sim.Setup(0, 4, rules={"hearts": 1, "calm_drain": 90}),
        sim.Setup(1, 2),
    ],
    ["random", "rush", "novice", "expert"],
    ticks=320,
)
THIN_ICE = Case(thin_ice.PONDS, [sim.Setup(level) for level in range(3)], ["random"], ticks=9)

ESCAPE = Case(
    [
        room("aS.b~~ rwTn~= ^B*sFk ....kE", missions=[{"type": "rescue"}, {"type": "escape"}]),
        levels.load("escape/forest-1"),
        room(".^. ^S^ .^E"),
    ],
    [
        sim.Setup(0),
        sim.Setup(1, rules={"sight": 3}),
        sim.Setup(1),
        sim.Setup(0, rules={"capacity": 1}),
        sim.Setup(2, rules={"lives": 1}),
    ],
    ["random"],
    ticks=40,
)

GUILD = Case(
    [
        den_of("slime", "kobold", "bat", "gnoll", tier=5, strength=30),
        den_of("phoenix", "balron", "waheela", "dragon", "howler", "ratman", "flayer"),
        den_of(boss="gorgon"),
    ],
    [
        sim.Setup(0, rules={"attack": 60, "weapon": 2}),
        sim.Setup(1, rules={"health": 5000}, carried={"bag": {"Bat Fang": 99, "Yew Bow": 1}}),
        sim.Setup(2, rules={"weapon": 1}),
        sim.Setup(1, rules={"health": 1}, carried={"gear": []}),
        sim.Setup(0, rules={"weapon": 1, "strength": 50}),
    ],
    ["average"],
    ticks=120,
)

on_every_game = pytest.mark.parametrize(
    "case", [STEALTH, ESCAPE, GUILD, THIN_ICE], ids=["stealth", "escape", "guild", "thin_ice"]
)


def hashes(match):
    return [match.state_hash(game) for game in range(match.state.games)]


def play_out(match):
    while not match.is_over.all():
        match.advance(ticks=10)
