"""A hero's career in the window, as the command wires it."""

import shutil
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from support.pads import Pad
from tabula_rasa import cli, levels
from tabula_rasa.levels import files, home
from tabula_rasa.levels.guild import saves
from tabula_rasa.render import arcade
from tabula_rasa.render.guild.hall import plan
from tabula_rasa.render.guild.hall.walker import Walker
from tabula_rasa.render.shell import Shell
from tabula_rasa.sim.guild import Variant, hub, quests
from tabula_rasa.sim.guild.profile import Pile, Profile
from tabula_rasa.sim.guild.tables import GUILD, ROSTER

STORED = Path(__file__).parents[1] / "stored" / "guild-profile-1.json"
CELLARS = quests.DUNGEONS["The Old Cellars"]
EARS = {"Goblin Ear": 8}


class Player:
    def __init__(self, viewer, monkeypatch, folder):
        self.viewer, self.folder = viewer, folder
        monkeypatch.setattr(home, "user_data_path", lambda *_, **__: self.folder)
        monkeypatch.setattr(arcade, "closing", nullcontext)

    @property
    def path(self):
        return self.folder / saves.FILE_NAME

    @property
    def saved(self):
        return saves.read(self.path)

    @property
    def words(self):
        return " ".join(self.viewer.words)

    def run(self, *arguments):
        self.viewer._open(lambda: cli.main(arguments))
        self.viewer.resize((480, 400))

    def enter(self, profile=None):
        if profile:
            with closing(saves.Save(self.path)) as save:
                save.write(profile)
        self.run("play", "guild")
        self.go("Continue")

    def go(self, *labels):
        for label in labels:
            assert label in self.viewer.words
            self.viewer.click(label)

    def visit(self, station):
        self.go(station)
        for _ in range(8):
            self.viewer.wait(3)
        assert "Close" in self.viewer.words

    def set_out(self, **fields):
        self.enter(quests.begin(Profile(**fields), CELLARS.name))

    def come_back_from_a_kill(self):
        """With the files as they now are, whatever the old window does on closing."""
        self.folder = shutil.copytree(self.folder, self.folder.with_name(f"{self.folder.name}+"))
        self.enter()

    def win(self):
        match = self.viewer.match
        left, top, right, bottom = match.levels[0].exits[0]
        match.state.kills[Variant.BOSS] = 1
        match.state.hero.place[:, 0] = 15 * (left + right), 15 * (top + bottom)
        self.viewer.wait(1.5)


@pytest.fixture
def player(viewer, monkeypatch, tmp_path):
    return Player(viewer, monkeypatch, tmp_path / "data")


def test_a_newcomer_goes_from_the_launcher_to_a_dungeon_and_retreats(player, viewer):
    player.run()
    player.go("Guild", "How to Play", "Back", "Settings", "Back", "New Hero")
    assert "Go to the Quest Board" in player.words
    player.visit("Quest Board")
    assert "Your gear is below tier 1" in player.words
    player.go("The Last Descent", "Locked")
    assert "Legend rank" in player.words
    player.go(CELLARS.name, "Set Out")
    viewer.tap("escape")
    assert "Restart" not in player.words
    viewer.tap("escape", "r")
    viewer.wait(5)
    assert (player.saved.run, player.saved.ledger.retreats) == (None, 1)
    player.go("Back to the Guild", "Menu", "Save and Leave", "Continue")


def test_selling_brings_a_rank_and_a_bosss_gear_which_can_be_bought_and_worn(player, viewer):
    bag = EARS | {"Prize Goblin Ear": 1}
    player.enter(Profile(gold=1000, reputation=GUILD["reputation"][1] - 10, bag=bag))
    player.visit("Trophy Trader")
    assert "Unlocks Hoarder's Charm" in player.words
    viewer.tap("down", "return")
    assert player.saved.bag["Goblin Ear"] == 7
    sold = hub.sell_trophies(player.saved)
    player.go(f"Sell All: {sold.gold - player.saved.gold} gold")
    assert player.saved == sold
    assert "New rank: Adventurer" in player.words
    player.go("Close")
    player.visit("Armory")
    player.go("Boss Gear")
    assert "Sell a Prize Bat Fang" in player.words
    player.go("Buy and Wear")
    assert player.saved == hub.buy(sold, "Hoarder's Charm", wears=True)


def test_three_clicks_take_gear_off_and_a_key_puts_it_on(player, viewer):
    player.enter(Profile(gear=("Leather Cap",)))
    player.go("Bag")
    head = viewer.place_of("Shirt") - (viewer.place_of("Armor") - viewer.place_of("Shirt"))
    for pause in 0, 2, 0, 0:
        assert player.saved.gear
        viewer.click_at(head)
        viewer.wait(pause)
    viewer.click_at(head)
    assert (player.saved.gear, player.saved.bag) == ((), {"Leather Cap": 1})
    viewer.tap(*["down"] * 5, "return")
    assert player.saved.gear == ("Leather Cap",)


def test_a_gamepad_walks_to_the_chest_and_moves_a_stack_both_ways(player, viewer):
    player.enter(Profile(bag={"Buckler": 1}))
    pad = Pad(viewer)
    pad.push(-1, 0)
    viewer.wait(1)
    pad.push(0, 0)
    pad.tap("a", "a")
    assert player.saved.chest == {"Buckler": 1}
    pad.tap(*["dpad_down"] * 3, "a", "b", "y", "a")
    assert "Buckler" in player.saved.gear
    pad.unplug()


def test_a_click_finds_the_way_between_any_two_stations_and_keys_stop_at_walls():
    walker = Walker()
    for station in (own for pair in permutations(plan.STATIONS, 2) for own in pair):
        walker.head_for(station.spot)
        for _ in range(60):
            walker.walk((0, 0), 0.1)
        assert walker.place.distance_to(station.spot) < 1
    for steer in (1, 1), (-1, 0), (0, -1):
        walker.walk(steer, 60)
        assert plan.FLOOR.collidepoint(walker.place)


def test_the_hall_and_its_stations_idle_without_drawing(player, viewer, monkeypatch):
    player.enter(Profile())
    player.visit("Ledger")
    assert "Monsters slain" in player.words
    for _ in "ledger", "hall":
        viewer.wait(0)  # a sound may have opened the mixer, whose devices SDL then announces
        with monkeypatch.context() as patch:
            patch.setattr(Shell, "_draw", lambda _: pytest.fail("it drew"))
            viewer.wait(1)
        viewer.tap("escape")


def test_a_pick_up_outlives_a_kill_and_the_run_resumes_standing_still(player, viewer):
    start = levels.load(CELLARS.floors[0].level_name).start
    player.set_out(lost={"goblin": Pile(EARS, start)})
    viewer.wait(0.5)
    player.come_back_from_a_kill()
    tick = viewer.tick
    viewer.wait(1)
    assert viewer.tick == tick > 0
    viewer.tap("r")
    viewer.wait(5)
    assert (player.saved.bag, player.saved.lost) == (EARS, {})
    assert cli.main(["replay", str(player.folder / "replays"), "--verify"]) == 0


def test_a_run_is_saved_every_few_seconds_on_leaving_and_on_closing(player, viewer):
    player.set_out()
    viewer.wait(3.5)
    assert player.saved.run.moment.haul.seconds == 3
    state = viewer.match.state_hash()
    viewer.tap("escape")
    player.go("Save and Leave", "Continue")
    assert viewer.match.state_hash() == state
    viewer.hold("w")
    viewer.wait(0.5)
    viewer.shell.close()
    assert player.saved.run.moment.haul.seconds == viewer.tick / 30 > 3.5


def test_between_floors_the_choice_outlives_a_kill_and_the_last_floor_pays_once(player):
    player.set_out(bag=EARS)
    player.win()
    assert "At stake: 8 trophies" in player.words
    player.come_back_from_a_kill()
    for _ in CELLARS.floors[1:]:
        player.go("Push On")
        player.win()
    assert "Dungeon Cleared!" in player.words
    player.come_back_from_a_kill()
    assert (player.saved.gold, player.saved.bag) == (Profile().gold + CELLARS.gold, EARS)


def test_going_home_keeps_the_trophies_and_a_takeover_changes_nothing(player, viewer):
    player.set_out(bag=EARS)
    viewer.wait(0.2)
    player.win()
    before = player.path.read_bytes()
    player.go("Watch Replay")
    viewer.tap("home", "t", "return")
    assert len(viewer.matches) == 2
    viewer.tap("r")
    viewer.wait(5)
    assert viewer.match.is_over[0]
    player.go("Back to the Replay")
    assert player.path.read_bytes() == before
    viewer.tap("escape")
    player.go("Go Home")
    assert (player.saved.run, player.saved.bag, player.saved.gold) == (None, EARS, Profile().gold)


def test_a_death_says_what_was_left_where_and_the_board_remembers(player, viewer):
    player.set_out(bag=EARS)
    viewer.match.state.hero.health[:] = 0
    viewer.wait(1.5)
    assert "You dropped 8 trophies. They lie in the Goblin Den." in player.words
    player.go("Back to the Guild")
    player.visit("Quest Board")
    assert "Waiting: 8 trophies" in player.words


def test_a_run_that_no_longer_fits_ends_with_all_that_was_carried(player):
    stored = saves.read(STORED)
    moment = replace(stored.run.moment, fingerprint="of another map")
    player.enter(replace(stored, run=replace(stored.run, moment=moment)))
    assert "no longer fits" in player.words
    assert (player.saved.run, player.saved.bag) == (None, {"Goblin Ear": 7})


def test_a_damaged_file_is_left_alone_until_a_new_hero_sets_it_aside(player):
    player.folder.mkdir()
    player.path.write_text("{")
    player.run("play", "guild")
    player.go("Try Again", "New Hero", "Cancel")
    assert "is damaged" in player.words
    assert player.path.read_text() == "{"
    player.go("New Hero", "Start Anew")
    assert player.saved.gold == Profile().gold
    assert [own.read_text() for own in player.folder.glob("guild-profile-*")] == ["{"]


def test_a_second_window_is_refused_and_later_plays_what_the_first_left(player):
    with closing(saves.Save(player.path)) as first:
        first.write(Profile())
        player.enter()
        assert "another window" in player.words
        first.write(Profile(gold=777))
    player.go("Continue")
    assert "777 gold" in player.viewer.words


def test_a_failed_write_is_told_and_made_up_for(player, viewer):
    player.enter(Profile(bag={"Buckler": 1}))
    player.path.unlink()
    player.path.mkdir()
    viewer.tap("tab", "return")
    assert "not being saved" in player.words
    player.path.rmdir()
    player.go("Close", "Menu", "Save and Leave")
    assert "Buckler" in player.saved.gear


def test_one_dwelling_reads_no_other_map_until_it_is_won_and_has_no_profile(
    player, viewer, monkeypatch
):
    read, text_of = set(), files.text_of
    monkeypatch.setattr(files, "text_of", lambda name: read.add(name) or text_of(name))
    player.run("play", ROSTER[0].level_name)
    assert read == {ROSTER[0].level_name}
    player.win()
    player.go("Next Level")
    assert viewer.match.levels[0].name == ROSTER[1].dwelling
    assert not player.path.exists()


@pytest.mark.parametrize(("game", "words"), [("Escape", "Escape Rooms"), ("stealth", "Start")])
def test_a_games_name_opens_its_menu(player, game, words):
    player.run("play", game)
    assert words in player.words
