"""Turns what a person wants in a fight into one action a tick."""

from pygame import Vector2

from ...sim.geometry import MOVE_SIGNS, UNITS_PER_PIXEL
from ...sim.guild import Action
from ...sim.guild.codes import ticks_of
from ...sim.guild.tables import WEAPONS
from ..keyboard import Steer
from . import figures
from .moment import Moment, aim_along, direction_of
from .routes import Route, cell_of

_MOVES = {(x, y): move for move, (x, y) in enumerate(MOVE_SIGNS.T.tolist())}
_TAP_TICKS = ticks_of(0.35)  # for which a tap waits for the weapon to be ready
_NOTICED_BEYOND = 60  # pixels past a weapon's reach at which a key still turns to an enemy
_LARGEST_FIGURE = 80  # pixels from its place to its far end
_MOST_TRIED = 8  # of a crowd, as a target


class Pilot:
    """`cursor` and `stick` are offsets from the hero, so a button that is held keeps its way."""

    moment: Moment

    def __init__(self) -> None:
        self.cursor, self.stick = Vector2(), Vector2()
        self.goal: Vector2 | None = None
        self.is_leading = False  # the goal follows the cursor
        self.is_attacking = False
        self._at_cursor = False
        self._tap_left = 0
        self._route: Route | None = None
        self._has_stepped = False  # within the goal's tile, on the last tick
        self._wants_home = False
        self._ignored: Steer = 0, 0  # what was held when a retreat began

    def see(self, moment: Moment) -> None:
        self.moment = moment
        if moment["hero_strikes_in"] == ticks_of(WEAPONS[moment["hero_style"]].windup):
            self._tap_left = 0

    def attack(self, *, at_cursor: bool) -> None:
        self.is_attacking, self._at_cursor, self._tap_left = True, at_cursor, _TAP_TICKS

    def lead(self) -> None:
        self.is_leading = True
        self._go_to_cursor()

    def retreat(self) -> None:
        self.let_go()
        self.goal, self._wants_home = None, True

    def let_go(self) -> None:
        """For when the buttons' releases may go unheard."""
        self.is_attacking = self.is_leading = False
        self._tap_left = 0

    def action(self, steer: Steer) -> int:
        if self._wants_home and not self.moment["hero_frozen_for"]:
            self._wants_home, self._ignored = False, steer
            return Action.RETREAT
        if all(now in (0, then) for now, then in zip(steer, self._ignored, strict=True)):
            self._ignored, steer = steer, (0, 0)
        else:
            self._ignored = 0, 0
        if any(steer):
            self.goal = None
        elif self.is_leading:
            self._go_to_cursor()
        return _MOVES[steer if any(steer) else self._walk()] + 9 * self._aim()

    def _go_to_cursor(self) -> None:
        self.goal = self.moment.floor.nearest(self.moment.hero + self.cursor)
        self._has_stepped = False

    def _walk(self) -> Steer:
        moment, goal = self.moment, self.goal
        if goal is None or moment["hero_frozen_for"]:
            return 0, 0
        if cell_of(goal) != cell_of(moment.hero):
            route = self._route
            if not (route and route.floor is moment.floor and cell_of(goal) in route.goals):
                route = self._route = Route(moment.floor, [cell_of(goal)])
            return route.steer(moment.hero)
        near = 0.6 * int(moment.scene["hero_stats"][3]) / UNITS_PER_PIXEL
        x, y = ((part > near) - (part < -near) for part in goal - moment.hero)
        if not (x or y) or (self._has_stepped and not moment.hero_step):  # there, or at a wall
            self.goal = None
        self._has_stepped = True
        return x, y

    def _aim(self) -> int:
        is_wanted = self.is_attacking or self._tap_left > 0
        self._tap_left = max(self._tap_left - 1, 0)
        if not (is_wanted or self.stick):
            return 0
        way = self.stick or (self._pointed() if self._at_cursor else self._nearest())
        way = way or direction_of(self.moment["hero_facing"])
        return aim_along(way)

    def _pointed(self) -> Vector2:
        """A figure stands above its place, so a cursor on it means the place."""
        moment = self.moment
        point = moment.hero + self.cursor
        for enemy in moment.nearest(point, _LARGEST_FIGURE)[:_MOST_TRIED]:
            place = moment.place_of(enemy)
            radius = int(moment.scene["enemy_radius"][enemy]) / UNITS_PER_PIXEL
            if figures.middle_of(place, radius).distance_to(point) < 0.4 * figures.side_of(radius):
                return place - moment.hero
        return self.cursor

    def _nearest(self) -> Vector2:
        """Of those that no wall shelters."""
        moment = self.moment
        reach = WEAPONS[moment["hero_style"]].reach + _NOTICED_BEYOND
        near = moment.nearest(moment.hero, reach)[:_MOST_TRIED]
        ways = (moment.place_of(enemy) - moment.hero for enemy in near)
        return next(filter(self._is_open, ways), Vector2())

    def _is_open(self, way: Vector2) -> bool:
        looks, hero = int(way.length() / 10) + 1, self.moment.hero
        return all(self.moment.floor.has(cell_of(hero + way * n / looks)) for n in range(looks))
