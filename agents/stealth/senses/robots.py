"""The nearest robots in detail, the ones that matter elsewhere, and the ways round them."""

import numpy as np

from ....sim.arrays import Bools, Ints, lowest, lowest_few, points_at, select, which
from ....sim.geometry import UNIT_LENGTH, dot, velocity_of
from ....sim.stealth import Kind, Mode
from ....sim.stealth.codes import ROBOT_NAMES
from ....sim.stealth.rules import TILE
from ..view import HEADINGS, best, norm, pixels
from .atlas import MOVES
from .outlook import NEAR, Outlook, Values, nearness, route_nearness, share

ROBOTS_SHOWN = 4
SHOWN_STEPS = 8  # one that is further off is no danger yet
DETOUR = 24  # steps; a way that costs this much more than the best is no way at all
WORTH_A_DETOUR = np.array([14, 8, 14], np.int16)  # steps, by kind, if no teammate's gun beats it
_SECOND = 30  # ticks
_KIND = np.arange(len(ROBOT_NAMES), dtype=np.int8)[:, None]
_SIDE = np.arange(4, dtype=np.int8)[:, None, None]


class Robots:
    """Each method gives some blocks. Arrays are (robots, minds)."""

    def __init__(self, eyes: Outlook) -> None:
        self._eyes, self._robots = eyes, eyes.state.robots
        robots, state = self._robots, eyes.state
        origin = eyes.maps.origins[state.level]
        tile = eyes.maps.tile_at(origin, robots.place)
        baby_tile = eyes.maps.tile_at(origin, state.baby_place)
        from_baby = eyes.routes.steps(tile, baby_tile)
        detour = from_baby + eyes.way_out.steps.take(tile) - eyes.way_out.steps.take(baby_tile)
        self._tile, self._kind, self._mode, self._from_baby, self._off_route = map(
            eyes.of_game, (tile, robots.kind, robots.mode, from_baby, detour)
        )
        self._steps = eyes.routes.steps(self._tile, eyes.tile)
        self._is_alive = self._mode < Mode.DEAD

    def nearest(self) -> Values:
        """By the route to them; of two that are as far, the one that is nearer in a line."""
        eyes, robots = self._eyes, self._robots
        gaps = norm(eyes.offset(eyes.of_game(pixels(robots.place))))
        ranks = self._steps.astype(np.int32) * 48 + gaps.astype(np.int32)
        rank, slot = lowest_few(
            select(self._is_alive & (self._steps <= SHOWN_STEPS), ranks, 2**20), ROBOTS_SHOWN
        )
        is_shown = rank < 2**20
        who = slot * eyes.state.games + eyes.game
        spot, kind, mode = (
            points_at(robots.place, who),
            robots.kind.take(who),
            robots.mode.take(who),
        )
        place, steps = pixels(spot), eyes.pick(self._steps, slot)
        offset = eyes.offset(place)
        gap = norm(offset)
        bearing = offset / np.maximum(gap, 1)
        facing = points_at(robots.facing, who).astype(np.float32) / UNIT_LENGTH
        in_sight = self._in_sight(spot, is_shown & (gap < NEAR) & (steps <= 4))
        near, ticks_left = nearness(gap, NEAR), robots.mode_until.take(who) - eyes.tick
        is_out = (mode == Mode.DISABLED) | (mode == Mode.REIGNITING)
        out_for = ticks_left + (mode == Mode.DISABLED) * eyes.rule("reignite_time")
        values = {
            "robot.kind": kind == _KIND[:, None],
            "robot.is_prey": kind == eyes.item,
            "robot.way": eyes.way_to(eyes.pick(self._tile, slot), place, in_sight),
            "robot.route": route_nearness(steps),
            "robot.pull": eyes.turned(bearing * near),
            "robot.near": near * in_sight,
            "robot.in_range": in_sight & (gap <= pixels(eyes.rule("gun_range"))),
            "robot.facing": eyes.turned(facing),
            "robot.faces_me": -dot(facing, bearing) * in_sight,
            "robot.faced": dot(HEADINGS.take(eyes.facing, axis=1)[:, None], bearing) * in_sight,
            "robot.searching": mode == Mode.INVESTIGATING,
            "robot.hunting": (mode == Mode.ALERT) | (mode == Mode.ATTACKING),
            "robot.attacking": (1 + share(ticks_left, _SECOND)) / 2 * (mode == Mode.ATTACKING),
            "robot.reloading": share(robots.attack_ready_at.take(who) - eyes.tick, 2 * _SECOND),
            "robot.confused": share(robots.confused_until.take(who) - eyes.tick, _SECOND // 2),
            "robot.out": share(out_for, 3 * _SECOND) * is_out,
            "robot.hits": share(robots.hits.take(who), 2),
            "robot.by_baby": route_nearness(eyes.pick(self._from_baby, slot)),
            "robot.on_route": route_nearness(eyes.pick(self._off_route, slot)),
        }
        return {name: value * is_shown for name, value in values.items()}

    def elsewhere(self) -> Values:
        """The robot to go after with the gun in hand, the baby's nearest, and each kind's."""
        eyes = self._eyes
        rank = self._steps + self._from_baby + np.minimum(self._off_route, 8)
        prey, has_prey = best(rank, self._is_alive & (self._kind == eyes.item))
        menace, has_menace = best(self._from_baby, self._mode <= Mode.ATTACKING)
        slot, exists = np.stack([prey, menace]), np.stack([has_prey, has_menace])
        place = pixels(points_at(self._robots.place, slot * eyes.state.games + eyes.game))
        of_kind = (self._kind == _KIND[:, None]) & self._is_alive  # (kinds, robots, minds)
        in_the_way = of_kind & (self._off_route <= 6)
        return {
            **eyes.route_to("target", eyes.pick(self._tile, slot), place, exists),
            "target.by_baby": route_nearness(eyes.pick(self._from_baby, slot)) * exists,
            "target.on_route": route_nearness(eyes.pick(self._off_route, slot)) * exists,
            "menace.kind": (eyes.pick(self._kind, menace) == _KIND) & has_menace,
            "robots.left": share(of_kind.sum(axis=1, dtype=np.int8), 4),
            "robots.in_the_way": share(in_the_way.sum(axis=1, dtype=np.int8), 3),
        }

    def lightning(self) -> Values:
        """Which moves, if they are held, end under the lightning that strikes first."""
        eyes, robots = self._eyes, self._robots
        is_charging = (
            (self._mode == Mode.ATTACKING) & (self._kind == Kind.SHOCK) & (self._steps <= 4)
        )
        mind = which(is_charging.any(axis=0))
        strikes = np.zeros((len(MOVES[0]), len(eyes.me)), np.float32)
        if len(mind):
            game = eyes.game[mind]
            marks = robots.mark[..., game]
            gaps = norm(pixels(marks) - eyes.place[:, None, mind])
            ticks = np.maximum(robots.mode_until[:, game] - eyes.tick[mind], 0)
            slot, _ = best(ticks + 100 * (gaps > 160), is_charging[:, mind])
            column = np.arange(len(mind))
            move = velocity_of(MOVES[eyes.frame[mind]].T, eyes.speed[mind]) * ticks[slot, column]
            start = np.broadcast_to(eyes.spot[:, None, mind], move.shape)
            end = eyes.maps.slide(
                eyes.origin[mind],
                start,
                move.clip(1 - TILE, TILE - 1),
                eyes.rule("player_radius")[mind],
            )
            miss = norm(pixels(end - marks[:, None, slot, column]))
            margin = miss - pixels(eyes.rule("lightning_radius"))[mind]
            strikes[:, mind] = np.minimum(nearness(margin, 16), 1)
        return {"lightning.strikes": strikes}

    def ways_round(self) -> Values:
        """For the holder: how good the best way to the exit is that begins on each side.

        A way runs by a landmark, and costs its length and some steps for each robot near it.
        """
        eyes, atlas = self._eyes, self._eyes.atlas
        mind = which(eyes.has_baby)
        here, tile = eyes.tile[mind], self._tile[:, mind]
        out = atlas.steps_to.take(here, axis=1)  # (landmarks, holders); the exit is the first
        back = atlas.steps_to.take(eyes.exit_tile[mind], axis=1)
        to_landmark = atlas.steps_to.take(tile, axis=1)  # (landmarks, robots, holders)
        steps, kind = self._steps[:, mind], self._kind[:, mind]
        off_the_way = np.minimum(steps - out[:, None], to_landmark[0] - back[:, None]) + to_landmark
        is_beaten = (eyes.mate_item[:, mind] == _KIND[:, None]).any(axis=1)
        worth = select(np.take_along_axis(is_beaten, kind, axis=0), 3, WORTH_A_DETOUR[kind])
        worth = (worth * (20 - steps).clip(8) // 4 * self._is_alive[:, mind]).astype(np.int16)
        risk = ((6 - off_the_way).clip(0) * worth).sum(axis=1, dtype=np.int32) // 24
        leads_back = (back == out + out[0]) & (np.arange(len(out))[:, None] > 0)
        cost = out + back + risk + leads_back * 2**12
        least, choice = lowest(cost)
        by_side = (cost + (atlas.side_to.take(here, axis=1) != _SIDE) * 2**12).min(axis=1)
        ways, risks = (
            np.zeros((4, len(eyes.me)), np.float32),
            np.zeros((2, len(eyes.me)), np.float32),
        )
        ways[:, mind] = 1 - share(by_side - least, DETOUR)
        risks[:, mind] = share(np.stack([risk[0], risk[choice, np.arange(len(mind))]]), 2 * DETOUR)
        return {"way.merit": ways, "way.risk": risks}

    def _in_sight(self, spot: Ints, is_possible: Bools) -> Bools:
        eyes, lines = self._eyes, which(is_possible)
        mind = lines % len(eyes.me)
        in_sight = np.zeros_like(is_possible)
        clear = eyes.maps.in_sight(eyes.origin[mind], eyes.spot[:, mind], points_at(spot, lines))
        in_sight.put(lines, clear)
        return in_sight
