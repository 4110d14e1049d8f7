"""The tuner: its ladder, its search, and the files that it writes."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from support.designs import HALL, YARD
from tabula_rasa import envs, levels, playtest, sim
from tabula_rasa.levels.stealth.floor import steps_from
from tabula_rasa.playtest.stealth.scaling import RobotTables
from tabula_rasa.playtest.tally import Tally
from tabula_rasa.playtest.tuning.search import Aim, Search, in_order, total

LEVEL = levels.parse(YARD)
ODD = replace(LEVEL, difficulty={"classic": {"spider": (1.5, 0, 2, 0.3), "shock": (0, 1, 0.5, 1)}})


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    path = tmp_path_factory.mktemp("tuned") / "yard.toml"
    path.write_text(YARD)
    return playtest.tune(path, [0.7, 0.5, 0.03, 0.5], players=[1, 3], team="rush").levels[0]


def test_targets_on_both_sides_are_met_on_seeds_that_the_search_never_saw(tuned):
    easier, harder = tuned.cells
    assert easier.before.win_rate < 0.6
    assert harder.before.win_rate > 0.1
    assert [cell.after.episodes for cell in tuned.cells] == [4000, 4000]
    assert [cell.after.win_rate for cell in tuned.cells] == pytest.approx([0.7, 0.03], abs=0.04)
    options = {"teams": ["rush"], "players": [1, 3], "episodes": 2000, "difficulty": "tuned"}
    other_seeds = playtest.run(tuned.level, seed=77, **options).results
    assert [result.win_rate for result in other_seeds] == pytest.approx([0.7, 0.03], abs=0.05)


def test_the_reported_figure_is_what_parallel_env_gives():
    (tuned,) = playtest.tune(LEVEL, 0.6, players=2, team="rush", episodes=12).levels
    (cell,), wins = tuned.cells, 0
    env = envs.parallel_env(tuned.level, players=2, difficulty="tuned")
    game, bot = sim.games["stealth"], sim.find_bot(sim.games["stealth"], "rush")
    world, seats = game.build([tuned.level]), np.arange(4)[:, None] < 2
    for seed in playtest.episode_seeds(cell.seed, range(12)).tolist():
        env.reset(seed=seed)
        while env.agents:
            moves, _ = bot.act(world, env.unwrapped.match.state, seats, None)
            infos = env.step(dict(zip(env.agents, moves[:, 0].tolist(), strict=False)))[-1]
        wins += infos["player_0"]["is_success"]
    assert 0 < wins == cell.after.wins < 12


def test_the_file_keeps_its_comments_and_all_but_the_new_table_and_spawns(tuned, tmp_path):
    tuned.save(tmp_path / "out.toml")
    text, level = (tmp_path / "out.toml").read_text(), levels.load(tmp_path / "out.toml")
    assert level == tuned.level
    kept = [line for line in YARD.splitlines() if "[[" not in line]
    assert [line for line in text.splitlines() if line in kept and line] == [*filter(None, kept)]
    assert {name: level.difficulty[name] for name in LEVEL.difficulty} == LEVEL.difficulty
    assert [counts[1::2] for counts in level.difficulty["tuned"].values()] == [(1, 2), (1, 1)]
    for kind, cells in LEVEL.spawns.items():
        assert level.spawns[kind][: len(cells)] == cells
        assert len(level.spawns[kind]) == math.ceil(max(level.difficulty["tuned"][kind]))


def test_a_file_that_changed_meanwhile_is_not_overwritten(tuned, tmp_path):
    (tmp_path / "yard.toml").write_text(YARD.replace("hearts = 1", "hearts = 2"))
    moved = replace(tuned, stage=replace(tuned.stage, source=str(tmp_path / "yard.toml")))
    with pytest.raises(sim.UserError, match="changed while it was tuned"):
        moved.save(tmp_path / "yard.toml")


def test_a_table_that_is_there_is_tuned_from_itself():
    tables = {"classic": {"spider": (1.0,) * 4}, "hard": LEVEL.difficulty["classic"]}
    level = replace(LEVEL, difficulty=tables)
    (cell,) = playtest.tune(level, [0.5], players=3, team="rush", table="hard", episodes=50).cells
    assert (cell.base, cell.counts_before) == ("hard", {"spider": 2, "shock": 1})
    assert cell.counts["shock"] > 0


def test_a_target_out_of_reach_gives_the_nearest():
    harmless = replace(LEVEL, rules={"spider_damage": 0, "shock_damage": 0})
    for level in harmless, levels.parse(HALL):
        (cell,) = playtest.tune(level, 0.5, players=1, team="rush", episodes=50).cells
        assert (cell.is_met, cell.after.win_rate, cell.counts) == (False, 1, cell.counts_before)


@pytest.mark.parametrize(
    "level",
    [LEVEL, ODD, levels.load("stealth/3"), levels.generate(1, size=8), levels.generate(2, size=64)],
    ids=lambda level: level.name,
)
def test_a_ladder_climbs_a_robot_at_a_time_through_the_levels_own_counts(level):
    scaling = RobotTables(level, "classic")
    for size in 1, 2, 3, 4:
        ladder, own = scaling.ladder(size), scaling.counts(size)
        assert own in ladder
        assert all(ladder[0][kind] > 0 for kind in own if own[kind])
        for lower, upper in pairwise(ladder):
            ((low, high),) = [(lower[k], upper[k]) for k in own if lower[k] != upper[k]]
            assert low < high <= math.floor(low) + 1
        top = scaling.level_with({"top": {size: ladder[-1]}})
        assert levels.from_document(top.document()) == top
        assert top.spawns.keys() == level.spawns.keys()


def test_new_spawns_keep_clear_of_the_start_and_of_each_other():
    level = levels.load("stealth/2")
    level = replace(level, spawns={kind: cells[:2] for kind, cells in level.spawns.items()})
    scaling = RobotTables(
        replace(level, difficulty={"classic": level.difficulty["classic"]}), "classic"
    )
    cells = sum(scaling.level_with({"top": {4: scaling.ladder(4)[-1]}}).spawns.values(), ())
    steps = steps_from(level.start, {(x, y) for y, x in np.argwhere(~level.walls).tolist()})
    assert len({*cells}) == len(cells) > 20
    assert level.exit not in cells
    assert min(steps[cell] for cell in cells) >= 7


@pytest.mark.parametrize(
    ("options", "places"),
    [
        ([(1, 2, 3), (3, 4, 5)], [2, 4]),
        ([(2.8, 3.1, 3.3), (2.7, 2.9, 3.2)], [2.9, 2.9]),  # near enough to be put in order
        ([(3, 3, 3), (2.7, 2.9, 3.2)], [3, 3]),
        ([(4, 4.5, 5), (1, 2, 3), (2, 2.5, 3)], [4.5, 2, 2.5]),  # the targets demand it
    ],
)
def test_a_larger_team_gets_no_fewer_robots_unless_it_must(options, places):
    assert in_order(options) == places


def search_on(rate_of, target, seed):
    """The search, against a known curve of the total of robots. Gives the true rate and games."""
    luck, spent = np.random.default_rng(seed), []

    def true_rate(count):
        whole, part = divmod(count, 1)
        return rate_of(whole) * (1 - part) + rate_of(whole + 1) * part

    def play(lots):
        tallies = [Tally() for _ in lots]
        for lot, tally in zip(lots, tallies, strict=True):
            count = sum(counts[3] for counts in lot.level.difficulty[lot.difficulty].values())
            wins = luck.binomial(len(lot.episodes), true_rate(count))
            tally.endings.update({("won", 1): wins, ("lost", 1): len(lot.episodes) - wins})
            spent.append((count, len(lot.episodes)))
        return tallies

    scaling, aim = RobotTables(levels.load("stealth/6"), "classic"), Aim("tuned", 4, target)
    search = Search(scaling, {4: ("rush",) * 4}, [aim], 4, seed, play)
    search.run(24, 4000)
    count = total(search.counts_at(aim))
    return true_rate(count), count, spent


@pytest.mark.parametrize("target", [0.2, 0.6, 0.9])
@pytest.mark.parametrize(
    "rate_of",
    [
        lambda n: 1 / (1 + (n / 11) ** 3),
        lambda n: 0.98 if n < 7 else 0.33 if n < 8 else 0.15 * 8 / n,
        lambda n: 1 / (1 + (n / 26) ** 4),
        lambda n: min(max(1.1 - n / 25 + 0.06 * (-1) ** n, 0.02), 0.98),
    ],
    ids=["smooth", "cliff", "far", "jagged"],
)
def test_the_search_finds_a_known_curves_target(rate_of, target):
    rates = [search_on(rate_of, target, seed)[0] for seed in range(3)]
    assert rates == pytest.approx([target] * 3, abs=0.035)


def test_most_games_go_to_the_close_candidates():
    _, count, spent = search_on(lambda n: 1 / (1 + (n / 11) ** 3), 0.8, seed=0)
    searched = spent[:-1]
    near = sum(games for rung, games in searched if abs(rung - count) < 1.5)
    assert near > 0.6 * sum(games for _, games in searched)


def test_a_table_that_meets_its_target_is_left_alone():
    counts = [search_on(lambda n: 1 / (1 + (n / 12) ** 3), 0.5, seed)[1] for seed in range(5)]
    assert counts.count(12) >= 3
    assert counts == pytest.approx([12] * 5, abs=0.4)
