"""The scripted partner of training: a different imperfect player in every game."""

from dataclasses import dataclass

import numpy as np

from ...sim import batch, random
from ...sim.arrays import Bools, Floats, Ints, lowest, select
from ...sim.events import NOBODY
from ...sim.geometry import TICKS_PER_SECOND, Move, dot
from ...sim.stealth import Item, State, World
from ...sim.stealth.codes import SEATS
from .footwork import Footwork, fumbled
from .manners import WALKING_AT
from .view import HEADINGS, Glimpse, RobotView, View, best, norm, pixels

PERIOD = 5  # ticks; out of step with a policy, as a person is
MOOD_TICKS = 2 * TICKS_PER_SECOND
VISIT_TICKS = 10 * TICKS_PER_SECOND  # after which it gives a swap up
# A mood is a pause, a stray, or else getting on with it. The other traits hold for a game.
_TRAITS = ("pauses", "strays", "fumbles", "heeds", "rests_below", "wary_steps", "dodges", "visits")
STYLES = {  # all in percent, but the steps; it heeds the calm meter
    "steady": (5, 0, 5, 100, 40, 2, 100, 12),
    "slow": (25, 0, 10, 100, 60, 3, 100, 12),
    "hasty": (0, 0, 10, 0, 0, 0, 0, 8),
    "idle": (55, 5, 0, 100, 30, 0, 0, 12),
    "roundabout": (5, 25, 10, 30, 30, 2, 100, 8),
    "fumbling": (5, 5, 50, 15, 40, 2, 30, 8),
    "bold": (0, 5, 20, 30, 25, 0, 100, 8),
    "timid": (5, 5, 25, 50, 50, 3, 50, 8),
    "forgetful": (5, 0, 30, 10, 50, 2, 50, 8),
    "jumpy": (0, 10, 40, 5, 50, 3, 20, 8),
}
_STYLES = np.array([*STYLES.values()]).T
_SEAT = np.arange(SEATS)[:, None]


@dataclass(eq=False)
class Intentions:
    """Arrays are (seats, games) in memory, and (minds,) while a decision is made."""

    host: Ints  # the seat that it wants to swap with, or NOBODY
    visit_ends: Ints  # a tick
    offered: Ints  # the item that it set out with
    is_waiting: Bools  # it has reached its host
    is_resting: Bools


class StandIn:
    """It shares its footwork with the good player, and none of that one's plans."""

    name = "stand-in"
    period = PERIOD

    def start(self, world: World, state: State, seats: Bools) -> Intentions:
        zeros = np.zeros(seats.shape, np.int32)
        return Intentions(zeros + NOBODY, zeros, zeros, zeros != 0, zeros != 0)

    def act(
        self, world: World, state: State, seats: Bools, memory: Intentions
    ) -> tuple[Ints, Intentions]:
        view = View(world, state, seats)
        mind = batch.entries(memory, view.me)
        actions = np.zeros(seats.shape, np.int8)
        actions.put(view.me, _Turn(view, view.robots(Glimpse.of(state), 1), mind).moves())
        return actions, batch.with_entries(memory, view.me, mind)


class _Turn:
    def __init__(self, view: View, robots: RobotView, mind: Intentions) -> None:
        self._view, self._robots, self._mind = view, robots, mind
        style = random.below(view.luck("style", 0), len(STYLES))
        self._traits = dict(zip(_TRAITS, _STYLES[:, style], strict=True))
        self._span = (view.tick + 17 * view.seat) // MOOD_TICKS
        self._threat, self._threat_steps = self._nearest_robot()

    def moves(self) -> Ints:
        view, traits = self._view, self._traits
        is_visiting, host_tile, host_place = self._visit()
        tile, place, wanted = self._errand()
        backs_off = (self._threat_steps < traits["wary_steps"]) & ~self._feels("bold", 30)
        holds_back = backs_off & view.has_baby & ~is_visiting
        tile, place = (
            np.where(is_visiting, host_tile, tile),
            np.where(is_visiting, host_place, place),
        )
        onward = np.where(holds_back, self._way_back(), view.routes.next_tile(view.tile, tile))
        is_in_view = (onward == tile) & ~holds_back
        target = np.where(is_in_view, place, view.centre_of(onward) + self._wobble(16))
        stands = np.where(is_visiting, self._mind.is_waiting, self._pauses() & ~holds_back)

        footwork = Footwork(view, np.where(stands, view.place, target))
        footwork.mind_items(select(is_visiting, Item.NOTHING, wanted))
        # Once it stands, it does not shy from a swap that someone else begins.
        footwork.mind_teammates(
            is_visiting | view.has_baby | view.is_still, np.zeros_like(is_visiting)
        )
        careless = footwork.best()
        footwork.mind_robots(self._robots, np.zeros_like(is_visiting))
        moves = select(self._feels("dodge", traits["dodges"]), footwork.best(), careless)
        moves = fumbled(view, moves, 1 - traits["fumbles"] * ~is_visiting / 100)
        return select(self._mind.is_waiting, Move.STAY, moves)

    def _errand(self) -> tuple[Ints, Floats, Ints]:
        """The tile and place to go to, and the item to take there."""
        view, robots = self._view, self._robots
        prey, has_prey = best(robots.steps, robots.is_working & (robots.kind == view.item))
        hunts = has_prey & (robots.steps[prey, view.mind] <= 4) & self._feels("hunt", 70)
        tile = select(view.has_baby | self._feels("ahead", 20), view.exit_tile, view.baby_tile)
        tile = select(hunts, robots.tile[prey, view.mind], tile)
        far_off = view.maps.any_floor(view.level, view.luck("whim", self._span // 2))
        tile = select(self._feels("stray", self._traits["strays"], 2), far_off, tile)

        steps = view.routes.steps(view.item_tile, view.tile)
        item, is_there = best(steps, view.item_lies)
        is_tempted = (steps[item, view.mind] <= 2) & self._feels("tempted", 3, 2)
        minds_baby = view.item_lies[Item.BABY] & self._feels("baby", 40, 3)
        item = select(minds_baby, Item.BABY, item)
        fetches = is_there & ((view.item == Item.NOTHING) | is_tempted | minds_baby)
        spot = view.centre_of(tile) + self._wobble(30) * ~view.has_baby
        return (
            select(fetches, view.item_tile[item, view.mind], tile),
            np.where(fetches, view.item_place[:, item, view.mind], spot),
            select(fetches, item, Item.NOTHING),
        )

    def _visit(self) -> tuple[Bools, Ints, Floats]:
        """Now and then, with no robot near, it walks up to a teammate and waits for a swap."""
        view, mind = self._view, self._mind
        is_welcome = view.mate_stands & ~view.mate_is_mine & (view.mate_gap < 300)
        seat, is_there = best(view.luck("host", self._span, _SEAT) & 255, is_welcome)
        is_keeper = view.has_baby & (view.luck("keeper", 0) & 1 == 1)
        has_urge = self._feels("visit", self._traits["visits"]) & ~is_keeper
        begins = has_urge & is_there & (view.tick > mind.visit_ends) & (self._threat_steps > 3)
        mind.host = select(begins, seat, mind.host)
        mind.visit_ends = select(begins, view.tick + VISIT_TICKS, mind.visit_ends)
        mind.offered = select(begins, view.item, mind.offered)
        goes_on = (
            (mind.host != NOBODY) & (view.tick < mind.visit_ends) & (view.item == mind.offered)
        )
        goes_on &= view.mate_stands[mind.host, view.mind] & (self._threat_steps > 2)
        mind.host = select(goes_on, mind.host, NOBODY)

        place = view.mate_place[:, mind.host, view.mind]
        # Some follow a host who moves off, and some stay put and expect it back.
        stays_put = random.below(view.luck("slack", mind.visit_ends), 4) > 0
        reach = pixels(view.rule("swap_radius")) + 400 * (stays_put & mind.is_waiting)
        offset = place - view.place
        gap = norm(offset)
        heading = HEADINGS.take(view.facing, axis=1)
        walks_up = ~view.is_still & (dot(heading, offset) > WALKING_AT * gap)
        mind.is_waiting = goes_on & (gap <= reach) & (walks_up | mind.is_waiting)
        return goes_on, view.mate_tile[mind.host, view.mind], place

    def _pauses(self) -> Bools:
        view, mind = self._view, self._mind
        percent = view.calm * 100 // view.rule("calm_max")
        is_low = percent < select(mind.is_resting, 85, self._traits["rests_below"])
        is_low &= mind.is_resting | self._feels("heed", self._traits["heeds"])
        mind.is_resting = view.has_baby & is_low & ~view.is_crying & (self._threat_steps > 1)
        pauses: Bools = mind.is_resting | self._feels("pause", self._traits["pauses"])
        return pauses

    def _nearest_robot(self) -> tuple[Ints, Ints]:
        steps, slot = lowest(select(self._robots.is_working, self._robots.steps, 99))
        return self._robots.tile[slot, self._view.mind], steps

    def _way_back(self) -> Ints:
        """The neighbouring tile that is furthest from the nearest robot."""
        view = self._view
        tiles = np.concatenate([view.tile[None], view.maps.neighbours(view.tile)])
        steps = np.minimum(view.routes.steps(tiles, self._threat), 9)
        tile: Ints = tiles[best(9 - steps, ~view.maps.is_wall[tiles])[0], view.mind]
        return tile

    def _feels(self, mood: str, percent: Ints | int, spans: int = 1) -> Bools:
        return random.below(self._view.luck(mood, self._span // spans), 100) < percent

    def _wobble(self, reach: int) -> Floats:
        luck = self._view.luck("wobble", self._span, np.arange(2)[:, None])
        return (random.below(luck, 2 * reach + 1) - reach).astype(np.float32)
