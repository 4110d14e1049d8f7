"""What holds in all play: random teams on shipped, crowded and huge maps, under odd rules."""

from dataclasses import fields
from itertools import combinations, product
from types import SimpleNamespace

import numpy as np
import pytest

from support.scenario import films, level_from, scenario, wander
from tabula_rasa import levels
from tabula_rasa.sim import Match, Move, Setup, batch
from tabula_rasa.sim.stealth import GAME, Event, Item, Mode, Rules

TEAMS = (1, 2, 3, 4)
CROWDED = [
    "Sgm\nw#s\nzfE",
    "S.g..\n.#m.z\nw.#.f\n#s..#\nE.z##",
    "#######\n#Sgmw.#\n#####.#\n#E.fzs#\n#######",
]
UNITS = {entry.name: entry.metadata["unit"] for entry in fields(Rules)}
LOWEST = {name: unit.low for name, unit in UNITS.items()}
HIGHEST = {name: unit.high for name, unit in UNITS.items()}
HARMLESS = {"spider_damage": 0, "shock_damage": 0, "flame_damage": 0}
BUSY = {"hearts": 2, "swap_time": 0.1, "revive_time": 0.1, "revive_radius": 90, "gun_range": 60}


def huge_picture():
    """64 x 64 tiles with no border, and 64 robots round the start in the farthest corner."""
    tiles = np.full((64, 64), ".")
    tiles[1::2, 1::2] = "#"
    tiles[2:48:2, :-2] = "#"
    tiles[1:48:2] = "."
    tiles[48::2, 46:62:2] = np.resize(list("szf"), (8, 8))
    tiles[0, 0], tiles[62, 63] = "E", "S"
    return "\n".join(map("".join, tiles))


def odd_rules(count):
    """Each rule at its lowest, its default or its highest."""
    generator = np.random.default_rng(1)
    choices = LOWEST, vars(Rules()), HIGHEST
    mixed = [{name: choices[generator.integers(3)][name] for name in UNITS} for _ in range(count)]
    return [LOWEST, HIGHEST, HIGHEST | HARMLESS, *mixed]


def plan(name):
    """Levels, rule sets and ticks."""
    if name == "shipped":
        return [levels.load(level) for level in levels.shipped("stealth")], [{}, HARMLESS], 450
    if name == "crowded":
        return [*map(level_from, CROWDED)], [{}, BUSY, HARMLESS, BUSY | HARMLESS] * 3, 240
    if name == "odd rules":
        return [*map(level_from, CROWDED[1:]), levels.load("stealth/1")], odd_rules(15), 150
    return [level_from(huge_picture())], [HARMLESS, *odd_rules(2)], 100


@pytest.fixture(scope="module", params=["shipped", "crowded", "odd rules", "huge"])
def play(request):
    bank, rule_sets, ticks = plan(request.param)
    setups = [
        Setup(level, players, rules=rules)
        for level, players, rules in product(range(len(bank)), TEAMS, rule_sets)
    ]
    match = Match(bank, setups, range(len(setups)))
    states = wander(match, ticks)
    rules = [Rules(**setup.rules) for setup in setups]
    return SimpleNamespace(
        match=match,
        setups=setups,
        states=states,
        games=[*zip(rules, films(match, states), strict=True)],
    )


def touches_a_wall(film, places, radius):
    walls = np.pad(film["walls"][..., 0], 1, constant_values=1)
    edges = [(places - radius) // 2880 + 1, (places + radius - 1) // 2880 + 1]
    return any(walls[a[1], b[0]].any() for a, b in product(edges, edges))


def test_nobody_and_nothing_is_ever_in_a_wall(play):
    for _, film in play.games:
        assert not touches_a_wall(film, film["player_place"], film["player_radius"])
        assert not touches_a_wall(film, film["robot_place"], film["robot_size"] // 2)
        assert not touches_a_wall(film, film["item_place"][:, film["item_on_ground"] == 1], 1)


def test_there_is_always_one_baby_and_one_of_each_gun(play):
    for _, film in play.games:
        for item in (Item.GOO, Item.EMP, Item.WATER, Item.BABY):
            holders = (film["player_item"] == item).sum(axis=0)
            assert (holders + film["item_on_ground"][item] == 1).all()


def test_the_downed_hold_nothing_and_stay_put(play):
    for _, film in play.games:
        is_down = film["player_hearts"] == 0
        assert (film["player_item"][is_down] == Item.NOTHING).all()
        assert not np.diff(film["player_place"])[:, is_down[:, :-1]].any()


def test_teammates_never_push_closer_than_22_px(play):
    for rules, film in play.games:
        places, hearts = film["player_place"].astype(float), film["player_hearts"]
        for a, b in combinations(range(len(hearts)), 2):
            gap = np.hypot(*(places[:, a] - places[:, b])) / 30
            is_too_close = gap[1:] < np.minimum(gap[:-1], rules.block_distance) - 1e-9
            assert not (is_too_close & (hearts[a, :-1] > 0) & (hearts[b, :-1] > 0)).any()


def test_nobody_outruns_its_speed(play):
    for rules, film in play.games:
        player_steps = np.hypot(*np.diff(film["player_place"]))
        assert player_steps.max() <= max(rules.player_speed, rules.holder_speed) + 1
        base = np.array([rules.spider_speed, rules.shock_speed, rules.flame_speed])
        fastest = base[film["robot_kind"][:, :1]] * max(1, rules.alert_speed, rules.cry_speed)
        robot_steps = np.hypot(*np.diff(film["robot_place"]))
        assert (robot_steps <= fastest + 2).all()
        assert not robot_steps[film["robot_mode"][:, 1:] >= Mode.ATTACKING].any()


def test_meters_stay_in_range_and_the_dead_stay_dead(play):
    for rules, film in play.games:
        for name in ("calm_percent", "player_swap_percent", "player_revive_percent"):
            assert 0 <= film[name].min() <= film[name].max() <= 100
        assert 0 <= film["player_hearts"].min() <= film["player_hearts"].max() <= rules.hearts
        assert (np.diff((film["robot_mode"] == Mode.DEAD).astype(int)) >= 0).all()


def test_the_state_is_integers_whose_types_and_shapes_never_drift(play):
    def layout(state):
        return {name: (a.dtype, a.shape) for name, a in batch.named_arrays(state).items()}

    opening = layout(play.states[0])
    assert {dtype.kind for dtype, _ in opening.values()} == {"i", "b"}
    assert all(layout(state) == opening for state in play.states)


def observe_all(match, setups, state):
    seats = np.arange(4)[:, None] % [setup.players for setup in setups]
    return GAME.observe(match.world, state, seats), GAME.potential(match.world, state)


def test_observations_and_the_potential_stay_within_bounds(play):
    low, high = np.transpose([(field.low, field.high) for field in GAME.observation_fields])
    for state in play.states[::10]:
        observation, potential = observe_all(play.match, play.setups, state)
        assert observation.dtype == np.float32
        assert ((low <= observation) & (observation <= high)).all()
        assert ((potential >= 0) & (potential <= 1)).all()


def test_a_game_looks_the_same_alone_as_in_its_batch(play):
    game = len(play.setups) // 2 - 1
    setup = play.setups[game]
    lone_setup = Setup(0, setup.players, rules=setup.rules)
    alone = Match([play.match.levels[setup.level]], [lone_setup], [game])
    crowd = Match(play.match.levels, play.setups, range(len(play.setups)))
    for moves in np.random.default_rng(2).integers(9, size=(8, 4, len(play.setups))):
        alone.advance(moves[:, [game]], ticks=8)
        crowd.advance(moves, ticks=8)
        ours, theirs = (
            observe_all(alone, [setup], alone.state),
            observe_all(crowd, play.setups, crowd.state),
        )
        assert np.array_equal(ours[0][0], theirs[0][game])
        assert ours[1][0] == theirs[1][game]


def test_the_longest_ranges_do_not_wrap_round_on_the_largest_map():
    rows = [
        "S" + "." * 62 + "z",
        *["." * 63 + "#"] * 2,
        *["#" * 62 + ".#"] * 60,
        "E" + "." * 62 + "f",
    ]
    far_sighted = {name: HIGHEST[name] for name in UNITS if name.endswith(("_range", "_angle"))}
    game = scenario("\n".join(rows), holding=Item.EMP, gun_arc=360, **far_sighted)
    for x in range(0, 63 * 96 - 1100, 91):
        game.put_player(0, (x, 96))
        game.hold(Move.RIGHT, ticks=1)
    assert game.modes == [Mode.PATROL] * 2

    game.put_robot(0, (63 * 96, 0))
    game.put_player(0, (63 * 96 - 960, 0))
    game.wait(ticks=1)
    assert [event.target for event in game.events(Event.DESTROYED)] == [0]
