"""What every game promises: purity, and a course that only its own inputs decide."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from support.cases import hashes, on_every_game
from tabula_rasa import sim
from tabula_rasa.sim import batch

pytestmark = on_every_game


def freeze(thing, seen):
    """Make every array that `thing` holds read-only, so that a write raises."""
    if isinstance(thing, np.ndarray):
        thing.flags.writeable = False
    elif id(thing) not in seen and hasattr(thing, "__dict__"):
        seen.add(id(thing))
        for part in vars(thing).values():
            freeze(part, seen)


def history(match, actions):
    """Every game's hash after each tick, and all events."""
    course, events = [], []
    for joint in actions:
        events.append(match.advance(joint))
        course.append(hashes(match))
    return np.array(course), sim.events.join_events(events)


def test_no_function_of_a_game_changes_its_arguments(case):
    match, game = case.match(), case.game
    world, state, seats = match.world, match.state, np.zeros((1, 12), np.intp)
    freeze(world, set())
    for actions in case.actions():
        freeze(state, set())
        actions.flags.writeable = False
        before = pickle.dumps(batch.named_arrays(state))
        after, _ = game.step(world, state, actions)
        game.observe(world, state, seats), game.potential(world, state), game.scene(world, state)
        assert pickle.dumps(batch.named_arrays(state)) == before
        state = after


def test_a_game_goes_the_same_alone_as_in_any_slot_of_a_mixed_batch(case):
    actions = case.actions()
    course, events = history(case.match(), actions)
    assert len(set(course[-1])) == 12
    for game in (0, 1, 2, 8, 9):
        own_course, own_events = history(case.alone(game), actions[:, :, game, None])
        assert own_course[:, 0].tolist() == course[:, game].tolist()
        assert own_events.table[1:].tolist() == events.where(events.game == game).table[1:].tolist()


def test_a_batch_large_enough_for_every_speed_trick_plays_as_a_small_one(case):
    small, large = case.match(15), case.match(1500)
    for actions in case.actions(1500):
        small.advance(actions[:, :15])
        large.advance(actions)
    assert [large.state_hash(game) for game in range(15)] == hashes(small)
    seats = np.arange(case.game.seats)[:, None] % large.state.team_size
    seen = case.game.observe(large.world, large.state, seats)
    assert np.array_equal(seen[:15], case.game.observe(small.world, small.state, seats[:, :15]))


def test_a_game_goes_the_same_after_a_snapshot(case):
    match, actions = case.match(seats=[None, *case.bots[1:]]), case.actions()
    history(match, actions[: case.ticks // 3])
    snapshot = match.snapshot()
    first, _ = history(match, actions[case.ticks // 3 :])
    match.restore(snapshot)
    assert np.array_equal(history(match, actions[case.ticks // 3 :])[0], first)


def test_a_game_goes_the_same_in_another_process_from_its_seed_or_a_snapshot(case, tmp_path):
    match = case.match(seats=case.bots)
    match.advance(ticks=case.ticks // 2)
    (tmp_path / "snapshot").write_bytes(pickle.dumps(match.snapshot()))
    match.advance(ticks=case.ticks // 2)
    script = f"""
import pathlib, pickle
from support import cases
case = cases.{case.game.name.upper()}
fresh, restored = case.match(seats=case.bots), case.match(seats=case.bots)
fresh.advance(ticks=case.ticks // 2 * 2)
restored.restore(pickle.loads(pathlib.Path("snapshot").read_bytes()))
restored.advance(ticks=case.ticks // 2)
print(*cases.hashes(fresh), *cases.hashes(restored))
"""
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(__file__).parents[1])}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed.decode().split() == hashes(match) * 2


def test_a_finished_game_stands_still_and_logs_nothing(case):
    match = case.match()
    course, events = history(match, case.actions())
    assert 0 < match.is_over.sum() < 12
    for game in np.flatnonzero(match.is_over):
        last_tick = match.state.tick[game]
        assert len(set(course[last_tick - 1 :, game])) == 1
        assert events.tick[events.game == game].max() <= last_tick


def test_every_array_ends_in_the_games_axis_and_keeps_its_type(case):
    def forms(state):
        return {name: (a.dtype, a.shape) for name, a in batch.named_arrays(state).items()}

    match = case.match(17)
    opening = forms(match.state)
    assert all(dtype.kind in "iub" and shape[-1] == 17 for dtype, shape in opening.values())
    history(match, case.actions(17))
    assert forms(match.state) == opening


def test_a_scene_is_integers_whose_shapes_hold_and_owe_nothing_to_the_batch(case):
    match, alone = case.match(), case.alone(2)
    shapes = {name: array.shape for name, array in match.scene(2).items()}
    history(match, case.actions())
    history(alone, case.actions()[:, :, 2:3])
    for name, array in match.scene(2).items():
        assert (array.dtype, array.shape) == (np.int32, shapes[name])
        assert np.array_equal(array, alone.scene()[name])


def test_observations_and_potentials_keep_to_their_ranges(case):
    match, game = case.match(), case.game
    low, high = np.array([(field.low, field.high) for field in game.observation_fields]).T
    for actions in case.actions():
        match.advance(actions)
        seen = game.observe(match.world, match.state, match.state.team_size[None] - 1)
        potential = game.potential(match.world, match.state)
        assert ((low <= seen) & (seen <= high)).all()
        assert ((potential >= 0) & (potential <= 1.01)).all()


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "7"])
def test_a_bad_seed_is_refused(case, seed):
    with pytest.raises(sim.UserError, match="a seed is a whole number"):
        sim.Match(case.levels, case.setups[:1], [seed])


def test_what_a_game_cannot_carry_is_refused(case):
    with pytest.raises(sim.UserError, match="carried: "):
        sim.Match(case.levels, [sim.Setup(carried={"piano": 1})], [0])
