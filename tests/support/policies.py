"""Policies and runs that are small enough for tests."""

from itertools import pairwise

import numpy as np

from tabula_rasa import sim
from tabula_rasa.agents.policy import Policy
from tabula_rasa.agents.senses import find_senses

# One update is 16 games of 8 steps.
TINY = {"levels": "stealth/1", "games": 16, "n_steps": 8, "batch_size": 64, "layers": 16}


def random_policy(observation="tactical", game="stealth", seed=0):
    luck, rules = np.random.default_rng(seed), sim.games[game]
    widths = [len(find_senses(rules, observation).fields), 12, rules.action_count]
    layers = [
        (luck.normal(size=shape).astype(np.float32), np.zeros(shape[1], np.float32))
        for shape in pairwise(widths)
    ]
    return Policy(game, observation, 4, "relu", layers, {"seed": seed})
