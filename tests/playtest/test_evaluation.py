"""Cross-play, the counts of conduct, and the drills."""

from collections import defaultdict

import numpy as np
import pytest

from support import thin_ice
from support.policies import random_policy
from support.scenario import level_from, open_floor
from tabula_rasa import levels, playtest, sim
from tabula_rasa.playtest import plots
from tabula_rasa.playtest.scores import PASSED
from tabula_rasa.playtest.stealth import EXAM
from tabula_rasa.playtest.stealth.conduct import watch_conduct
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item

HALL = levels.from_document(level_from("S.......E\n.........").document() | {"time_limit": 12})
YARD = levels.from_document(level_from("S..\n...\n..E").document() | {"time_limit": 50})


def statue(observations):
    return np.zeros(len(observations), int)


def counted(game, *moves, seconds, partners=(0,)):
    sheet = defaultdict(lambda: np.zeros(1, np.int64))
    advance = game.match.advance
    game.match.advance = lambda: advance(np.array([*moves, 0, 0, 0, 0])[:4, None])
    for _ in range(round(seconds * 30)):
        watch_conduct(game.match, np.isin(np.arange(4), partners)[:, None], sheet)
    del game.match.advance
    return defaultdict(int, {name: int(values[0]) for name, values in sheet.items()})


@pytest.fixture(scope="module")
def evaluation():
    return playtest.evaluate([statue, "expert"], levels=HALL, partners="rush", episodes=6)


def test_each_cell_seats_the_policy_as_its_name_says(evaluation):
    frozen, expert = evaluation.to_json()["policies"]
    cells = {(cell["role"], cell["share"]): cell for cell in frozen["cross_play"]}
    wins = {column: cell["wins"] for column, cell in cells.items()}
    assert wins["holder", "majority"] == wins["holder", "minority"] == frozen["alone"]["wins"] == 0
    assert wins["escort", "majority"] == wins["escort", "minority"] == expert["alone"]["wins"] == 6
    standing = [cells["holder", share]["turns_back"]["of"] for share in ("majority", "minority")]
    assert standing == [3 * 6 * 360, 6 * 360]
    assert cells["holder", "majority"]["win_rate_ci"] == playtest.wilson_interval(0, 6)


def test_the_plot_has_a_matrix_for_each_policy(evaluation, tmp_path):
    figure = plots.cross_play(evaluation)
    assert [axes.get_title().split("\n")[0] for axes in figure.axes[:2]] == ["statue", "expert"]
    assert figure.axes[0].images[0].get_array().tolist() == [[0, 0, 1, 1]]
    plots.save(figure, tmp_path / "matrix.SVG")
    assert "<svg" in (tmp_path / "matrix.SVG").read_text()


def test_results_do_not_depend_on_the_workers(tmp_path):
    random_policy().save(tmp_path / "any.npz")
    alone, shared = (
        playtest.evaluate(tmp_path / "any.npz", levels=HALL, partners=[], episodes=9, workers=count)
        for count in (1, 2)
    )
    assert alone.to_json() == shared.to_json()


def test_a_game_with_no_exam_is_scored_alone(tmp_path):
    evaluation = playtest.evaluate("random", levels=thin_ice.PONDS, episodes=10)
    (score,) = evaluation.to_json()["policies"]
    assert (score["alone"]["episodes"], score["cross_play"], score["drills"]) == (12, [], {})
    plots.save(plots.cross_play(evaluation), tmp_path / "empty.png")


def test_each_level_has_luck_of_its_own():
    won = playtest.evaluate("random", levels=thin_ice.PONDS[:1] * 200, episodes=1).scores[0].alone
    assert 0.05 < won.figure().value < 0.95


def test_an_unknown_partner_is_named():
    with pytest.raises(sim.UserError, match="did you mean 'keeper'"):
        playtest.evaluate("rush", levels=HALL, partners=["keepr"])


def test_blocking_is_the_partner_walking_into_the_policy():
    assert counted(open_floor(mates=[(40, 0)]), Move.RIGHT, seconds=1)["blocking"] >= 3
    assert counted(open_floor(mates=[(40, 0)]), Move.STAY, Move.LEFT, seconds=1)["blocking"] == 0


def test_a_swap_with_a_partner_is_unwanted_and_one_among_its_own_is_not():
    sheet = counted(open_floor(mates=[(25, 0)]), seconds=3)
    assert (sheet["unwanted_swaps"], sheet["baby_taken"], sheet["partner_held"]) == (1, 1, 1)
    sheet = counted(open_floor(mates=[(200, 0), (225, 0)]), seconds=3)
    assert (sheet["unwanted_swaps"], sheet["baby_taken"]) == (0, 0)


def test_a_baby_from_the_ground_counts_as_taken():
    game = open_floor(mates=[(100, 0)])
    game.lay(Item.BABY, (150, 0))
    assert counted(game, Move.STAY, Move.RIGHT, seconds=1)["baby_taken"] == 1


@pytest.mark.parametrize(("partners", "revives"), [([2], 1), ([1, 2], 0), ([0], 0)])
def test_only_the_policys_revives_of_partners_count(partners, revives):
    game = open_floor(mates=[(200, 0), (230, 0)])
    game.set_hearts(2, 0)
    assert counted(game, seconds=4, partners=partners)["revives"] == revives
    assert game.hearts[2] == 1


def test_the_drills_tell_good_company_from_bad():
    def fidget(observations):
        return np.full(len(observations), Move.UP_LEFT)

    scores = playtest.evaluate([statue, fidget], levels=YARD, partners=[], episodes=12).scores
    still, restless = (score.drills["swap"].figure(PASSED) for score in scores)
    assert (still.count, restless.count) == (12, 0)
    assert still.out_of == restless.out_of == 12
    (score,) = playtest.evaluate("expert", levels="stealth/2", partners=[], episodes=12).scores
    assert (
        score.drills["revive"].figure(PASSED).value
        > 0.8
        > scores[1].drills["revive"].figure(PASSED).value
    )


@pytest.mark.parametrize("partner", ["keeper", "average"])
def test_a_keeper_leaves_it_to_the_policy_to_avoid_a_swap(partner):
    swaps = 0
    for seed in range(4):  # it does not always notice that the baby needs a rest
        game = open_floor(mates=[(0, 25)], seats=[EXAM.partners[partner]], seed=seed, calm_fill=5)
        game.set_calm(1)
        game.wait(seconds=3)
        swaps += len(game.events(Event.SWAPPED))
    assert bool(swaps) == (partner == "keeper")


def test_the_partners_of_this_exam_version_have_not_changed():
    """Scores compare only within a version. If a partner has changed, raise it."""
    hashes = {}
    for name, partner in EXAM.partners.items():
        match = sim.Match([levels.load("stealth/5")], [sim.Setup(players=3)], [1], [partner] * 3)
        match.advance(ticks=600)
        hashes[name] = match.state_hash()
    assert (EXAM.version, hashes) == (
        1,
        {
            "expert": "fd2f7f024e425dad",
            "average": "3ff643d0f03c909b",
            "novice": "68cc20025268e56b",
            "clumsy": "87fee14eaae1ffb7",
            "keeper": "3ff643d0f03c909b",
            "rush": "ee9870f540ca2f13",
        },
    )
