"""Who does what: carry, escort, hunt, fetch, revive, or stand still for a swap."""

import numpy as np

from ...sim.arrays import Bools, Floats, Ints, flat_index, points_at, select, some, which
from ...sim.events import NOBODY
from ...sim.geometry import TICKS_PER_SECOND, cross, dot
from ...sim.stealth import Item, Kind, Mode
from ...sim.stealth.codes import SEATS
from .memory import Notes
from .plan import Plan
from .skill import Habits
from .view import RobotView, View, best, norm, pixels

# Lengths of routes, in tiles.
REVIVE_STEPS = 10
ERRAND_GUN_STEPS = 5  # a lone player fetches a gun only from nearby
ERRAND_DETOUR = 10  # how far off the way to the exit its prey can be
ERRAND_TICKS = 75 * TICKS_PER_SECOND  # after this it takes its chances with the baby
UNATTENDED_TICKS = 5 * TICKS_PER_SECOND  # before a bot picks up a baby that a teammate left
AIM_WIDTH = 16  # pixels by which a heading can miss the mind and still be meant for it

# Pixels. Each seat waits in a corner of its own, clear of the middle of any corridor.
_CORNERS = np.array([[-1, 1, -1, 1], [-1, 1, 1, -1]], np.float32) * 28
_SEAT = np.arange(SEATS)[:, None]


def make_plan(view: View, robots: RobotView, notes: Notes, habits: Habits) -> Plan:
    plan = Plan.to_exit(view)
    is_pressed = (robots.is_working & robots.is_hunting & (robots.steps <= 3)).any(axis=0)
    if some(~view.is_alone):
        _follow_baby(view, plan)
        _guard_baby(view, robots, plan, habits)
        _pick_up_strays(view, notes, plan)
        _revive(view, robots, plan)
        if habits.heeds_swaps:
            _stand_for_visitor(view, notes, is_pressed, plan)
        else:
            plan.welcomes_swap = view.has_baby
    if some(view.is_alone):
        plan.fetch(view.is_alone & ~view.has_baby, Item.BABY, view)
        if habits.errand_steps:
            _run_errands(view, robots, plan, habits.errand_steps)
    return plan


def _follow_baby(view: View, plan: Plan) -> None:
    """Keep within a tile of the baby, wherever it is taken, and wait in a corner."""
    steps = view.routes.steps(view.tile, view.baby_tile)
    post = select(steps <= 1, view.tile, view.baby_tile)
    is_escort = ~view.has_baby
    plan.go(is_escort, post, _corner_of(view, post))
    plan.is_urgent |= is_escort & (steps > 2)


def _corner_of(view: View, tile: Ints) -> Floats:
    """The mind's own corner of a tile, or the opposite one if an item lies there."""
    centre, corner = view.centre_of(tile), _CORNERS.take(view.seat, axis=1)
    is_cluttered = view.item_lies & (norm(view.item_place - (centre + corner)[:, None]) < 30)
    place: Floats = centre + np.where(is_cluttered.any(axis=0), -corner, corner)
    return place


def _guard_baby(view: View, robots: RobotView, plan: Plan, habits: Habits) -> None:
    """Go after the robot nearest the baby that the gun in hand beats.

    Any gun stalls a spider, so everyone turns on one that is after the baby.
    """
    steps = view.routes.steps
    from_baby = steps(robots.tile, view.baby_tile)
    is_ahead = steps(robots.tile, view.exit_tile) <= steps(view.baby_tile, view.exit_tile)
    matters = (from_baby <= habits.guard_steps) | is_ahead | (robots.kind != Kind.FLAME)
    is_mine = robots.is_alive & (robots.kind == view.weapon) & matters
    is_mine &= from_baby <= np.array(habits.hunt_steps, np.int16).take(robots.kind)
    is_menace = robots.is_working & robots.is_hunting & (robots.kind == Kind.SPIDER)
    is_menace &= (from_baby <= habits.guard_steps) & (view.weapon != Item.NOTHING)
    rank = from_baby + robots.steps + np.int16(6) * ~robots.is_working + np.int16(2) * ~is_mine
    slot, has_prey = best(rank, is_mine | is_menace)
    _hunt(view, robots, has_prey, slot, plan)
    plan.is_urgent |= has_prey & (from_baby[slot, view.mind] <= habits.guard_steps)


def _run_errands(view: View, robots: RobotView, plan: Plan, furthest: tuple[int, int]) -> None:
    """Alone, leave the baby for the gun that beats a robot in the way, and come back for it.

    Spiders come first: nobody with a baby outruns one.
    """
    lone = which(view.is_alone & view.guns_work & (view.tick < ERRAND_TICKS))
    steps, baby, exit_tile = view.routes.steps, view.baby_tile[lone], view.exit_tile[lone]
    kind, tile, from_here, gun_tile = (
        array.take(lone, axis=1)
        for array in (robots.kind, robots.tile, robots.steps, view.item_tile)
    )
    from_baby = steps(tile, baby)
    detour = from_baby + steps(tile, exit_tile) - steps(baby, exit_tile)
    is_armed = kind == view.item[lone]
    gun_steps = np.take_along_axis(steps(gun_tile, baby), kind, axis=0)
    leeway = 6 * is_armed  # having set out, it does not give up over a step or two
    is_worth_it = (
        robots.is_known.take(lone, axis=1)
        & (kind != Kind.FLAME)
        & (is_armed | (gun_steps <= ERRAND_GUN_STEPS))
        & (from_baby <= select(kind == Kind.SPIDER, *furthest) + leeway)
        & (detour <= ERRAND_DETOUR + leeway)
    )
    rank = from_here + 100 * ~is_armed + 50 * kind  # the gun in hand first, then by kind
    slot, has_errand = np.zeros_like(view.mind), np.zeros_like(view.is_alone)
    slot[lone], has_errand[lone] = best(rank, is_worth_it)
    gun = robots.kind[slot, view.mind]
    plan.fetch(has_errand & (gun != view.item), gun, view)
    _hunt(view, robots, has_errand & (gun == view.item), slot, plan)


def _hunt(view: View, robots: RobotView, who: Bools, slot: Ints, plan: Plan) -> None:
    """Close in until there is a clear shot, and then stand."""
    if not some(who):
        return
    hunters = which(who)
    prey = robots.close_up(slot[hunters], hunters)
    place = view.place.copy()
    place[:, hunters] = prey.place
    plan.go(who, robots.tile[slot, view.mind], place)
    plan.prey[hunters] = slot[hunters]

    reach = pixels(view.rule("gun_range"))[hunters] - 4
    in_range = which(norm(prey.place - view.place[:, hunters]) <= reach)
    near = hunters[in_range]
    line = view.spot[:, near], prey.spot[:, in_range]
    has_shot = np.zeros_like(who)
    has_shot[near] = view.maps.in_sight(view.origin[near], *line)
    plan.stand(has_shot, view)
    keeps_watch = has_shot & (robots.mode[slot, view.mind] == Mode.DISABLED)
    if some(keeps_watch):  # from the side, so that the holder can pass
        plan.go(keeps_watch, view.tile, _corner_of(view, view.tile))


def _pick_up_strays(view: View, notes: Notes, plan: Plan) -> None:
    """Empty hands fetch the nearest item. The nearest bot fetches a baby that nobody does."""
    baby_lies = view.item_lies[Item.BABY]
    notes.baby_left_at = select(baby_lies, notes.baby_left_at, view.tick)
    is_unattended = view.tick - notes.baby_left_at > UNATTENDED_TICKS
    if some(is_unattended):
        is_nearest = _is_nearest(view, view.baby_tile, view.mate_is_mine)
        plan.fetch(is_unattended & is_nearest, Item.BABY, view)
    is_empty = view.item == Item.NOTHING
    if some(is_empty):
        item, is_there = best(view.routes.steps(view.item_tile, view.tile), view.item_lies)
        plan.fetch(is_empty & is_there, item, view)


def _revive(view: View, robots: RobotView, plan: Plan) -> None:
    """The nearest bot goes to a downed teammate, once no robot is by the body."""
    if not some(view.mate_is_down):
        return
    steps = view.routes.steps(view.mate_tile, view.tile)
    seat, is_needed = best(steps, view.mate_is_down & (steps <= REVIVE_STEPS))
    mate = flat_index(seat, len(view.me))
    tile, body = view.mate_tile.take(mate), points_at(view.mate_place, mate)
    is_guarded = (robots.is_working & (view.routes.steps(robots.tile, tile) <= 2)).any(axis=0)
    escorts = view.mate_is_mine & (view.mate_item != Item.BABY)
    is_chosen = np.where(view.has_baby, ~escorts.any(axis=0), _is_nearest(view, tile, escorts))
    # The holder goes back only a little way, and not when the exit is nearer.
    furthest = np.minimum(view.steps_to_exit, REVIVE_STEPS // 2)
    is_chosen &= ~view.has_baby | (steps.take(mate) < furthest)
    goes = is_needed & is_chosen & ~is_guarded & ~(plan.is_urgent & (plan.prey != NOBODY))
    plan.go(goes, tile, body)
    plan.stand(goes & (norm(body - view.place) <= pixels(view.rule("revive_radius")) - 1), view)


def _stand_for_visitor(view: View, notes: Notes, is_pressed: Bools, plan: Plan) -> None:
    """Someone who walks up and stops within swapping reach gets the swap, unless robots press.

    Walking up is heading straight for the mind, so that stopping beside it to rest asks nothing.
    An escort that was itself on the move has not been walked up to. Bots never choose to stop
    that close, so they do not ask each other by accident.
    """
    reach = pixels(view.rule("swap_radius"))
    to_me = view.place[:, None] - view.mate_place
    is_aimed = (dot(view.mate_heading, to_me) > 0) & (
        np.abs(cross(view.mate_heading, to_me)) < AIM_WIDTH
    )
    is_aimed &= view.has_baby | (view.is_still & (plan.prey == NOBODY))
    is_walking = view.mate_stands & view.mate_stride.any(axis=0)
    has_walked_up = _flags(notes.were_walking) & (is_aimed | _flags(notes.were_aimed))
    notes.were_walking, notes.were_aimed = _bits(is_walking), _bits(is_aimed)

    last_place = pixels(np.stack([notes.last_x, notes.last_y]))
    is_in_reach = norm(view.mate_place - last_place[:, None]) <= reach + 2
    has_come = has_walked_up & is_in_reach & view.mate_is_still & ~view.mate_is_mine
    seat, has_visitor = best(np.zeros_like(view.mate_tile), has_come)
    notes.visitor = select(has_visitor, seat, notes.visitor)

    is_waiting = (notes.visitor != NOBODY) & view.mate_is_still[notes.visitor, view.mind]
    is_waiting &= ~is_pressed & (view.item == notes.last_item)  # or the swap is over
    notes.visitor = select(is_waiting, notes.visitor, NOBODY)
    if some(is_waiting):
        place = view.mate_place[:, notes.visitor, view.mind]
        plan.go(is_waiting, view.mate_tile[notes.visitor, view.mind], place)
        plan.stand(is_waiting & (norm(place - view.place) <= reach), view)
        plan.welcomes_swap = is_waiting


def _bits(flags: Bools) -> Ints:
    """From (seats, minds) to one number for each mind."""
    bits: Ints = (flags << _SEAT).sum(axis=0)
    return bits


def _flags(bits: Ints) -> Bools:
    return (bits >> _SEAT & 1).astype(np.bool_)


def _is_nearest(view: View, tile: Ints, rivals: Bools) -> Bools:
    """Whether each mind is nearer a tile than its rivals; on a tie, the lower seat is."""
    mine, theirs = view.routes.steps(view.tile, tile), view.routes.steps(view.mate_tile, tile)
    is_beaten = rivals & ((theirs < mine) | ((theirs == mine) & (view.seat > _SEAT)))
    is_nearest: Bools = ~np.logical_or.reduce(is_beaten)
    return is_nearest
