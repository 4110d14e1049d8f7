"""The solver's verdicts, held against a plain exhaustive search, and what else it reports."""

import json
from collections import Counter

import pytest

from support.random_rooms import can_be_won, random_room
from support.rooms_escape import Play, room
from tabula_rasa import cli, levels, sim
from tabula_rasa.sim.escape import solver

OPEN_CAR = {"E": {"type": "car", "config": {"needsKey": False}}}
# One rope, two waters: the pond is the wrong one.
POND = "~rS.w~kE"


def assert_wins(level, solution, folder):
    replay = sim.Replay(solver.record(level, solution, folder))
    replay.verify(levels.of_replay(replay))
    assert (replay.outcome, replay.seed) == ("won", solution.seed)


def test_no_verdict_on_small_random_rooms_contradicts_exhaustive_search(tmp_path):
    verdicts = Counter()
    for seed in range(60):
        level = random_room(seed, 4, 3)
        solution, truth = solver.solve(level), can_be_won(level, 1500)
        if truth is not None:
            assert solution.verdict == ("solved" if truth else "impossible"), seed
            verdicts[solution.verdict] += 1
        if solution.verdict == "solved":
            assert_wins(level, solution, tmp_path)
    assert min(verdicts["solved"], verdicts["impossible"]) > 10


def test_a_room_dense_with_trees_is_solved(tmp_path):
    rows = ["T" * 20] * 15
    rows[0], rows[7], rows[14] = "Sa" + "T" * 17 + "k", "r" + "T" * 19, "T" * 15 + "~~~~E"
    rows[13] = "T" * 15 + "~" * 5
    level = room(" ".join(rows), inventoryCapacity=3)
    assert_wins(level, solver.solve(level), tmp_path)


def test_a_small_rooms_solution_is_the_shortest_and_is_the_same_each_time():
    level = room("k.S..E")
    assert solver.solve(level) == solver.solve(level)
    assert len(solver.solve(level).actions) == 8


def test_a_bag_of_one_is_juggled():
    assert solver.solve(room("kSaTTE", inventoryCapacity=1)).verdict == "solved"


@pytest.mark.parametrize(
    ("picture", "mission"),
    [
        ("ES.Tk", {"type": "collect", "targetId": "key"}),
        ("SbE .^.", {"type": "extinguish"}),
        ("ES*F", {"type": "rescue"}),
        ("ESrB.", {"type": "reach", "targetId": "4,0"}),
    ],
)
def test_the_mission_that_blocks_is_named_without_a_search(picture, mission):
    missions = [{"type": "reach", "targetId": "1,0"}, mission | {"description": "Do it"}]
    solution = solver.solve(room(picture, missions=missions, legend=OPEN_CAR))
    assert (solution.verdict, solution.blocking_mission, solution.tried) == ("impossible", 1, 0)
    assert solution.reason.startswith('"Do it" cannot be done')


def test_what_runs_out_is_found_by_an_exhausted_search():
    solution = solver.solve(room("SnBBE", legend=OPEN_CAR))
    assert (solution.verdict, solution.blocking_mission) == ("impossible", 0)
    assert "any order of moves" in solution.reason


def test_a_search_that_runs_out_of_budget_proves_nothing():
    solution = solver.solve(room("SanTTTT TTTTTTT TTTTT^^ TTTTBBE", legend=OPEN_CAR), budget=3000)
    assert solution.verdict == "unknown"


def test_it_goes_on_from_the_middle_of_a_game():
    play = Play(POND).go("LPRRRP")
    for action in solver.solve_from(play.match.world, play.match.state).actions:
        play.act(action)
    assert play.outcome == "won"


def test_a_soft_lock_is_reported_with_the_way_into_it():
    level = room(POND)
    (lock,) = solver.review(level, solver.solve(level)).soft_locks
    assert (lock.words, lock.cell) == ("Build raft", (0, 0))
    play = Play(POND)
    for action in lock.actions:
        play.act(action)
    assert (play.outcome, play.tile(0, 0), play.bag) == ("playing", "raft", [])


def test_a_room_without_traps_has_none_and_its_spare_items_are_named():
    level = room("nbS.kE .aT...")
    assert solver.review(level, solver.solve(level)) == solver.Review(
        (), ("axe", "bucket", "knife")
    )


def test_the_command_gives_verdicts_as_words_and_as_json(tmp_path, capsys):
    levels.save(room(POND, name="Pond"), tmp_path / "pond.json")
    levels.save(room("STE"), tmp_path / "shut.json")
    assert cli.main(["solve", str(tmp_path / "pond.json"), "--record", str(tmp_path / "out")]) == 0
    assert "Soft lock: Build raft at 0,0" in capsys.readouterr().out
    assert sim.Replay(tmp_path / "out" / "pond-solved.replay").outcome == "won"

    assert cli.main(["solve", str(tmp_path / "shut.json"), "--json"]) == 1
    result = json.loads(capsys.readouterr().out)
    assert (result["verdict"], result["blocking_mission"]) == ("impossible", "Escape by the car")
    assert cli.main(["solve", "escape/forest-1", str(tmp_path / "shut.json"), "--json"]) == 1
    results = json.loads(capsys.readouterr().out)["results"]
    assert [result["verdict"] for result in results] == ["solved", "impossible"]
    assert cli.main(["solve", "stealth/1"]) == 1
    assert "only escape rooms" in capsys.readouterr().err


def test_a_soft_lock_is_proven_in_a_room_too_hard_to_solve_again():
    level = levels.load("escape/mansion-3")
    locks = solver.review(level, solver.solve(level), budget=600).soft_locks
    assert ("Open Gate", (2, 4)) in [(lock.words, lock.cell) for lock in locks]
