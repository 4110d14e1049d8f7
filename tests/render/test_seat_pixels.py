"""Policies are trained on the `pixels` observation, so no pixel of it may change."""

import hashlib

import numpy as np
import pytest

from support.scenario import flame, shock, spider
from support.stealth_film import Film
from tabula_rasa.render.camera import SeatCamera
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Item


def robots_of_each_kind(holding):
    robots = spider(110, 40), shock(130, -30), flame(-30, 150, Move.UP)
    return Film(*robots, players=2, holding=holding, hearts=9).game


def beaten(robot, gun):
    return Film(robot(140, 0, Move.RIGHT), holding=gun, spider_speed=0, water_cooldown=60).game


def teamwork():
    game = Film(players=4).game
    game.put_player(2, (-100, 60))
    game.put_player(3, (-100, 90))
    game.set_hearts(3, 0)
    game.upset_baby()
    return game


GAMES = {
    "attacked": lambda: robots_of_each_kind(None),
    "wrong gun": lambda: robots_of_each_kind(Item.WATER),
    "goo": lambda: beaten(spider, Item.GOO),
    "emp": lambda: beaten(shock, Item.EMP),
    "water": lambda: beaten(flame, Item.WATER),
    "teamwork": teamwork,
}
RELEASED = {
    "attacked": "b2344b49e5246250",
    "wrong gun": "a0dfc47cc74a74b7",
    "goo": "49548c8f393dbec4",
    "emp": "2cf5cc1109a8deff",
    "water": "0151abdcb9eed860",
    "teamwork": "a05250ac6f28542b",
}


def digest(game):
    """Of every seat's view over six seconds, in the last of which the first seat walks."""
    camera, pictures = SeatCamera("stealth", 84), []
    for step in range(45):
        pictures.append(camera.frames(game.scene, range(len(game.hearts))))
        game.hold(max(step - 36, Move.STAY), ticks=4)
    return hashlib.sha256(np.array(pictures).tobytes()).hexdigest()[:16]


@pytest.mark.parametrize("name", GAMES)
def test_the_seats_views_are_as_released(name):
    assert digest(GAMES[name]()) == RELEASED[name]
