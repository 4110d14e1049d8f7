"""Escape rooms for tests: a picture, some actions and a consequence.

A picture is rows of a theme's symbols. All that `Play` reports comes from scenes and events.
"""

import numpy as np

from tabula_rasa import levels, sim
from tabula_rasa.sim.escape import Action, Event
from tabula_rasa.sim.escape.codes import SIDES
from tabula_rasa.sim.escape.scene import legend_of

LETTERS = dict(zip(".URDLP", range(6), strict=True))  # wait, the four moves, pick up


def room(picture, theme="forest", **entries):
    """`entries` are those of a level file, such as `missions` and `legend`."""
    return levels.from_document({"themeId": theme, "grid": picture.split(), **entries})


class Play:
    def __init__(self, picture, theme="forest", *, seed=0, **entries):
        self.level = room(picture, theme, **entries)
        self.match = sim.Match([self.level], [sim.Setup()], [seed])
        self.legend = legend_of(self.scene)
        self.events = []  # (kind, actor, target, x, y, amount) of every step so far

    def act(self, action):
        events = self.match.advance(np.full((1, 1), action, np.int16))
        self.events += map(tuple, events.table[2:].T.tolist())
        return self

    def go(self, letters):
        """U, R, D and L move, P picks up and a dot waits."""
        for letter in letters.replace(" ", ""):
            self.act(LETTERS[letter])
        return self

    def drop(self, item):
        return self.act(Action.DROP + self.bag.index(item))

    def do(self, interaction, side=None):
        """It must be on offer: at that side, or else at only one."""
        (action,) = [
            a for (name, at), a in self._offers() if name == interaction and side in (None, at)
        ]
        return self.act(action)

    @property
    def scene(self):
        return self.match.scene()

    @property
    def offers(self):
        """Each as an interaction's name and a side."""
        return [offer for offer, _ in self._offers()]

    @property
    def place(self):
        return tuple(self.scene["place"].tolist())

    @property
    def lives(self):
        return int(self.scene["lives"])

    @property
    def bag(self):
        return [self.legend["items"][code] for code in self.scene["slots"] if code]

    @property
    def done(self):
        return self.scene["missions_done"].astype(bool).tolist()

    @property
    def outcome(self):
        return self.match.game.outcomes.names()[int(self.scene["outcome"])]

    @property
    def said(self):
        """The keys of the hooks' messages so far."""
        told = [own for own in self.events if own[0] in (Event.SAID, Event.HURT) and own[2] >= 0]
        return [self.legend["messages"][own[2]] for own in told]

    def tile(self, x, y):
        return self.legend["tiles"][self.scene["tiles"][y, x]]

    def item(self, x, y):
        return self.legend["items"][self.scene["items"][y, x]]

    def marks(self, name):
        """A grid of the scene, such as `seen` or `danger`, as rows of x and dots."""
        return ["".join("x" if mark else "." for mark in row) for row in self.scene[name]]

    def _offers(self):
        for (choice, side), number in np.ndenumerate(self.scene["offers"]):
            if number >= 0:
                action = Action.INTERACT + choice * len(SIDES) + side
                yield (self.legend["interactions"][number], SIDES[side]), action
