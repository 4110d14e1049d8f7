"""The mind's own body, its tile, the baby, the guns and its teammates."""

import numpy as np

from ....sim.arrays import Floats, Ints, lowest_few, select
from ....sim.geometry import cross, dot
from ....sim.stealth import Item
from ....sim.stealth.codes import ITEMS, SEATS
from ....sim.stealth.rules import TILE, TILE_PIXELS
from ..manners import is_stuck
from ..view import HEADINGS, best, norm, pixels
from .outlook import CLOSE, NEAR, Outlook, Values, nearness, route_nearness, share
from .recall import LONGEST_APPROACH, LONGEST_STAND, Recall

MATES_SHOWN = 2  # the nearest; the holder and the downed have blocks of their own
LONG_ROUTE, LEAD = 48, 4  # steps
_AIM_WIDTH = 32  # pixels by which a heading can miss the mind and still point at it a little
_SECOND = 30  # ticks
LONG_GAME = 180 * _SECOND
_FAR = 2**14  # pixels
_ITEM = np.arange(ITEMS, dtype=np.int8)[:, None]


def body(eyes: Outlook, recall: Recall) -> Values:
    players, atlas, tile = eyes.state.players, eyes.atlas, eyes.tile
    return {
        "self.holds": eyes.item == _ITEM,
        "self.hearts": share(eyes.hearts, eyes.rule("hearts")),
        "self.invincible": share(players.safe_until.take(eyes.me) - eyes.tick, _SECOND),
        "self.reloading": share(eyes.ticks_to_shot - 1, _SECOND) * eyes.has_gun,
        "self.loaded": (eyes.ticks_to_shot <= 4) & eyes.has_gun,
        "self.swapping": share(players.swap_ticks.take(eyes.me), eyes.rule("swap_time")),
        "self.still": eyes.is_still,
        "self.stood": share(recall.stood_for.take(eyes.me), LONGEST_STAND),
        "self.stuck": is_stuck(eyes.state).take(eyes.me),
        "self.facing": eyes.turned(HEADINGS.take(eyes.facing, axis=1)),
        "self.in_tile": eyes.turned((eyes.place - eyes.centre_of(tile)) / (TILE_PIXELS // 2)),
        "wall": atlas.walls.take(tile, axis=1),
        "floor": atlas.runs.take(tile, axis=1),
        "exit.way": atlas.is_nearer.take(tile, axis=1),
        "exit.ahead": atlas.ahead.take(tile, axis=2),
    }


def items(eyes: Outlook) -> Values:
    state, way_out = eyes.state, eyes.way_out
    baby, is_away = eyes.item_place[:, Item.BABY], ~eyes.has_baby
    to_exit = way_out.steps.take(eyes.baby_tile)
    ticks_to_exit = to_exit.astype(np.int32) * TILE // np.maximum(eyes.rule("holder_speed"), 1)
    lead = (to_exit - way_out.steps.take(eyes.tile)).clip(-LEAD, LEAD)
    gaps = norm(eyes.offset(eyes.item_place))
    nearest, is_there = best(np.minimum(gaps, NEAR), eyes.item_lies)
    to_baby, by_baby = eyes.pull(baby, NEAR)
    to_item, by_item = eyes.pull(eyes.pick(eyes.item_place, nearest), CLOSE)
    guns = slice(Item.BABY)
    return {
        **eyes.route_to("baby", eyes.baby_tile, baby, is_away),
        "baby.pull": to_baby,
        "baby.near": by_baby * is_away,
        "baby.on_ground": eyes.item_lies[Item.BABY],
        "baby.calm": share(eyes.calm, eyes.rule("calm_max")),
        "baby.fretful": 1 - share(eyes.calm * 5, eyes.rule("calm_max")),
        "baby.will_last": eyes.calm > ticks_to_exit * eyes.rule("calm_drain"),
        "baby.crying": share(eyes.of_game(state.cry_ticks), eyes.rule("cry_time")),
        "baby.to_exit": share(to_exit, LONG_ROUTE),
        "baby.by_exit": route_nearness(to_exit),
        "baby.onward": eyes.turned(_onward(eyes)),
        "baby.lead": lead,
        **eyes.route_to(
            "gun", eyes.item_tile[guns], eyes.item_place[:, guns], eyes.item_lies[guns]
        ),
        "underfoot.pull": to_item * is_there,
        "underfoot.near": by_item * is_there,
        "underfoot.item": (nearest == _ITEM) & is_there & (by_item > 0),
    }


def mates(eyes: Outlook, recall: Recall) -> Values:
    is_stranger = eyes.mate_stands & ~eyes.mate_is_mine
    has_strangers = ((eyes.mate_stands | eyes.mate_is_down) & ~eyes.of_game(eyes.seats)).any(axis=0)
    hearts = share(eyes.of_game(eyes.state.players.hearts), eyes.rule("hearts"))
    holds = eyes.mate_stands & (eyes.mate_item == Item.BABY)
    holder, has_holder = best(np.zeros_like(eyes.mate_item), holds)
    is_led = eyes.pick(is_stranger, holder) & has_holder
    whole_gaps = select(eyes.mate_stands, eyes.mate_gap.astype(np.int32), _FAR)
    gap, seat = lowest_few(whole_gaps, MATES_SHOWN)
    is_near = gap < NEAR
    place, heading = eyes.pick(eyes.mate_place, seat), eyes.pick(eyes.mate_heading, seat)
    to_me = -eyes.offset(place)
    pull, near = eyes.pull(place, 2 * CLOSE)
    nearby = {
        "mate.pull": pull,
        "mate.near": near,
        "mate.close": nearness(norm(to_me), CLOSE),
        "mate.in_reach": norm(to_me) <= pixels(eyes.rule("swap_radius")),
        "mate.facing": eyes.turned(heading),
        "mate.faces_me": nearness(np.abs(cross(heading, to_me)), _AIM_WIDTH)
        * (dot(heading, to_me) > 0),
        "mate.approach": share(
            eyes.pick(recall.of_mates(eyes, recall.approach), seat), LONGEST_APPROACH
        ),
        "mate.still": eyes.pick(eyes.mate_is_still, seat),
        "mate.has_baby": eyes.pick(holds, seat),
        "mate.stranger": eyes.pick(is_stranger, seat),
        "mate.hearts": eyes.pick(hearts, seat),
    }
    return {
        **{name: value * is_near for name, value in nearby.items()},
        "team.standing": eyes.mate_stands.sum(axis=0, dtype=np.int8),
        "team.strangers": has_strangers,
        # Bots should not wait for ever. When a stranger has the baby, the pace is not theirs.
        "team.clock": share(eyes.tick, LONG_GAME) * ~is_led,
        "team.holds": (eyes.mate_stands & (eyes.mate_item == _ITEM[: Item.BABY, None])).any(axis=1),
        "holder.hearts": eyes.pick(hearts, holder) * has_holder,
        "holder.stranger": is_led,
        "holder.heading": _heading(eyes, holder) * has_holder,
        "holder.on_course": dot(eyes.pick(eyes.mate_heading, holder), _onward(eyes)).clip(-1, 1)
        * has_holder,
    }


def downed(eyes: Outlook) -> Values:
    """The nearest teammate who is down."""
    if not eyes.mate_is_down.any():
        return {}
    seat, is_there = best(eyes.routes.steps(eyes.mate_tile, eyes.tile), eyes.mate_is_down)
    tile, gap = eyes.pick(eyes.mate_tile, seat), eyes.pick(eyes.mate_gap, seat)
    helpers = eyes.mate_is_mine & (eyes.mate_item != Item.BABY)
    rivals = eyes.routes.steps(eyes.mate_tile, tile) * SEATS + np.arange(SEATS)[:, None]
    is_beaten = helpers & (rivals < eyes.routes.steps(eyes.tile, tile) * SEATS + eyes.seat)
    progress = eyes.pick(eyes.of_game(eyes.state.players.revive_ticks), seat)
    return {
        **eyes.route_to("downed", tile, eyes.pick(eyes.mate_place, seat), is_there),
        "downed.in_reach": is_there & (gap <= pixels(eyes.rule("revive_radius"))),
        "downed.reviving": share(progress, eyes.rule("revive_time")) * is_there,
        "downed.stranger": is_there & ~eyes.pick(eyes.of_game(eyes.seats), seat),
        "downed.my_turn": is_there & ~is_beaten.any(axis=0),
    }


def _onward(eyes: Outlook) -> Floats:
    """From the baby's tile towards the exit."""
    up, right, down, left = eyes.way_out.is_nearer.take(eyes.baby_tile, axis=1).astype(np.float32)
    return np.stack([right - left, down - up])


def _heading(eyes: Outlook, seat: Ints) -> Floats:
    return eyes.turned(eyes.pick(eyes.mate_heading, seat) * ~eyes.pick(eyes.mate_is_still, seat))
