"""The `tactical` observation."""

import numpy as np
import pytest

from support.scenario import level_from, open_floor, scenario, spider, wander
from tabula_rasa import levels, sim
from tabula_rasa.agents.stealth.senses import TACTICAL
from tabula_rasa.sim import Move, batch

BEND = """
    #######
    #S...g#
    ####.m#
    ####.w#
    ####E##
"""


def perceived(game, seat=0, own=(0, 1, 2, 3)):
    """By field name, and the game's move for each choice."""
    seats = np.isin(np.arange(4), own)[:, None]
    world, state = game.match.world, game.match.state
    memory = vars(game).get("memory") or TACTICAL.start(state)
    percept = TACTICAL.perceive(world, state, seats, np.array([seat]), memory)
    game.memory = percept.memory
    values = zip(TACTICAL.fields, percept.observations[0].tolist(), strict=True)
    return {field.name: value for field, value in values}, percept.meanings[0]


@pytest.fixture(scope="module")
def played():
    chosen = [levels.load("stealth/5"), levels.generate(3, size=10, robots=9), level_from("S...E")]
    setups = [sim.Setup(level, players) for level in range(3) for players in (1, 2, 3, 4)]
    match = sim.Match(chosen, setups, range(len(setups)))
    return match.world, wander(match, 600)[::40]


def everyone(world, state):
    seats = np.arange(4)[:, None] < state.team_size
    me, memory = np.flatnonzero(seats), TACTICAL.start(state)
    return TACTICAL.perceive(world, state, seats, me, memory), seats.nonzero()[1]


def test_every_field_keeps_to_its_range(played):
    world, states = played
    low, high = np.array([(field.low, field.high) for field in TACTICAL.fields]).T
    for state in states:
        percept, _ = everyone(world, state)
        assert ((low - 1e-6 <= percept.observations) & (percept.observations <= high + 1e-6)).all()
        assert (np.sort(percept.meanings) == np.arange(9)).all()


def test_a_game_looks_the_same_alone_as_in_a_batch(played):
    world, states = played
    percept, game_of_row = everyone(world, states[-1])
    for game in range(states[-1].games):
        alone, _ = everyone(world, batch.take(states[-1], [game]))
        assert (alone.observations == percept.observations[game_of_row == game]).all()


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_the_exit_is_up_and_then_right_however_the_map_is_turned(turns, is_mirrored):
    tiles = np.rot90(np.array([list(row) for row in BEND.split()]), turns)
    picture = "\n".join("".join(row[::-1] if is_mirrored else row) for row in tiles)
    game = scenario(picture)
    seen, meanings = perceived(game)
    assert (seen["exit.way.up"], seen["exit.ahead.x.4"], seen["exit.ahead.y.4"]) == (1, 0.25, -0.75)
    game.hold(meanings[Move.UP], seconds=1)
    assert game.potential > scenario(picture).potential


def test_a_teammate_whom_the_policy_does_not_play_is_a_stranger():
    game = open_floor(mates=[(25, 0)])
    among_its_own, beside_a_person = (perceived(game, 1, own)[0] for own in ([0, 1], [1]))
    for name in "team.strangers", "holder.stranger", "mate.stranger.0":
        assert (among_its_own[name], beside_a_person[name]) == (0, 1)
    assert beside_a_person["mate.in_reach.0"] == beside_a_person["mate.has_baby.0"] == 1


def test_a_stranger_who_walked_up_and_stopped_is_remembered_until_it_moves():
    game = open_floor(mates=[(121, 0)])

    def after(*moves, decisions=1):
        for _ in range(decisions):
            game.hold(*moves, ticks=4)
            seen, _ = perceived(game, 1, own=[1])
        return seen

    seen = after(Move.RIGHT, decisions=6)
    assert (seen["mate.approach.0"], seen["caller.near"]) == (pytest.approx(0.6), 0)
    after()
    seen = after(Move.STAY, Move.DOWN, decisions=3)
    assert seen["caller.stopped_near"] == pytest.approx(1 - 25 / 48, abs=0.02)
    assert seen["caller.approach"] == pytest.approx(0.6)
    assert seen["caller.aim"] == seen["caller.found_me_standing"] == seen["caller.has_baby"] == 1
    assert (seen["caller.in_reach"], after(Move.LEFT)["caller.near"]) == (0, 0)


def test_the_nearest_robot_comes_first():
    seen, _ = perceived(open_floor(spider(400, 0), spider(140, 0, Move.RIGHT)))
    assert (seen["robot.in_range.0"], seen["robot.in_range.1"]) == (1, 0)
    assert (seen["robot.faces_me.0"], seen["robot.kind.spider.2"]) == (-1, 0)


def test_walking_into_a_wall_is_felt():
    game = scenario(BEND)
    game.hold(Move.UP, ticks=2)
    assert perceived(game)[0]["self.stuck"] == 0
    game.hold(Move.UP, seconds=1)
    assert perceived(game)[0]["self.stuck"] == 1
