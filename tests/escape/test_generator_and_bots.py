"""Generated rooms, the bots that explore, and the environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from support.rooms_escape import Play, room
from tabula_rasa import cli, envs, levels, playtest, sim
from tabula_rasa.agents.escape import AVERAGE, EXPERT, NOVICE
from tabula_rasa.sim.escape import solver

THEMES = ["forest", "mansion", "prison", "station", "underwater"]


@pytest.mark.parametrize("theme", THEMES)
def test_a_generated_room_is_its_seeds_own_and_is_won_only_with_items(theme):
    level = levels.generate(3, "escape", theme=theme, size=(12, 9), gates=2)
    assert level == levels.generate(3, "escape", theme=theme, size=(12, 9), gates=2)
    assert level != levels.generate(4, "escape", theme=theme, size=(12, 9), gates=2)
    assert (level.theme.id, level.tiles.shape) == (theme, (9, 12))
    solution = solver.solve(levels.parse(levels.to_text(level)))
    assert solution.verdict == "solved"
    assert sim.escape.Action.PICK_UP in solution.actions


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"size": 6}, "from 7 to 40"), ({"theme": "moon"}, "'moon'"), ({"robots": 3}, "'robots'")],
)
def test_impossible_options_are_refused(options, complaint):
    with pytest.raises(sim.UserError, match=complaint):
        levels.generate(0, "escape", **options)


def test_the_command_writes_rooms_as_json(tmp_path):
    line = ["generate", "--theme-id", "Mansion", "--size", "9", "--count", "2", "--out"]
    assert cli.main([*line, str(tmp_path)]) == 0
    assert levels.load(tmp_path / "room-1.json").theme.id == "mansion"
    own = levels.new_theme("cove", tmp_path)
    assert cli.main(["generate", "--theme", str(own), "--out", str(tmp_path / "cove.json")]) == 0
    assert '"themeId": "cove"' in (tmp_path / "cove.json").read_text()


@pytest.mark.parametrize("theme", THEMES)
def test_the_expert_wins_each_themes_first_room(theme):
    (result,) = playtest.run(f"escape/{theme}-1", teams=[EXPERT], episodes=4).results
    assert result.win_rate == 1


def test_the_better_bot_wins_more_where_items_can_be_wasted_and_fires_burn():
    level = room("^^^^^^^^ ~rSw...~ ^^^^^^.~ ^E~k...~ ^^^^^^^^", lives=2, timeLimit=30)
    results = playtest.run(level, teams=[NOVICE, AVERAGE, EXPERT], episodes=60).results
    assert results[0].win_rate < results[2].win_rate
    assert results[0].win_rate <= results[1].win_rate


def test_a_careful_bot_waits_for_a_rotating_camera_to_look_away():
    hasty, careful = playtest.run("escape/prison-2", teams=[NOVICE, EXPERT], episodes=6).results
    assert hasty.wins < careful.wins == 6


def test_rooms_of_several_themes_are_playtested_together_and_not_compared():
    report = playtest.run(["escape/mansion-1", "escape/prison-1"], teams=[EXPERT], episodes=2)
    assert ([result.wins for result in report.results], report.differences) == ([2, 2], [])


def test_a_report_counts_what_explorers_do_and_finds_stalls_and_strolls(tmp_path):
    grids = {"sound": "Sa.T.kE", "stalled": "S.k.TE.", "stroll": "S.k...E"}
    rooms = [room(grid, name=name, timeLimit=8) for name, grid in grids.items()]
    study = playtest.study(rooms, teams=[EXPERT], episodes=12, films=False, record=tmp_path)
    own = [(finding.level, finding.kind) for finding in study.findings]
    assert [pair for pair in own if pair[1] in ("stalled_mission", "stroll")] == [
        ("stalled", "stalled_mission"),
        ("stroll", "stroll"),
    ]
    ledger = study.chapters[0].reference.whole.ledger
    assert ledger.series("used").tolist() == [0, 0, 0, 12]
    recorded = playtest.study(replays=sorted(tmp_path.glob("sound*")), films=False)
    assert recorded.chapters[0].reference.whole.ledger == ledger


def test_a_bot_and_an_observation_know_nothing_under_the_fog():
    rooms = [room(f"S......... {'.' * 10} ........{hidden}") for hidden in ("kE", "Ek")]
    rooms.append(room(f"S......... {'.' * 10} ...^....kE"))
    match = sim.Match(rooms, [sim.Setup(n) for n in range(3)], [7] * 3, [EXPERT])
    for _ in range(2):
        match.advance()
        seen = match.game.observe(match.world, match.state, np.zeros((1, 3), np.intp))
        assert len({match.scene(n)["place"].tobytes() for n in range(3)}) == 1
        assert (seen == seen[0]).all()


def test_a_bot_plays_alone_as_it_does_in_a_batch_of_larger_rooms():
    small, large = levels.load("escape/prison-1"), levels.load("escape/prison-3")
    alone = sim.Match([small], [sim.Setup()], [5], [AVERAGE])
    beside = sim.Match([large, small], [sim.Setup(0), sim.Setup(1)], [4, 5], [AVERAGE])
    for match in alone, beside:
        match.advance(ticks=50)
    assert alone.state_hash() == beside.state_hash(1)


def test_the_observation_says_what_is_around_and_what_is_carried():
    play = Play("^a.. TSk. .~.E", inventoryCapacity=4).go("UP")
    game = play.match.game
    numbers = game.observe(play.match.world, play.match.state, np.zeros((1, 1), np.intp))[0, 0]
    seen = {
        field.name: value for field, value in zip(game.observation_fields, numbers, strict=True)
    }
    assert [seen[f"way.{at}"] for at in ("-1+0", "+1+0", "-1+1", "+2+0")] == [-1, 1, 0, 0]
    assert (seen["tile.-1+1"] * 64, seen["tile.+2+0"]) == (
        play.legend["tiles"].index("tree") + 1,
        0,
    )
    assert round(seen["item.+1+1"] * 31) == play.legend["items"].index("key")
    assert [name for name in seen if name.startswith("carried") and seen[name]] == ["carried.2"]
    assert [round(seen["lives"] * 10), round(seen["room"] * 20), seen["mission_left.0"]] == [
        3,
        3,
        1,
    ]


def test_the_registered_environment_passes_the_checker_and_pays_for_a_solution():
    env = gymnasium.make("tabula_rasa.envs:TabulaRasa/Escape-v0", reward="sparse")
    check_env(env.unwrapped, skip_render_check=True)
    info = env.reset(seed=0)[1]
    for action in solver.solve(levels.load("escape/forest-1")).actions:
        assert info["action_mask"][action]
        _, reward, terminated, _, info = env.step(action)
    assert (reward, terminated) == (1, True)


def test_a_batch_has_one_theme():
    with pytest.raises(sim.UserError, match=r"one theme.*forest and prison"):
        envs.vector_env(["escape/forest-1", "escape/prison-1"], num_envs=2)
