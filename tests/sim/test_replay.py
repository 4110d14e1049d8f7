"""Recording, reading and verifying replays."""

import gzip
import json
import pickle
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest

from support.cases import STEALTH, on_every_game, play_out
from tabula_rasa import levels, sim

STORED = sorted((Path(__file__).parents[1] / "stored").glob("*.replay"))


def record(case, folder, game=1, after=0):
    """Record one game of a batch. Gives the file, and the game's scenes by tick."""
    match, path = case.match(seats=[None, *case.bots[1:]]), folder / "game.replay"
    scenes = {}
    for tick, actions in enumerate(case.actions()):
        if tick == after:
            match.record(game, path)
        scenes[int(match.state.tick[game])] = match.scene(game)
        match.advance(actions)
    match.stop_recording()
    return path, scenes


def verify(path):
    replay = sim.Replay(path)
    replay.verify(levels.of_replay(replay))
    return replay


def rewrite(path, change):
    records = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    change(records)
    path.write_bytes(gzip.compress("".join(f"{json.dumps(r)}\n" for r in records).encode()))


@on_every_game
@pytest.mark.parametrize("after", [0, 2])
def test_a_replay_shows_and_verifies_its_game_from_where_it_began(case, after, tmp_path):
    path, scenes = record(case, tmp_path, after=after)
    replay = verify(path)
    assert (replay.first_tick, replay.seed) == (after, 101)
    assert replay.level == case.levels[1].document()
    assert replay.actions[0].tolist() == case.actions()[after : replay.last_tick, 0, 1].tolist()
    for tick in range(after, max(scenes) + 1):
        assert all(np.array_equal(replay.scene(tick)[n], a) for n, a in scenes[tick].items())


@on_every_game
def test_a_recording_ends_with_its_game_and_says_who_played_and_how_it_ended(case, tmp_path):
    match = case.alone(1, ["random"], time_limit=1, caller="human")
    match.record(0, tmp_path / "game.replay")
    play_out(match)
    replay = verify(tmp_path / "game.replay")
    assert (replay.outcome, replay.seconds) == ("out_of_time", 1)
    assert replay.controllers == {0: ["random", *["human"] * (replay.setup.players - 1)]}


@on_every_game
def test_a_recording_follows_its_game_when_others_are_dropped(case, tmp_path):
    match = case.match(seats=case.bots)
    match.record(7, tmp_path / "game.replay")
    match.advance(ticks=2)
    match.keep(np.array([3, 7]))
    match.advance(ticks=2)
    match.stop_recording()
    assert verify(tmp_path / "game.replay").hashes[4] == match.state_hash(1)


@on_every_game
def test_a_copy_of_a_match_leaves_the_originals_recording_alone(case, tmp_path):
    match = case.match(seats=case.bots)
    match.record(1, tmp_path / "game.replay")
    copy = deepcopy(match)
    copy.advance(ticks=3)
    copy.stop_recording()
    match.advance(ticks=1)
    match.stop_recording()
    assert verify(tmp_path / "game.replay").last_tick == 1


@on_every_game
def test_opening_a_replay_runs_no_pickle_no_rule_and_no_bot(case, tmp_path, monkeypatch):
    path, _ = record(case, tmp_path)
    for owner, name in [
        (pickle, "loads"),
        (pickle, "load"),
        (sim.Game, "step"),
        (sim.Match, "__init__"),
    ]:
        monkeypatch.delattr(owner, name)
    assert sim.Replay(path).last_tick > 0


@on_every_game
def test_a_file_is_never_recorded_over(case, tmp_path):
    (tmp_path / "game.replay").write_text("precious")
    with pytest.raises(sim.UserError, match="cannot record"):
        record(case, tmp_path)
    assert (tmp_path / "game.replay").read_text() == "precious"


def test_a_file_cut_short_keeps_its_whole_chunks(tmp_path):
    path, _ = record(STEALTH, tmp_path)
    content, lengths = path.read_bytes(), set()
    for size in range(len(content), 2500, -len(content) // 40):
        path.write_bytes(content[:size])
        lengths.add(sim.Replay(path).last_tick)
    assert lengths == {0, 150, 300, 320}
    path.write_bytes(content[:-100])
    assert verify(path).outcome == "playing"


def change_an_action(records):
    records[1]["actions"][0][0] = records[1]["actions"][0][0] % 3 + 1


def change_a_scene(records):
    next(iter(records[1]["scenes"].values()))["first"][0] += 1


def change_the_seed(records):
    records[0]["seed"] += 1


def claim_a_win(records):
    records[-1]["outcome"] = 2 if records[-1]["outcome"] == 1 else 1


@on_every_game
@pytest.mark.parametrize("change", [change_an_action, change_a_scene, change_the_seed, claim_a_win])
def test_an_altered_replay_does_not_verify(case, change, tmp_path):
    path, _ = record(case, tmp_path)
    rewrite(path, change)
    with pytest.raises(sim.UserError, match=r"does not verify; by tick \d+"):
        verify(path)


@on_every_game
def test_a_replay_of_other_rules_can_be_watched_and_names_their_version(case, tmp_path):
    path, scenes = record(case, tmp_path)
    rewrite(path, lambda records: records[0].update(rules_version=0))
    assert sim.Replay(path).scene(1).keys() == scenes[1].keys()
    with pytest.raises(sim.UserError, match="recorded under version 0"):
        verify(path)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda records: records[0].update(format=2), "format 2 is not known .* upgrade"),
        (lambda records: records.pop(1), "damaged"),
        (lambda records: records[1].pop("scenes"), "damaged"),
        (lambda records: records[1]["scenes"]["walls"].update(shape=[10**6, 10**6]), "damaged"),
        (lambda records: records[0]["level"].update(map="#S#"), "its level: map: has no exit"),
        (lambda records: records.insert(0, [1, 2]), "not a replay"),
    ],
)
def test_a_damaged_replay_gets_one_clear_error(change, complaint, tmp_path):
    path, _ = record(STEALTH, tmp_path)
    rewrite(path, change)
    with pytest.raises(sim.UserError, match=rf"game\.replay: .*{complaint}"):
        verify(path)


@pytest.mark.parametrize(
    "content", [b"", b"GIF89a", gzip.compress(b"hello\n", mtime=0), pickle.dumps({})]
)
def test_a_foreign_file_is_no_replay(content, tmp_path):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(sim.UserError, match="not a replay file"):
        sim.Replay(tmp_path / "other")


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_replay_opens_and_verifies_unless_the_rules_version_has_risen(path):
    replay = sim.Replay(path)
    assert replay.scene(replay.last_tick)["tick"] == replay.last_tick
    if replay.rules_version == sim.games[replay.game].rules_version:
        verify(path)


@pytest.mark.parametrize("name", ["stealth", "escape", "guild"])
def test_stored_replays_of_the_current_rules_hold_every_kind_of_event(name):
    """So a change to any mechanic fails the test above, until the rules version rises."""
    game = sim.games[name]
    own = [replay for replay in map(sim.Replay, STORED) if replay.game == name]
    current = [replay for replay in own if replay.rules_version == game.rules_version]
    assert {kind for r in current for kind in r.events.kind.tolist()} == set(
        game.event_kinds.names()
    )


def test_a_recording_that_is_never_stopped_is_completed_when_python_exits(tmp_path):
    script = """
from pathlib import Path
from tabula_rasa import levels, sim
match = sim.Match([levels.load("stealth/1")], [sim.Setup()], [0])
match.record(0, Path("game.replay"))
match.advance(ticks=7)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert verify(tmp_path / "game.replay").last_tick == 7


@on_every_game
def test_a_game_played_on_from_any_tick_with_the_same_actions_goes_the_same_way(case, tmp_path):
    replay = sim.Replay(record(case, tmp_path, after=2)[0])
    level = levels.of_replay(replay)
    for tick in (replay.first_tick, replay.first_tick + 1, replay.last_tick):
        match = replay.match_at(level, tick)
        actions = np.zeros((match.game.seats, 1), np.int16)
        for own in replay.actions[:, tick - replay.first_tick :].T:
            actions[: len(own), 0] = own
            match.advance(actions)
        assert match.state_hash() == replay.hashes[replay.last_tick]
    with pytest.raises(sim.UserError, match=f"from 2 to {replay.last_tick}, not 1"):
        replay.match_at(level, 1)


def test_bots_that_take_over_start_from_where_the_game_stands(tmp_path):
    level = levels.load("stealth/2")
    match = sim.Match([level], [sim.Setup(players=2, lead=1)], [3], ["average"] * 2)
    match.record(0, tmp_path / "game.replay")
    match.advance(ticks=200)
    match.stop_recording()
    taken = sim.Replay(tmp_path / "game.replay").match_at(level, 200, ["expert"] * 2)
    assert taken.state_hash() == match.state_hash()
    while not taken.is_over[0]:
        taken.advance(ticks=30)
    assert taken.state.outcome[0] == sim.Outcome.WON
