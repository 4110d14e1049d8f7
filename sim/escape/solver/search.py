"""Best-first search, with a batch of states as its frontier.

A state is *novel* if it is the first to stand on a cell, or to act on one, with what it carries
and has done. Novel states go first, so the countless orders in which trees can be felled wait
until nothing else is left. Unless memory has run short, an empty queue is a proof.
"""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ... import batch
from ...arrays import Bools, Indices, Ints, which
from ...events import Events
from ...game import Outcome
from ..codes import Action, Event
from ..game import GAME
from ..state import State
from ..world import World
from .keys import Keys, is_drop

NOVEL, FRESH, STALE = range(3)  # the second is novel among states with as many of each tile
_WIDTHS = {NOVEL: 192, FRESH: 512, STALE: 1024}  # states expanded at a time
_GREEDY_WIDTH = 32  # of novel ones; any more are mostly states that a better one has overtaken
_STEPS_PER_KEPT_STATE = 6  # of the budget, beyond which only novel states are kept

Rank = tuple[int, ...]  # the least goes first


class Order(Enum):
    """Which of two states that are equally novel and unhurt goes first."""

    NEAREST = auto()
    HOARDING = auto()  # the one that has done and carries more
    SPENDING = auto()  # the one that has done and spent more; what it spent on makes it novel


@dataclass(frozen=True)
class Nodes:
    """States, with what the search knows of the path to each."""

    states: State
    number: Indices  # in the search's list of steps
    era: Ints  # a digest of the changes that it has paid for
    spendings: Ints  # and their count


class Search:
    def __init__(self, world: World, start: State, order: Order, budget: int) -> None:
        """It tries `budget` steps at most."""
        self._world, self._order, self._budget = world, order, budget
        self._keys, self._lives = Keys(start), start.lives
        self._known = {*self._keys.identities(start).tolist()}
        self._feats: tuple[set[int], set[int]] = set(), set()
        self._steps = [(0, 0)]  # each node's parent, and the action that led from it
        none = np.zeros(1, np.int64)
        self._queue: dict[Rank, list[Nodes]] = {(NOVEL,): [Nodes(start, none, none, none)]}
        self._ranks = [*self._queue]
        self._waiting = 1
        self._has_left_out = False
        self.tried = 0  # steps
        self.ever_done = int(start.done[0])  # the missions that any state has done
        self.has_drawn = bool(start.has_drawn[0])
        self.winning_actions: list[int] | None = None

    @property
    def is_exhausted(self) -> bool:
        return not (self._ranks or self._has_left_out)

    def run(self, on_progress: Callable[[int], None]) -> None:
        while self._ranks and self.winning_actions is None and self.tried < self._budget:
            self._expand(self._best())
            on_progress(self.tried)

    def _best(self) -> Nodes:
        """Those of one rank come in the order of their finding."""
        tier, parts, count = self._ranks[0][0], [], 0
        is_greedy = tier == NOVEL and self._order is not Order.NEAREST
        width = _GREEDY_WIDTH if is_greedy else _WIDTHS[tier]
        while count < width and self._ranks and self._ranks[0][0] == tier:
            waiting = self._queue[self._ranks[0]]
            parts.append(waiting.pop(0))
            count += parts[-1].states.games
            if not waiting:
                del self._queue[heapq.heappop(self._ranks)]
        self._waiting -= count
        return batch.map_arrays(lambda *arrays: np.concatenate(arrays, axis=-1), *parts)

    def _expand(self, nodes: Nodes) -> None:
        mask = GAME.action_mask(self._world, nodes.states)[:, 0]
        mask[Action.WAIT] = "on_tick" in self._world.hooks  # else it changes nothing
        parent, actions = np.nonzero(mask.T)
        if not len(parent):
            return
        children = batch.take(nodes.states, parent)
        events = GAME.step_in_place(self._world, children, actions[None].astype(np.int16))
        self.tried += len(parent)
        self.has_drawn |= bool(children.has_drawn.any())
        self.ever_done |= int(np.bitwise_or.reduce(children.done))
        if len(won := which(children.outcome == Outcome.WON)):
            first = won[children.tick[won].argmin()]
            self.winning_actions = [
                *self._path_to(nodes.number[parent[first]]),
                int(actions[first]),
            ]
            return
        alive = which(children.outcome == Outcome.PLAYING)
        if len(new := alive[_firsts(self._keys.identities(children)[alive], self._known)]):
            states, parent, actions = batch.take(children, new), parent[new], actions[new]
            changes = np.zeros(len(new), np.int64)
            if self._order is Order.SPENDING:
                is_costly = (states.bag < nodes.states.bag[:, parent]).any(0) & ~is_drop(actions)
                if len(own := which(is_costly | self._reaches_far(events, children.games)[new])):
                    before = batch.take(nodes.states, parent[own])
                    changes = self._keys.upheavals(before, states, own)
            self._enqueue(nodes, parent, states, actions, changes)

    def _reaches_far(self, events: Events, games: int) -> Bools:
        """Which steps were interactions that can open a way somewhere else."""
        kinds = self._world.tables.interactions
        is_such = [
            bool(own.effect or own.spreads or (own.becomes and (own.adds or own.sets)))
            for own in kinds
        ]
        done = events.where(events.kind == Event.INTERACTED)
        return np.bincount(done.game, np.take(is_such, done.target), games) > 0

    def _enqueue(
        self, parents: Nodes, parent: Indices, states: State, actions: Ints, changes: Ints
    ) -> None:
        """`parent` is each state's position among the parents, and `changes` its upheaval."""
        nodes = Nodes(
            states,
            np.arange(states.games) + len(self._steps),
            parents.era[parent] + changes,
            parents.spendings[parent] + (changes != 0),
        )
        self._steps += zip(parents.number[parent].tolist(), actions.tolist(), strict=True)
        progress = self._keys.progress(self._world, states)
        feats = (
            self._keys.feats(states, parents.states.cell[parent], actions) + progress + nodes.era
        )
        tiers = self._tiers(states, feats, actions)
        if self._order is not Order.HOARDING:  # waiting for a safe moment comes before a wound
            tiers = np.maximum(tiers, FRESH * (states.lives < self._lives))
        ranks = np.array(
            [tiers, states.full_lives - states.lives, *self._demerits(nodes, progress)]
        )
        ranks[2:] *= tiers != STALE  # so that those stay in few and large batches
        distinct, groups = np.unique(ranks.T, axis=0, return_inverse=True)
        for number, rank in enumerate(map(tuple, distinct.tolist())):
            if rank[0] != NOVEL and self._waiting * _STEPS_PER_KEPT_STATE > self._budget:
                self._has_left_out = True
                continue
            if rank not in self._queue:
                heapq.heappush(self._ranks, rank)
            members = which(groups == number)
            self._queue.setdefault(rank, []).append(batch.take(nodes, members))
            self._waiting += len(members)

    def _demerits(self, nodes: Nodes, progress: Ints) -> list[Ints]:
        carried = np.bitwise_count(nodes.states.carried).astype(np.int64)
        if self._order is Order.HOARDING:
            return [-progress, -carried]
        if self._order is Order.SPENDING:
            return [-progress, -nodes.spendings - np.bitwise_count(nodes.states.found), -carried]
        return []

    def _tiers(self, states: State, feats: Ints, actions: Ints) -> Ints:
        tiers = np.full(states.games, STALE)
        worthy = which(~is_drop(actions) | (states.load + 1 == states.capacity))  # to make room
        finer = feats + self._keys.stocks(states)
        tiers[worthy[_firsts(finer[worthy], self._feats[FRESH])]] = FRESH
        tiers[worthy[_firsts(feats[worthy], self._feats[NOVEL])]] = NOVEL
        return tiers

    def _path_to(self, node: int) -> list[int]:
        actions = []
        while node:
            node, action = self._steps[node]
            actions.append(action)
        return actions[::-1]


def _firsts(keys: Ints, known: set[int]) -> Bools:
    """Which are not known, each at its first place. They then are."""
    is_first = []
    for key in keys.tolist():
        is_first.append(key not in known)
        known.add(key)
    return np.array(is_first, np.bool_)
