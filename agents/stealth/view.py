"""What a bot knows: the screen and the map. No other module of the scripted bots reads the state.

A *mind* is one standing player that the bot controls. Arrays end in the minds axis, and lengths
are in pixels. Floats are only added, multiplied, compared and rooted element by element, which
gives the same bits in any batch and on any platform.
"""

from dataclasses import dataclass

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Floats, Indices, Ints, Points, lowest, points_at, select, which
from ...sim.geometry import MOVE_DIRECTIONS, UNIT_LENGTH, UNITS_PER_PIXEL, dot
from ...sim.routes import NO_ROUTE
from ...sim.stealth import Item, Mode, State, World
from ...sim.stealth.codes import SEATS
from .skill import PERIOD

ATTENTION_SPAN = 60  # ticks for which a robot is minded, or overlooked
HEADINGS = MOVE_DIRECTIONS.astype(np.float32) / UNIT_LENGTH  # (2, moves)
_SEAT = np.arange(SEATS)[:, None]
_ALL = slice(None)


def pixels(units: Ints) -> Floats:
    return units.astype(np.float32) / np.float32(UNITS_PER_PIXEL)


def units(pixels: Floats) -> Ints:
    return np.rint(pixels * UNITS_PER_PIXEL).astype(np.int32)


def norm(offset: Floats) -> Floats:
    length: Floats = np.sqrt(dot(offset, offset))
    return length


def best(ranks: Ints, counts: Bools) -> tuple[Ints, Bools]:
    """For each mind, the position of the lowest rank that counts, and whether any does."""
    rank, position = lowest(select(counts, ranks.astype(np.int32), NO_ROUTE))
    return position, rank < NO_ROUTE


@dataclass(frozen=True, eq=False)
class Glimpse:
    """The robots as the screen showed them at one moment. Arrays are (robots, games)."""

    place: Points  # units
    facing: Points
    mode: Ints
    hits: Ints  # goo darkens a spider
    mark: Points  # units; shown while a shock-bot charges
    attack_ends: Ints  # the tick; a charge or a burst visibly runs its course

    @classmethod
    def of(cls, state: State) -> "Glimpse":
        robots = state.robots
        is_attacking = robots.mode == Mode.ATTACKING
        return cls(
            robots.place,
            robots.facing,
            robots.mode,
            robots.hits,
            robots.mark * is_attacking,
            robots.mode_until * is_attacking,
        )


class View:
    """The minds' own bodies, their teammates and the items."""

    def __init__(self, world: World, state: State, seats: Bools, me: Indices | None = None) -> None:
        """The minds are `me`, or else all of the bot's `seats` that stand."""
        players, items = state.players, state.items
        self.maps, self.routes, self._state = world.maps, world.routes, state
        self.me = which(seats & players.is_standing) if me is None else me
        self.seat, self.game = np.divmod(self.me, state.games)
        self.mind = np.arange(len(self.me))
        self.tick = state.tick[self.game]
        self.level = state.level[self.game]
        self.origin = world.maps.origins[self.level]
        self.exit_tile = world.exit_tile[self.level]

        self.spot = points_at(players.place, self.me)  # units
        self.place = pixels(self.spot)
        self.tile = world.maps.tile_at(self.origin, self.spot)
        self.steps_to_exit = world.way_out.steps.take(self.tile)
        self.facing = players.facing.take(self.me)
        self.hearts = players.hearts.take(self.me)
        self.item = players.item.take(self.me)
        self.has_baby = self.item == Item.BABY
        self.has_gun = ~self.has_baby & (self.item != Item.NOTHING)
        self.guns_work = self.rule("gun_range") > 0
        self.weapon = select(self.has_gun & self.guns_work, self.item, Item.NOTHING)
        self.is_still = players.is_still.take(self.me)
        # A player knows the rhythm of its own gun.
        self.ticks_to_shot = np.maximum(items.ready_at[self.item, self.game] - self.tick, 1)
        self.speed = np.where(self.has_baby, self.rule("holder_speed"), self.rule("player_speed"))
        self.stride = pixels(self.speed * PERIOD)
        self.bump_gap = pixels(self.rule("block_distance")) + 6  # nearer than this is in the way

        # (seats, minds); a mind is not its own mate
        is_mate = (self.seat != _SEAT) & (state.team_size[self.game] > _SEAT)
        self.mate_stands = is_mate & self.of_game(players.is_standing)
        self.mate_is_down = is_mate & ~self.mate_stands
        self.mate_is_mine = self.mate_stands & self.of_game(seats)
        self.mate_is_still = self.mate_stands & self.of_game(players.is_still)
        self.mate_item = self.of_game(players.item)
        self.mate_place = self.of_game(pixels(players.place))
        self.mate_gap = norm(self.mate_place - self.place[:, None])
        self.mate_heading = HEADINGS.take(self.of_game(players.facing), axis=1)
        self.mate_stride = self.of_game(pixels(players.velocity * PERIOD))
        self.mate_tile = self.of_game(self._tiles(players.place))
        self.is_alone = state.team_size[self.game] == 1

        # (items, minds)
        self.item_lies = self.of_game(items.is_on_ground)
        self.item_place = self.of_game(pixels(items.place))
        self.item_tile = self.of_game(self._tiles(items.place))
        self.baby_tile = self.item_tile[Item.BABY]
        self.calm = state.calm[self.game]
        self.is_crying = state.cry_ticks[self.game] > 0

    def of_game(self, array: Ints) -> Ints:
        """From (..., games) to (..., minds)."""
        return array.take(self.game, axis=-1)

    def rule(self, name: str) -> Ints:
        """A number of the rules, in the core's units."""
        return self.of_game(getattr(self._state.rules, name))

    def way_to_mate(self, seat: Ints) -> Floats:
        """Where each mind walks next, on the way to one of its teammates."""
        tile = self.mate_tile[seat, self.mind]
        onward = self.routes.next_tile(self.tile, tile)
        return np.where(onward == tile, self.mate_place[:, seat, self.mind], self.centre_of(onward))

    def luck(
        self, purpose: str, tick: Ints | int, entity: Ints | int = 0, mind: Indices | slice = _ALL
    ) -> Ints:
        """Draws of each mind's own."""
        seed = self._state.seed[self.game[mind]]
        return random.draw(seed, tick, f"bot {purpose}", entity * SEATS + self.seat[mind])

    def centre_of(self, tile: Ints) -> Floats:
        return pixels(self.maps.centre_of(tile))

    def robots(self, glimpse: Glimpse, attention: float) -> "RobotView":
        robots = self._state.robots
        is_minded = np.ones((), np.bool_)
        if attention < 1:
            is_minded = self.of_game(glimpse.mode < Mode.DEAD)
            known = which(is_minded)
            mind = known - known // len(self.me) * len(self.me)
            identity = self.of_game(robots.identity).take(known).astype(np.int32)
            span = (self.tick[mind] + identity * 7) // ATTENTION_SPAN  # not all in step
            luck = self.luck("attention", span, identity, mind)
            is_minded.put(known, random.happens(luck, attention))
        tile = self.of_game(self._tiles(glimpse.place).astype(np.intp))
        return RobotView(self, glimpse, self.of_game(robots.kind), tile, is_minded)

    def _tiles(self, places: Points) -> Ints:
        return self.maps.tile_at(self.maps.origins[self._state.level], places)


class RobotView:
    """The robots that each mind heeds. Arrays are (robots, minds)."""

    def __init__(
        self, view: View, glimpse: Glimpse, kind: Ints, tile: Ints, is_minded: Bools
    ) -> None:
        self._view, self._glimpse = view, glimpse
        self.kind, self.tile = kind, tile
        self.mode = view.of_game(glimpse.mode)
        self.is_hunting = (self.mode == Mode.ALERT) | (self.mode == Mode.ATTACKING)
        self.is_known = self.mode < Mode.DEAD  # if only at the back of its mind
        self.is_alive = self.is_known & (is_minded | self.is_hunting)
        self.is_working = self.is_alive & (self.mode <= Mode.ATTACKING)
        self.steps = view.routes.steps(tile, view.tile)  # from the mind

    def close_up(self, slot: Ints, mind: Ints) -> "CloseUp":
        view, glimpse = self._view, self._glimpse
        who = slot * glimpse.mode.shape[1] + view.game[mind]
        spot = points_at(glimpse.place, who)
        return CloseUp(
            mind=mind,
            kind=self.kind[slot, mind],
            mode=self.mode[slot, mind],
            spot=spot,
            place=pixels(spot),
            facing=points_at(glimpse.facing, who).astype(np.float32) / UNIT_LENGTH,
            hits=glimpse.hits.take(who),
            mark=pixels(points_at(glimpse.mark, who)),
            attack_ticks=glimpse.attack_ends.take(who) - view.tick[mind],
        )


@dataclass(frozen=True, eq=False)
class CloseUp:
    """Some robots in detail, each as one mind sees it."""

    mind: Ints
    kind: Ints
    mode: Ints
    spot: Points  # units
    place: Floats
    facing: Floats  # of length 1
    hits: Ints
    mark: Floats
    attack_ticks: Ints  # left of a charge or a burst
