"""What a good player does, alone and beside a person."""

import numpy as np
import pytest

from support.cases import play_out
from support.scenario import flame, level_from, open_floor, scenario, shock, spider
from tabula_rasa import levels, sim
from tabula_rasa.sim import Move, batch
from tabula_rasa.sim.stealth import Event, Item, Mode, Outcome

LONG_HALL = """
    ##########################
    #gmwS...................E#
    ##########################
"""
RING = """
    ###########
    #gmwS.....#
    ####.####.#
    ####.####.#
    ####.....E#
    ###########
"""
PERSON = None


def apart(game, one, other):
    return np.hypot(*np.subtract(game.player(one).place, game.player(other).place))


def test_it_rests_the_baby_where_a_rusher_lets_it_cry():
    careful, hasty = (scenario(LONG_HALL, seats=[bot]) for bot in ("expert", "rush"))
    careful.wait(30)
    hasty.wait(30)
    assert careful.outcome == hasty.outcome == Outcome.WON
    assert (len(careful.events(Event.CRIED)), len(hasty.events(Event.CRIED))) == (0, 1)


@pytest.mark.parametrize("place", [(288, 0), (0, 288)])
def test_it_takes_the_way_round_that_is_not_watched(place):
    game = scenario(RING, flame(*place), seats=["expert"])
    game.wait(20)
    assert game.outcome == Outcome.WON
    assert not game.events(Event.SPOTTED)


def test_it_waits_out_of_sight_of_a_robot_that_bars_the_only_way():
    game = scenario(LONG_HALL, flame(600, 0), seats=["expert"])
    game.wait(10)
    assert 96 < game.player().place[0] < 600 - 180
    assert not game.events(Event.SPOTTED)


@pytest.mark.parametrize(("bot", "is_hit"), [("expert", False), ("rush", True)])
def test_it_dodges_lightning(bot, is_hit):
    game = scenario(LONG_HALL, shock(140, 0), seats=[bot])
    game.give(0, Item.BABY)
    game.lay(Item.EMP, (1800, -30))
    game.wait(5)
    assert game.events(Event.LIGHTNING)
    assert bool(game.events(Event.HURT)) == is_hit


@pytest.mark.parametrize(("robot", "gun"), [(spider, Item.GOO), (shock, Item.EMP)])
def test_alone_it_fetches_the_right_gun_and_comes_back_for_the_baby(robot, gun):
    game = scenario(LONG_HALL, robot(420, 0), seats=["expert"])
    game.wait(45)
    assert [event.target for event in game.events(Event.PICKED_UP)] == [gun, Item.BABY]
    assert (game.modes, game.hearts, game.outcome) == ([Mode.DEAD], [3], Outcome.WON)


def test_each_escort_deals_with_its_own_kind_of_robot():
    game = scenario(
        LONG_HALL, spider(480, 0), shock(960, 0), flame(1440, 0), players=4, seats=["expert"] * 4
    )
    game.wait(45)
    beaten = [*game.events(Event.DESTROYED), *game.events(Event.DISABLED)]
    assert {(event.actor, event.target) for event in beaten} == {(1, 0), (2, 1), (3, 2)}
    assert game.outcome == Outcome.WON


def test_escorts_follow_a_person_away_from_the_exit_without_blocking_or_swapping():
    picture = "gmw.........S.E"
    game = scenario(picture, players=4, seats=[PERSON, *["expert"] * 3], calm_drain=0)
    game.wait(1)
    game.hold(Move.LEFT, seconds=6)
    assert game.player().place[0] < -0.95 * 6 * 120
    game.wait(6)
    assert all(30 < apart(game, 0, seat) < 200 for seat in (1, 2, 3))
    assert game.held == [Item.BABY, Item.GOO, Item.EMP, Item.WATER]


def walk_up_to(game, seat, mate):
    for _ in range(300):
        if apart(game, seat, mate) <= 28:
            return
        offset = np.subtract(game.player(mate).place, game.player(seat).place)
        move = sim.geometry.move_of(np.sign(offset).astype(int) * (np.abs(offset) > 7))
        game.hold(*[Move.STAY] * seat, move, ticks=1)
    pytest.fail("never caught up")


@pytest.mark.parametrize("bot", ["novice", "average", "expert"])
@pytest.mark.parametrize("person", [0, 1])
def test_it_stands_still_for_a_person_who_walks_up_and_waits(bot, person):
    seats = [bot, bot]
    seats[person] = PERSON
    game = scenario(LONG_HALL, players=2, seats=seats)
    game.wait(1.5)
    walk_up_to(game, person, 1 - person)
    game.wait(3)
    assert game.held == [Item.GOO, Item.BABY]
    game.wait(4)
    assert len(game.events(Event.SWAPPED)) == 1


@pytest.mark.parametrize("seats", [[PERSON, PERSON, "expert"], ["expert", PERSON, PERSON]])
def test_it_revives_a_downed_teammate_and_keeps_its_own_item(seats):
    game = open_floor(mates=[(200, 100), (-100, 0)], seats=seats)
    game.set_hearts(1, 0)
    game.wait(7)
    assert [event.actor for event in game.events(Event.REVIVED)] == [seats.index("expert")]
    assert game.held == [Item.BABY, Item.GOO, Item.EMP]


def test_it_leaves_a_baby_that_a_person_puts_down_for_a_while_and_then_carries_it():
    game = open_floor(mates=[(100, 0)], seats=[PERSON, "expert"], holding=Item.NOTHING)
    game.lay(Item.BABY, (200, 100))
    game.wait(4)
    assert Item.BABY in game.lying
    game.wait(4)
    assert game.held[1] == Item.BABY


@pytest.mark.parametrize("name", ["rush", "novice", "average", "expert"])
def test_what_the_screen_does_not_show_makes_no_difference_to_it(name):
    setups = [sim.Setup(0, players) for players in (1, 2, 3, 4)] * 4
    match = sim.Match([levels.load("stealth/4")], setups, range(16), ["average"] * 4)
    bot, noise = sim.find_bot(match.game, name), np.random.default_rng(0)
    seats = np.arange(4)[:, None] < match.state.team_size
    for _ in range(40):
        match.advance(ticks=15)
        blurred = batch.working_copy(match.state)
        robots = blurred.robots
        for hidden in (robots.goal, robots.velocity, robots.leg_ticks, robots.attack_ready_at):
            hidden[...] = noise.integers(3000, size=hidden.shape)
        is_idle = robots.mode != Mode.ATTACKING
        robots.mode_until[is_idle] = robots.mark[:, is_idle] = 777
        plain, blind = (
            bot.act(match.world, state, seats, bot.start(match.world, state, seats))[0]
            for state in (match.state, blurred)
        )
        assert np.array_equal(plain, blind)


def test_a_person_who_backs_past_the_escorts_and_stops_to_rest_keeps_the_baby():
    stops = np.arange(24) * 2 + 6  # ticks of walking back
    level = level_from(LONG_HALL)
    match = sim.Match([level], [sim.Setup(0, 4)] * 24, range(24), [PERSON, *["expert"] * 3])
    for tick in range(-190, 170):
        moves = Move.LEFT * (stops > tick) if tick >= 0 else Move.RIGHT * (tick < -60)
        match.advance(np.zeros((4, 24), int) + moves)
    assert (match.state.players.item[0] == Item.BABY).all()


def test_it_does_not_swap_with_someone_whom_it_has_just_revived():
    game = open_floor(mates=[(200, 0), (226, 0)], seats=[PERSON, PERSON, "expert"])
    game.set_hearts(1, 0)
    game.wait(8)
    assert (game.hearts, game.held) == ([3, 1, 3], [Item.BABY, Item.GOO, Item.EMP])


@pytest.mark.parametrize(
    ("bot", "rules"),
    [
        ("rush", {}),
        ("expert", {}),
        ("expert", {"block_distance": 32}),
        ("expert", {"holder_speed": 30, "calm_drain": 0}),
        ("expert", {"holder_speed": 450}),
        ("expert", {"calm_fill": 0}),
    ],
)
def test_with_no_robots_every_team_reaches_the_exit(bot, rules):
    mazes = levels.generated(8, size=10, robots=0)
    setups = [
        sim.Setup(maze, players, rules=rules) for maze in range(8) for players in (1, 2, 3, 4)
    ]
    match = sim.Match(mazes, setups, range(32), [bot] * 4)
    play_out(match)
    assert (match.state.outcome == Outcome.WON).all()
