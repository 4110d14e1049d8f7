"""How the stealth game is taught: what good company is worth, in reward."""

from typing import Any

import numpy as np

from ...sim import AnyGame, batch
from ...sim.arrays import Bools, Floats, Indices, Ints, points_at, select, which
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.stealth import Event, Outcome, State, World, items
from ..coach import Coach, Play
from . import stand_in
from .manners import CROWDING_GAP, Huddle, is_stuck, turns_back
from .wishes import Wishes

PERIOD = 4  # ticks

# Nothing repeatable pays while the policy has the baby, or it would drag games out.
# Paid once, to the whole team. A win is also worth 1 in the `shaped` reward, and a loss -1.
# A loss costs less beside strangers, or it would pay to take the baby from a poor one.
LOSS, LOSS_WITH_STRANGERS = -6.0, -2.5
HOLDER_HURT, ESCORT_HURT, CRY, ROBOT_DESTROYED = -0.6, -0.15, -0.1, 0.05
STRANGER_REVIVED = 1.0  # and as much is lost when one goes down
# Paid once, to the one who does it.
SWAP_UNASKED = -3.0  # outweighs what the baby is worth in safer hands
ASKING = -0.5  # stopping so close to a stranger that it looks like a request
KILL_FOR_STRANGER, SHOT_FOR_STRANGER = 0.6, 0.05  # who has the baby; the shot is at a robot near it
# Paid at each decision.
SHUNNING_VISITOR, SWAPPING_UNASKED, STRANGER_DOWN = -0.1, -0.15, -0.01
SWAPPING_GUNS = -0.02  # with one of its own, which gains nothing and keeps a visitor waiting
BLOCKING, CROWDING, HOVERING = -0.12, -0.015, -0.015
RUNNING_LATE = -0.01  # or putting a risk off would be better than taking it
STRAGGLING, DAWDLING, DAWDLING_WITH_STRANGERS = -0.002, -0.005, -0.02
TURNING, SETTING_OFF, TURNING_BACK, STUCK = -0.002, -0.005, -0.02, -0.02

NOTICE_GAP, ASKING_GAP = 150, 36  # pixels; the first is for noticing a visitor
LATE_TICKS = 80 * TICKS_PER_SECOND
# Steps from the baby.
STRAGGLING_STEPS, GUARDING_STEPS = 10, 2
QUIET_STEPS = 3  # with no robot this near a calm baby, there is nothing to wait for
MISHAP_CHANCE = 1 / 400  # at each decision, that a stranger who is an escort goes down


class StealthCoach(Coach):
    observation = "tactical"
    teacher = "expert"
    scripted_partner = stand_in.StandIn()
    level_recipes = ({}, {"size": 16, "robots": 12}, {}, {"size": 12, "robots": 8})

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.period = PERIOD

    def pay(self, world: World, play: Play) -> Floats:
        huddle = Huddle(play.after)
        wishes = Wishes(play.after, play.strangers, play.intentions)
        is_host = np.logical_or.reduce(wishes.waits | wishes.asks & (huddle.gaps < NOTICE_GAP))
        conduct = _jostling(play, huddle) + _fidgeting(play) + _duties(world, play)
        paid: Floats = _team(play) + _swapping(play, huddle, wishes, is_host) + conduct * ~is_host
        return paid

    def advise(self, world: World, state: State, strangers: Bools, intentions: Any) -> Ints:
        return Wishes(state, strangers, intentions).advice(world)

    def meddle(self, state: State, strangers: Bools, luck: np.random.Generator) -> State:
        """Good escorts let few strangers go down, and would never learn to revive one."""
        escorts = which(strangers & state.players.is_standing & ~state.players.has_baby)
        unlucky = escorts[luck.random(len(escorts)) < MISHAP_CHANCE]
        return knocked_down(state, unlucky) if len(unlucky) else state


def knocked_down(state: State, who: Indices) -> State:
    """A copy of the state in which some escorts are down."""
    state = batch.working_copy(state)
    items.put_down(state, who, points_at(state.players.place, who))
    state.players.hearts.put(who, 0)
    state.players.is_still.put(who, False)
    return state


def _team(play: Play) -> Floats:
    """(games,)."""
    before, after, events = play.before.players, play.after.players, play.events
    outcome, games = play.after.outcome, play.after.games
    is_mixed = play.strangers.any(axis=0)
    wounds = np.maximum(before.hearts - after.hearts, 0)
    is_down = play.strangers & ~after.is_standing
    risen = after.is_standing.astype(np.int8) - before.is_standing
    # Half of a revive is paid as it goes, and taken back if it is broken off.
    reviving = (after.revive_ticks - before.revive_ticks) / play.after.rules.revive_time / 2
    by_seat = wounds * np.where(before.has_baby, HOLDER_HURT, ESCORT_HURT) + STRANGER_DOWN * is_down
    by_seat += STRANGER_REVIVED * (risen + reviving) * play.strangers
    paid: Floats = (
        by_seat.sum(axis=0)
        + np.where(is_mixed, LOSS_WITH_STRANGERS, LOSS) * (outcome > Outcome.WON)
        + CRY * events.count(Event.CRIED, games)
        + ROBOT_DESTROYED * events.count(Event.DESTROYED, games)
    )
    return paid


def _swapping(play: Play, huddle: Huddle, wishes: Wishes, is_host: Bools) -> Floats:
    players, game = play.after.players, np.arange(play.after.games)
    # A visitor who has the baby is the slower, and needs its host to wait.
    is_outrun = wishes.asks & players.has_baby[:, None] & ~huddle.walks_at.swapaxes(0, 1)
    has_baby = players.has_baby | players.has_baby[players.partner, game]
    paid: Floats = (
        SHUNNING_VISITOR * (is_host & is_outrun.any(axis=0) & ~players.is_still)
        + SWAPPING_UNASKED * wishes.swaps_unasked
        + SWAPPING_GUNS * (wishes.swaps_with_own & ~has_baby)
    )
    swaps = play.events.where(play.events.kind == Event.SWAPPED)
    for one, other in (swaps.actor, swaps.target), (swaps.target, swaps.actor):
        is_unasked = play.strangers[other, swaps.game] & ~wishes.asks[other, one, swaps.game]
        paid[one, swaps.game] += SWAP_UNASKED * is_unasked
    return paid


def _jostling(play: Play, huddle: Huddle) -> Floats:
    before, after = play.before.players, play.after.players
    is_minded = play.strangers | after.has_baby
    is_close = (play.strangers & after.is_standing)[:, None] & (huddle.gaps < CROWDING_GAP)
    is_close &= after.is_standing
    is_accosted = is_close & after.is_still[:, None] & huddle.walks_at.swapaxes(0, 1)
    seems_to_ask = (is_close & (huddle.gaps < ASKING_GAP)).any(axis=0) & ~before.is_still
    paid: Floats = (
        BLOCKING * (huddle.bumps() & is_minded[:, None] | is_accosted).any(axis=0)
        + CROWDING * huddle.crowds_holder()
        + HOVERING * (is_close & after.has_baby[:, None]).any(axis=0)
        + ASKING * (seems_to_ask & after.is_still)
    )
    return paid


def _fidgeting(play: Play) -> Floats:
    before, after = play.before.players, play.after.players
    paid: Floats = (
        TURNING * (before.facing != after.facing)
        + SETTING_OFF * (before.is_still & ~after.is_still)
        + TURNING_BACK * turns_back(play.before, play.after)
        + STUCK * is_stuck(play.after)
    )
    return paid


def _duties(world: World, play: Play) -> Floats:
    """Keeping up, getting on, and guarding a stranger's baby."""
    state, players = play.after, play.after.players
    origin = world.maps.origins[state.level]
    baby_tile = world.maps.tile_at(origin, state.baby_place)
    steps, robot_steps = (
        world.routes.steps(world.maps.tile_at(origin, place), baby_tile)
        for place in (players.place, state.robots.place)
    )
    is_alone, is_mixed = state.team_size == 1, play.strangers.any(axis=0)
    is_led = (play.strangers & players.has_baby).any(axis=0)
    steps = select(players.is_standing, steps * ~is_alone, 99)  # or going down would be a way out
    paid: Floats = STRAGGLING * (steps > STRAGGLING_STEPS)
    paid += RUNNING_LATE * ((state.tick > LATE_TICKS) & ~is_led)

    is_quiet = ~(state.robots.is_working & (robot_steps <= QUIET_STEPS)).any(axis=0)
    is_ready = is_quiet & (state.calm == state.rules.calm_max)
    is_ready &= ~(play.strangers & ~players.is_standing).any(axis=0)
    dawdles = players.is_still & (players.has_baby | is_alone) & is_ready
    paid += np.where(is_mixed, DAWDLING_WITH_STRANGERS, DAWDLING) * dawdles

    events = play.events.where(is_led[play.events.game])
    kills, shots = (events.where(events.kind == kind) for kind in (Event.DESTROYED, Event.SHOT))
    shots = shots.where(robot_steps[shots.target, shots.game] <= GUARDING_STEPS)
    paid[kills.actor, kills.game] += KILL_FOR_STRANGER
    paid[shots.actor, shots.game] += SHOT_FOR_STRANGER
    return paid
