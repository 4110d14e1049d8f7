"""One good player, at any skill."""

from dataclasses import dataclass

import numpy as np

from ...sim import batch
from ...sim.arrays import Bools, Floats, Ints, select
from ...sim.geometry import dot
from ...sim.stealth import Item, State, World
from . import roles, wayfinding
from .footwork import Footwork, fumbled
from .memory import Memory, Notes
from .skill import PERIOD, Skill
from .view import Glimpse, View, norm

STUCK_AFTER, LOOSEN_FOR, PUSHED_FOR = 4, 3, 3  # decisions


@dataclass(frozen=True)
class GoodPlayer:
    """Decides in three stages: what to do, which tile to be in, and which move gets it there."""

    name: str
    skill: Skill
    period = PERIOD
    same_in_any_batch = True

    def start(self, world: World, state: State, seats: Bools) -> Memory:
        return Memory(Notes.blank(world, state), (Glimpse.of(state),) * self.skill.reaction)

    def act(self, world: World, state: State, seats: Bools, memory: Memory) -> tuple[Ints, Memory]:
        return self.act_on(View(world, state, seats), state, seats, memory)

    def act_on(self, view: View, state: State, seats: Bools, memory: Memory) -> tuple[Ints, Memory]:
        glimpse, *later = *memory.glimpses, Glimpse.of(state)
        notes = batch.entries(memory.notes, view.me)
        actions = np.zeros(seats.shape, np.int8)
        moves, precision = self._decide(view, glimpse, notes), self.skill.precision
        actions.put(view.me, moves if precision == 1 else fumbled(view, moves, precision))
        notes.last_x, notes.last_y = view.spot
        notes.last_item = view.item
        return actions, Memory(batch.with_entries(memory.notes, view.me, notes), tuple(later))

    def _decide(self, view: View, glimpse: Glimpse, notes: Notes) -> Ints:
        robots = view.robots(glimpse, self.skill.attention)
        plan = roles.make_plan(view, robots, notes, self.skill.habits)
        tile, is_careful = wayfinding.choose_tile(view, robots, notes, plan, self.skill.habits)
        target = np.where(tile == plan.tile, plan.place, view.centre_of(tile))
        target = _keep_to_the_middle(view, tile, target)
        waits = (tile == view.tile) & (tile != plan.tile)
        wayfinding.decide_on_rest(view, robots, notes, self.skill)
        target = np.where(waits | notes.is_resting, view.place, target)
        target = np.where(_works_loose(view, notes, target), view.centre_of(view.tile), target)

        footwork = Footwork(view, target)
        footwork.mind_items(plan.wanted_item)
        footwork.mind_teammates(plan.welcomes_swap, _is_in_the_way(view, notes))
        footwork.mind_robots(robots, is_careful)
        footwork.aim(robots, plan)
        return footwork.best()


def _keep_to_the_middle(view: View, tile: Ints, target: Floats) -> Floats:
    """Among teammates, who wait in the corners, the holder cuts none."""
    is_crowded = (view.mate_stands & (view.mate_gap < 75)).any(axis=0)
    centre = view.centre_of(view.tile)
    onward = np.sign(view.centre_of(tile) - centre)
    ahead = np.maximum(dot(view.place - centre, onward) + np.maximum(2 * view.stride, 24), 0)
    is_passing = view.has_baby & is_crowded & (tile != view.tile)
    return np.where(is_passing, centre + onward * ahead, target)


def _is_in_the_way(view: View, notes: Notes) -> Bools:
    """A bump may be someone coming for a swap. A holder who keeps pushing wants to get by."""
    is_pushing = (
        (view.mate_item == Item.BABY) & ~view.mate_is_still & (view.mate_gap < view.bump_gap)
    )
    notes.pushed = (notes.pushed + 1) * (view.mate_stands & is_pushing).any(axis=0)
    is_in_the_way: Bools = notes.pushed > PUSHED_FOR
    return is_in_the_way


def _works_loose(view: View, notes: Notes, target: Floats) -> Bools:
    """A mind that gets nowhere, behind an item or a teammate, starts again from mid-tile."""
    covered = np.abs(view.spot[0] - notes.last_x) + np.abs(view.spot[1] - notes.last_y)
    is_stuck = (covered <= 2 * view.speed) & (norm(target - view.place) > 20)
    notes.stuck = (notes.stuck + 1) * (is_stuck | (notes.stuck < 0))
    notes.stuck = select(notes.stuck >= STUCK_AFTER, -LOOSEN_FOR, notes.stuck)
    return np.less(notes.stuck, 0)
