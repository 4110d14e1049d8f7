"""Which way round, when to wait, when to back off and when to rest: choices among tiles."""

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Ints, flat_index, lowest, select, which
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.stealth import Kind
from ...sim.stealth.codes import ROBOT_NAMES
from ...sim.stealth.rules import TILE
from .memory import Notes
from .plan import Plan
from .skill import PERIOD, Habits, Skill
from .view import ATTENTION_SPAN, RobotView, View

DETOURS_TRIED = 6  # at random, at each decision; the best so far is kept
FICKLENESS = 3  # tiles by which another way must be better
STEP_COST = 10
# By kind and by steps from the robot: what it costs to be in a tile.
DREAD = np.array([[90, 60, 27, 9, 0], [50, 35, 14, 0, 0], [80, 55, 18, 0, 0]], np.int32)
COLLISION_DREAD = 12  # more, for the robot's own tile
# Percent of the calm meter.
REST_ANYWHERE, RESTED, RESTED_ENOUGH = 12, 95, 30
SPARE_TICKS = 2 * TICKS_PER_SECOND  # of walking, beyond the exit, that a last rest provides for


def choose_tile(
    view: View, robots: RobotView, notes: Notes, plan: Plan, habits: Habits
) -> tuple[Ints, Bools]:
    """The tile to be in next, this one or a neighbour, and whether the mind is being careful."""
    # A shock-bot that has seen its prey cannot be outrun, but it can be dodged.
    is_feared = robots.is_working & (robots.kind != view.weapon)
    is_feared &= ~(robots.is_hunting & (robots.kind == Kind.SHOCK))
    goal = _way_round(view, robots, is_feared, notes, plan, habits)
    is_careful = (view.tick >= notes.bold_until) & ~plan.is_urgent

    tiles = np.concatenate([view.tile[None], view.maps.neighbours(view.tile)])
    to_goal = view.routes.steps(tiles, goal).astype(np.int32)
    costs = to_goal * STEP_COST
    _, straight = lowest(costs)
    is_dreaded = is_feared & is_careful & (robots.steps <= len(DREAD[0]))
    slot, mind = np.divmod(which(is_dreaded), len(goal))
    if len(mind):
        tile = robots.tile[slot, mind]
        steps = view.routes.steps(tiles.take(mind, axis=1), tile)
        # One that stands on the way is given a wider berth than one that can be slipped past.
        is_in_the_way = steps[0] + view.routes.steps(tile, goal[mind]) == to_goal[0, mind]
        dread = DREAD[robots.kind[slot, mind], np.clip(steps - is_in_the_way, 0, len(DREAD[0]) - 1)]
        cells = np.arange(len(tiles))[:, None] * len(goal) + mind  # flat is ten times as fast
        dread += np.int32(COLLISION_DREAD) * (steps == 0)
        np.add.at(costs.reshape(-1), cells.ravel(), dread.ravel())
    _, choice = lowest(costs)

    is_held_up = (choice != straight) & ~plan.stands
    notes.held_up = np.maximum(notes.held_up + select(is_held_up, PERIOD, -1), 0)
    patience = habits.patience * np.maximum(4 - view.hearts.astype(np.int32), 1)
    is_fed_up = (notes.held_up > patience) & (view.has_baby | view.is_alone)
    notes.bold_until = select(is_fed_up, view.tick + habits.dash, notes.bold_until)
    notes.held_up *= ~is_fed_up
    return tiles[choice, view.mind], is_careful


def _way_round(
    view: View, robots: RobotView, is_feared: Bools, notes: Notes, plan: Plan, habits: Habits
) -> Ints:
    """The tile to head for. Whoever leads goes the long way if that misses enough robots."""
    goal = plan.tile.copy()
    leads = which((view.has_baby | view.is_alone) & ~plan.stands)
    if not len(leads) or not any(habits.worth_a_detour):
        return goal
    steps, here, end = view.routes.steps, view.tile[leads], goal[leads]
    luck = view.luck("detour", view.tick[leads], np.arange(DETOURS_TRIED)[:, None], leads)
    is_spent = (notes.via[leads] == here) | (notes.last_goal[leads] != end)
    kept = select(is_spent, end, notes.via[leads])
    vias = np.concatenate([[kept, end], view.maps.any_floor(view.level[leads], luck)])
    first_leg, second_leg = steps(vias, here), steps(vias, end)

    tile, kind, from_here, is_feared, mate_item = (
        array.take(leads, axis=1)
        for array in (robots.tile, robots.kind, robots.steps, is_feared, view.mate_item)
    )
    is_armed = (mate_item == np.arange(len(ROBOT_NAMES))[:, None, None]).any(axis=1)
    is_armed &= view.guns_work[leads]
    worth = np.array(habits.worth_a_detour)[:, None] // select(is_armed, 8, 1)
    worth = worth.take(flat_index(kind.astype(np.intp), len(leads))) * is_feared
    nearness = np.maximum(24 - from_here, 10)  # in twentieths; far robots will have moved
    worth = (worth * nearness // 20).astype(np.int16)
    to_via = steps(vias[:, None], tile)  # (vias, robots, leaders)
    off_the_way = np.minimum(
        from_here + to_via - first_leg[:, None], to_via + steps(tile, end) - second_leg[:, None]
    )
    risk = (worth * np.clip(6 - off_the_way, 0, 6)).sum(axis=1, dtype=np.int32) // 6
    costs = risk + first_leg + second_leg
    costs[1:] += FICKLENESS
    _, best = lowest(costs)
    notes.via[leads] = goal[leads] = vias[best, np.arange(len(leads))]
    notes.last_goal[leads] = end
    return goal


def decide_on_rest(view: View, robots: RobotView, notes: Notes, skill: Skill) -> None:
    """Top the baby's calm up while no robot is near, and never let it run out."""
    percent = view.calm * 100 // view.rule("calm_max")
    nearest = select(robots.is_working, robots.steps, 99).min(axis=0)
    is_safe = nearest > skill.habits.safe_steps
    is_chased = (robots.is_working & robots.is_hunting & (robots.steps <= 2)).any(axis=0)
    ticks_to_exit = (view.steps_to_exit.astype(np.int32) - 1) * TILE // np.maximum(view.speed, 1)
    ticks_to_exit += notes.is_resting * SPARE_TICKS
    will_last = view.calm > ticks_to_exit * view.rule("calm_drain")
    is_minded = random.happens(view.luck("calm", view.tick // ATTENTION_SPAN), skill.attention)

    begins = is_minded & (percent < select(is_safe, skill.habits.rest_below, REST_ANYWHERE))
    goes_on = notes.is_resting & (percent < select(is_safe, RESTED, RESTED_ENOUGH))
    rests = np.where(is_chased, is_minded & (percent < 4), begins | goes_on)
    helps = view.has_baby & (view.rule("calm_fill") > 0) & skill.habits.rests
    notes.is_resting = rests & helps & ~will_last & ~view.is_crying
