"""The choice among the nine moves. Each is given a cost, in pixels of progress given up."""

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Floats, Ints, clip, constant, lowest, points_at, select, which
from ...sim.events import NOBODY
from ...sim.geometry import Move, dot, velocity_of
from ...sim.stealth import Item, Kind, Mode
from ...sim.stealth.codes import ITEMS
from ...sim.stealth.rules import TILE
from .plan import Plan
from .skill import PERIOD
from .view import HEADINGS, CloseUp, RobotView, View, norm, pixels

_MOVES = np.arange(len(HEADINGS[0]))[:, None]
_ITEM = np.arange(ITEMS)[:, None]
_LONGEST_MOVE = constant(TILE - 1)


def fumbled(view: View, moves: Ints, precision: Floats | float) -> Ints:
    """Now and then a move comes out 45 degrees off."""
    luck = view.luck("precision", view.tick)
    slips = ~random.happens(luck, precision) & (moves != Move.STAY)
    return select(slips, (moves - 2 + 2 * (luck & 1)) % 8 + 1, moves)


class Footwork:
    """`costs` is (moves, minds). Each method adds one concern to it."""

    def __init__(self, view: View, target: Floats) -> None:
        self._view = view
        self._velocity = velocity_of(_MOVES, view.speed)
        self._spots = self._after(PERIOD, view.mind)
        self._ends = pixels(self._spots)  # (2, moves, minds), at the next decision
        self.costs = np.ascontiguousarray(norm(self._ends - target[:, None]))
        self.costs[Move.STAY] -= np.minimum(view.stride / 4, 3)  # near enough is good enough

    def best(self) -> Ints:
        return lowest(np.minimum(np.rint(self.costs * 4), 2**22))[1]

    def mind_items(self, wanted: Ints) -> None:
        """Step onto no item but the one wanted."""
        view = self._view
        reach = pixels(view.rule("pickup_radius"))
        gaps = norm(view.item_place - view.place[:, None])
        # An item is only taken on coming into its reach, so one underfoot must be left first.
        is_shunned = view.item_lies & ((wanted != _ITEM) | (gaps <= reach))
        item, mind = np.divmod(which(is_shunned & (gaps < reach + 60)), len(view.me))
        if len(mind):
            gap = norm(self._ends.take(mind, axis=2) - view.item_place[:, None, item, mind])
            self._add(mind, 60 * np.maximum(reach[mind] + 4 - gap, 0))

    def mind_teammates(self, welcomes_swap: Bools, is_in_the_way: Bools) -> None:
        """Never stop within swapping reach of a teammate, and keep out of the holder's way."""
        view = self._view
        gaps = view.mate_gap
        reach = pixels(view.rule("swap_radius"))
        is_near = view.mate_stands & (gaps < np.maximum(reach, view.bump_gap) + 40)
        seat, mind = np.divmod(which(is_near & ~welcomes_swap), len(view.me))
        if not len(mind):
            return
        ahead = view.mate_place[:, seat, mind] + view.mate_stride[:, seat, mind]
        gap = norm(self._ends.take(mind, axis=2) - ahead[:, None])
        costs = (
            np.maximum(view.bump_gap[mind] - gap, 0) * 2 * (view.mate_item[seat, mind] == Item.BABY)
        )
        is_close = gaps[seat, mind] <= reach[mind] + 3
        would_ask = ~view.is_still[mind] | view.mate_is_still[seat, mind]
        costs[Move.STAY] = 1000 * (is_close & would_ask | is_in_the_way[mind])
        self._add(mind, costs)

    def aim(self, robots: RobotView, plan: Plan) -> None:
        """Face the prey when the gun is ready."""
        view = self._view
        mind = which((plan.prey != NOBODY) & plan.stands)
        if not len(mind):
            return
        prey = robots.close_up(plan.prey[mind], mind)
        facing = HEADINGS[:, np.where(_MOVES == Move.STAY, view.facing[mind], _MOVES)]
        ticks = view.ticks_to_shot[mind]
        offset = prey.place[:, None] - pixels(self._after(np.minimum(ticks, PERIOD), mind))
        is_off = dot(facing, offset) < 0.76 * norm(offset)
        self._add(mind, is_off * np.where(ticks <= PERIOD, 300, 25))

    def mind_robots(self, robots: RobotView, is_careful: Bools) -> None:
        view = self._view
        slot, mind = np.divmod(which(robots.is_working & (robots.steps <= 3)), len(view.me))
        if not len(mind):
            return
        near = robots.close_up(slot, mind)
        offset = self._ends.take(mind, axis=2) - near.place[:, None]
        gap = norm(offset)
        is_prey = near.kind == view.weapon[mind]
        costs = self._spiders(near, gap) + self._flames(
            near, offset, gap, is_careful[mind] & ~is_prey
        )
        costs += self._cones(near, offset, gap) * (is_careful[mind] & ~is_prey)
        self._add(mind, self._unless_hidden(costs, near))
        self._lightning(near)

    def _cones(self, near: CloseUp, offset: Floats, gap: Floats) -> Floats:
        """Keep out of the light of a robot that has not seen anyone yet."""
        reach = pixels(self._view.rule("robot_sight_range"))[near.kind, near.mind] + 25
        is_ahead = dot(offset, near.facing[:, None]) > 0.8 * gap
        costs: Floats = (
            np.maximum(reach - gap, 0) * 1.5 * (is_ahead & (near.mode <= Mode.INVESTIGATING))
        )
        return costs

    def _spiders(self, near: CloseUp, gap: Floats) -> Floats:
        """Back away from a spider, the more so the faster it still is."""
        room = np.where(near.mode >= Mode.INVESTIGATING, 125 - 25 * near.hits, 55).astype(
            np.float32
        )
        is_spider = near.kind == Kind.SPIDER
        costs: Floats = 2 * np.maximum(room - gap, 0) * is_spider
        close = which(is_spider & (gap[0] < room))
        if len(close):  # looking further ahead too keeps it from backing into a corner
            later = pixels(self._after(4 * PERIOD, near.mind[close])) - near.place[:, None, close]
            costs[:, close] += np.maximum(room[close] + 60 - norm(later), 0)
        return costs

    def _flames(self, near: CloseUp, offset: Floats, gap: Floats, is_careful: Bools) -> Floats:
        """Stay out of the reach of a flame-bot that is after someone."""
        reach = pixels(self._view.rule("flame_attack_range"))[near.mind] + 25
        is_ahead = dot(offset, near.facing[:, None]) > 0.85 * gap
        is_after_someone = (near.kind == Kind.FLAME) & (near.mode >= Mode.ALERT) & is_careful
        costs: Floats = np.maximum(reach - gap, 0) * 2 * (is_ahead & is_after_someone)
        return costs

    def _lightning(self, near: CloseUp) -> None:
        """Be elsewhere when the charge ends."""
        charging = which(
            (near.kind == Kind.SHOCK) & (near.mode == Mode.ATTACKING) & (near.attack_ticks > 0)
        )
        if len(charging):
            mind = near.mind[charging]
            gap = norm(
                pixels(self._after(near.attack_ticks[charging], mind))
                - near.mark[:, None, charging]
            )
            reach = pixels(self._view.rule("lightning_radius"))[mind] + 6
            self._add(mind, (gap < reach) * (250 + 4 * (reach - gap)))

    def _unless_hidden(self, costs: Floats, near: CloseUp) -> Floats:
        """A move that ends behind a wall from the robot costs nothing."""
        view, costly = self._view, which(costs > 0)
        if len(costly):
            move, pair = np.divmod(costly, len(near.mind))
            mind = near.mind[pair]
            line = near.spot.take(pair, axis=1), points_at(self._spots, move * len(view.me) + mind)
            costs.put(costly[~view.maps.in_sight(view.origin[mind], *line)], 0)
        return costs

    def _after(self, ticks: Ints | int, mind: Ints) -> Ints:
        """(2, moves, minds), in units: where each move leads if it is held."""
        view = self._view
        move = clip(self._velocity.take(mind, axis=2) * ticks, -_LONGEST_MOVE, _LONGEST_MOVE)
        start = view.spot.take(mind, axis=1)[:, None]
        return view.maps.slide(view.origin[mind], start, move, view.rule("player_radius")[mind])

    def _add(self, mind: Ints, costs: Ints) -> None:
        """A mind can come up more than once; its entries are added in the order given."""
        cells = _MOVES * len(self._view.me) + mind
        np.add.at(self.costs.reshape(-1), cells.ravel(), costs.astype(np.float32).ravel())
