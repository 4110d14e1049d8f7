"""Training with an action mask."""

import numpy as np

from support.rooms_escape import room
from tabula_rasa import levels, sim
from tabula_rasa.agents import training
from tabula_rasa.agents.policy import Policy


def test_a_run_takes_the_games_own_defaults_and_its_policy_makes_no_barred_choice(tmp_path):
    level = room("aST.E ..Tk.")
    levels.save(level, tmp_path / "room.json")
    settings = training.Settings(levels=str(tmp_path / "room.json"), steps=8000, gamma=0.95)
    policy = Policy.load(training.train(tmp_path / "run", settings).policy_path)
    assert (policy.settings["games"], policy.settings["gamma"]) == (256, 0.95)

    match = sim.Match([level], [sim.Setup()] * 30, range(30), ["random"])
    match.advance(ticks=20)
    mask = match.game.action_mask(match.world, match.state)[:, 0]
    actions, _ = policy.act(match.world, match.state, np.ones((1, 30), np.bool_), None)
    assert mask[actions[0], np.arange(30)].all()
