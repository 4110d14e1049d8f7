"""Best-first search, with a batch of states as its frontier.

A state is *novel* if it is the first to stand on a cell, or to make some change to a cell, with
what it carries and has done. Novel states go first, so the countless orders in which trees can be
felled wait until nothing else is left. Nothing is thrown away: an empty queue is a proof.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import batch
from ...arrays import Bools, Indices, Ints, which
from ...game import Game, Outcome
from ..codes import Action
from ..state import State
from ..world import World
from .keys import Keys

WIDTH = 192  # states expanded at a time
_WIDER = 1024  # once none is novel, and the order matters less

Rank = tuple[int, ...]  # the least goes first


@dataclass
class Layer:
    """The new states that one expansion gave."""

    states: State
    parents: list[tuple[int, int]]  # each one's layer and position there
    actions: Ints
    waiting: int  # how many are still queued; at none, the states are let go


class Search:
    """With `is_greedy`, states that have done and carry more go first. Without, the nearer do."""

    def __init__(
        self, game: Game[Any, World, State], world: World, start: State, *, is_greedy: bool
    ) -> None:
        self._game, self._world, self._is_greedy = game, world, is_greedy
        self._start = start
        self._keys = Keys(start)
        self._known = {*self._keys.identities(start).tolist()}
        self._novelties: tuple[set[int], set[int]] = set(), set()
        self._layers = [Layer(start, [(0, 0)], np.zeros(1, np.int16), 1)]
        self._queue: dict[Rank, list[tuple[int, Indices]]] = {(0,): [(0, np.zeros(1, np.intp))]}
        self._ranks: list[Rank] = [(0,)]
        self.tried = 0  # steps
        self.ever_done = int(start.done[0])  # the missions that any state has done
        self.has_drawn = bool(start.has_drawn[0])
        self.winning_actions: list[int] | None = None

    @property
    def is_exhausted(self) -> bool:
        return not self._ranks

    def run(self, budget: int, on_progress: Callable[[int], None] | None = None) -> None:
        """Until it wins, is exhausted, or has tried `budget` steps in all."""
        while self._ranks and self.winning_actions is None and self.tried < budget:
            self._expand([*self._best()])
            if on_progress:
                on_progress(self.tried)

    def _best(self) -> Iterator[tuple[int, Indices]]:
        """Layers, and positions in them. Those of a rank come in the order of their finding."""
        tier = self._ranks[0][0]
        room = _WIDER if tier == len(self._novelties) else WIDTH
        while room and self._ranks and self._ranks[0][0] == tier:
            waiting = self._queue[self._ranks[0]]
            layer, positions = waiting[0]
            yield layer, positions[:room]
            waiting[0], room = (layer, positions[room:]), max(room - len(positions), 0)
            if not len(waiting[0][1]):
                del waiting[0]
            if not waiting:
                del self._queue[heapq.heappop(self._ranks)]

    def _expand(self, chosen: list[tuple[int, Indices]]) -> None:
        parents = self._gather(chosen)
        mask = self._game.action_mask(self._world, parents)
        assert mask is not None
        mask[Action.WAIT] = "on_tick" in self._world.hooks  # else it changes nothing
        parent, actions = np.nonzero(mask[:, 0].T)
        if not len(parent):
            return
        children = batch.take(parents, parent)
        self._game.step_in_place(self._world, children, actions[None].astype(np.int16))
        self.tried += len(parent)
        self.has_drawn |= bool(children.has_drawn.any())
        self.ever_done |= int(np.bitwise_or.reduce(children.done))
        sources = [(layer, at) for layer, positions in chosen for at in positions.tolist()]
        if len(won := which(children.outcome == Outcome.WON)):
            first = won[children.tick[won].argmin()]
            self.winning_actions = [*self._path_to(sources[parent[first]]), int(actions[first])]
            return
        alive = which(children.outcome == Outcome.PLAYING)
        new = alive[_firsts(self._keys.identities(children)[alive], self._known)]
        if len(new):
            states, parent, actions = batch.take(children, new), parent[new], actions[new]
            tiers = self._tiers(states, parents.cell[parent], actions)
            self._layers.append(Layer(states, [sources[at] for at in parent], actions, len(new)))
            self._enqueue(states, tiers)

    def _gather(self, chosen: list[tuple[int, Indices]]) -> State:
        by_layer: dict[int, list[Indices]] = {}
        for layer, positions in chosen:
            by_layer.setdefault(layer, []).append(positions)
        chosen[:] = [(layer, np.concatenate(parts)) for layer, parts in by_layer.items()]
        parts = [batch.take(self._layers[layer].states, positions) for layer, positions in chosen]
        for layer, positions in chosen:
            self._layers[layer].waiting -= len(positions)
            if not self._layers[layer].waiting:
                self._layers[layer].states = self._start
        return batch.map_arrays(lambda *arrays: np.concatenate(arrays, axis=-1), *parts)

    def _tiers(self, states: State, came_from: Indices, actions: Ints) -> Ints:
        """0 if novel; 1 if novel among states with as many of each tile; else 2."""
        tiers = np.full(states.games, len(self._novelties))
        rest = np.arange(states.games)
        # Dropping is worth a try only to make room.
        is_drop = (actions >= Action.DROP) & (actions < Action.INTERACT)
        rest = rest[~is_drop | (states.load + 1 == states.capacity)]
        feats = self._keys.feats(states, came_from, actions) + self._keys.progress(
            self._world, states
        )
        finer = feats + self._keys.stocks(states)
        is_first = _firsts(feats[rest], self._novelties[0])
        tiers[rest[_firsts(finer[rest], self._novelties[1])]] = 1
        tiers[rest[is_first]] = 0
        return tiers

    def _enqueue(self, states: State, tiers: Ints) -> None:
        columns = [tiers, states.full_lives - states.lives]
        if self._is_greedy:
            progress = self._keys.progress(self._world, states)
            columns = [tiers, -progress, columns[1], -np.bitwise_count(states.carried).astype(int)]
        ranks, groups = np.unique(np.array(columns).T, axis=0, return_inverse=True)
        for number, rank in enumerate(map(tuple, ranks.tolist())):
            if rank not in self._queue:
                heapq.heappush(self._ranks, rank)
            self._queue.setdefault(rank, []).append(
                (len(self._layers) - 1, which(groups == number))
            )

    def _path_to(self, source: tuple[int, int]) -> list[int]:
        actions, (layer, position) = [], source
        while layer:
            actions.append(int(self._layers[layer].actions[position]))
            layer, position = self._layers[layer].parents[position]
        return actions[::-1]


def _firsts(keys: Ints, known: set[int]) -> Bools:
    """Which are not known, each at its first place. They then are."""
    is_first = []
    for key in keys.tolist():
        is_first.append(key not in known)
        known.add(key)
    return np.array(is_first, np.bool_)
