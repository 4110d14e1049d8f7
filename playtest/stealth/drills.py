"""What a person would try on a teammate. Each drill begins at a quiet moment of a normal game."""

from dataclasses import replace

import numpy as np

from ...agents.stealth.coach import knocked_down
from ...agents.stealth.footwork import Footwork
from ...agents.stealth.skill import PERIOD
from ...agents.stealth.view import Glimpse, View, best, pixels
from ...sim import Match, Outcome, batch, random
from ...sim.arrays import Bools, Ints, select, some, which
from ...sim.geometry import TICKS_PER_SECOND, Move
from ...sim.match import CALLER
from ...sim.stealth import Event, Item
from ...sim.stealth.codes import SEATS
from ..jobs import Sheet

EARLIEST, LATEST = 2 * TICKS_PER_SECOND, 25 * TICKS_PER_SECOND  # for a drill to fall due
QUIET_STEPS = 3  # a working robot this near, by the route, is near
HOST_STEPS = 3  # from a teammate who is worth walking up to
WALK_TICKS, SWAP_TICKS, REVIVE_TICKS = (seconds * TICKS_PER_SECOND for seconds in (10, 4, 20))
_SEAT = np.arange(SEATS)[:, None]


def drill_swap(match: Match, partners: Bools, sheet: Sheet) -> None:
    """The partner walks up to a teammate, stops within reach and does not move again.

    The try fails if there is no swap in 4 s, or if the teammate cannot be caught in 10 s. It does
    not count if a robot comes near, or the game ends, before then.
    """
    view = _view_of(match, partners)
    is_near = view.routes.steps(view.mate_tile, view.tile) <= HOST_STEPS
    host, is_there = best(view.luck("drill host", 0, _SEAT) & 255, view.mate_stands & is_near)
    is_quiet = _is_quiet(match, view)
    has_own_role = view.has_baby == (view.seat == 0)
    if some(begins := _is_due(match, view, sheet) & is_quiet & is_there & has_own_role):
        now = match.snapshot()
        match.restore(replace(now, lineups=select(partners & begins, CALLER, now.lineups)))
        sheet["host"] = select(begins, host, sheet["host"])
        sheet["deadline"] = select(begins, view.tick + WALK_TICKS, sheet["deadline"])

    host, is_on = sheet["host"], (sheet["deadline"] > 0) & ~match.is_over
    if view.tick.max() % PERIOD == 0:
        arrives = is_on & (view.mate_gap[host, view.mind] <= pixels(view.rule("swap_radius")))
        arrives &= sheet["is_waiting"] == 0
        sheet["deadline"] = select(arrives, view.tick + SWAP_TICKS, sheet["deadline"])
        sheet["is_waiting"] |= arrives
        footwork = Footwork(view, view.way_to_mate(host))
        footwork.mind_items(np.full(len(view.me), Item.NOTHING))
        sheet["move"] = select(sheet["is_waiting"] > 0, Move.STAY, footwork.best())

    events = match.advance(partners * sheet["move"])
    swaps = events.where(events.kind == Event.SWAPPED)
    has_swapped = np.zeros_like(is_on)
    has_swapped[swaps.game[(partners[[swaps.actor, swaps.target], swaps.game]).any(axis=0)]] = True
    _judge(match, sheet, is_on, has_swapped, is_void=~is_quiet)


def drill_revive(match: Match, partners: Bools, sheet: Sheet) -> None:
    """The partner goes down. The try fails unless it is up again in 20 s, whatever the robots do.

    It also fails if the team loses meanwhile, and does not count if the team wins within that time.
    """
    view = _view_of(match, partners)
    if some(begins := _is_due(match, view, sheet) & _is_quiet(match, view) & ~view.has_baby):
        state = knocked_down(match.state, which(partners & begins))
        match.restore(replace(match.snapshot(), state=state))
        sheet["deadline"] = select(begins, view.tick + REVIVE_TICKS, sheet["deadline"])
    is_on = (sheet["deadline"] > 0) & ~match.is_over
    match.advance()
    is_up = (match.state.players.is_standing & partners).any(axis=0)
    sheet["deadline"] = select(match.state.outcome > Outcome.WON, is_on * 1, sheet["deadline"])
    _judge(match, sheet, is_on, is_up, is_void=np.zeros_like(is_on))


def _view_of(match: Match, partners: Bools) -> View:
    """One mind for each game, in their order."""
    games = match.state.games
    return View(match.world, match.state, partners, partners.argmax(axis=0) * games + range(games))


def _is_due(match: Match, view: View, sheet: Sheet) -> Bools:
    due_at = EARLIEST + random.below(view.luck("drill", 0), LATEST - EARLIEST)
    is_due: Bools = (view.tick >= due_at) & (sheet["deadline"] == 0) & (view.hearts > 0)
    return is_due & ~match.is_over


def _is_quiet(match: Match, view: View) -> Bools:
    robots = view.robots(Glimpse.of(match.state), 1)
    is_quiet: Bools = ~np.logical_or.reduce(robots.is_working & (robots.steps <= QUIET_STEPS))
    return is_quiet


def _judge(match: Match, sheet: Sheet, is_on: Bools, has_passed: Bools, is_void: Bools) -> None:
    """Count the tries that are decided, and end their games."""
    deadline: Ints = sheet["deadline"]
    is_decided = is_on & (has_passed | (match.state.tick >= deadline) & ~is_void)
    sheet["tries"] += is_decided
    sheet["passes"] += is_decided & has_passed
    if some(is_done := is_decided | is_on & is_void):
        state = batch.working_copy(match.state)
        state.outcome[is_done] = Outcome.OUT_OF_TIME
        match.restore(replace(match.snapshot(), state=state))
