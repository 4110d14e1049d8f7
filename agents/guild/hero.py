"""A hero that clears a dwelling room by room. It knows the map, and where the enemies are."""

from dataclasses import dataclass

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Ints, Points, constant, first_in_group, some, which
from ...sim.geometry import UNIT_LENGTH, UNITS_PER_PIXEL, dot, length, scaled, velocity_of
from ...sim.guild import Action, Mode, State, Variant, World, goals, wounds
from ...sim.guild.aims import aim_of
from ...sim.guild.band import Band
from ...sim.guild.codes import BEAT, BODY
from ...sim.guild.tables import WEAPON
from . import dangers, looting
from .skill import Skill, Temper

NO_TARGET = -2
ALERT_RANGE = 420 * UNITS_PER_PIXEL  # a hunter this near means a fight
ROOM_TO_RETREAT = 220 * UNITS_PER_PIXEL
LOYALTY = 50 * UNITS_PER_PIXEL  # by which another enemy must be nearer to become the target
DEEP = 45 * UNITS_PER_PIXEL  # in danger, where any hero holds its blow to run the faster
FEAR = 6  # steps forward that it gives up for a step out of danger
_IDEAL = np.array([68, 200, 100]) * UNITS_PER_PIXEL  # the distance to fight at, by style
_SLACK = 10 * UNITS_PER_PIXEL
_FAR = 1 << 20
_MOVES, _BODY = np.arange(9)[:, None], constant(BODY)


@dataclass(frozen=True, eq=False)
class Memory:
    target: Ints  # an enemy, the exit or NO_TARGET
    loot: Ints
    is_resting: Bools
    is_shaken: Bools  # by a fight before the boss's


class ScriptedHero:
    period = BEAT
    same_in_any_batch = True

    def __init__(self, name: str, skill: Skill, temper: Temper) -> None:
        self.name, self.skill, self.temper = name, skill, temper

    def start(self, world: World, state: State, seats: Bools) -> Memory:
        target, loot = (np.full(state.games, own) for own in (NO_TARGET, looting.NO_LOOT))
        return Memory(target, loot, *np.zeros((2, state.games), np.bool_))

    def act(self, world: World, state: State, seats: Bools, memory: Memory) -> tuple[Ints, Memory]:
        hero, skill, temper = state.hero, self.skill, self.temper
        hunters = Band.where_true(world, state, state.enemies.mode >= Mode.HUNTING)
        target, gap = _target(world, state, hunters, memory.target)
        is_calm, health = gap > ALERT_RANGE, 100 * hero.health // hero.stats[0]
        loot, drop = looting.choose(world, state, is_calm & seats[0], memory.loot)
        is_looting = loot != looting.NO_LOOT
        needs_rest = health < np.where(memory.is_resting, 100, temper.rests_below)
        is_resting = is_calm & needs_rest & (target != goals.EXIT)
        is_shaken = memory.is_shaken | (health < temper.shaken_below) & (state.left > 0)
        is_beaten = (health < temper.flees_below) & ~is_calm
        is_done = is_shaken & (state.left == 0) & is_calm & ~is_looting & (target != goals.EXIT)
        flees = is_beaten | is_done | (hero.home_at > 0)

        goal = goals.place_of(world, state, target)
        goal = np.where(is_looting, looting.place_of(state, loot), goal)
        goal = np.where(flees, world.starts.take(state.level, axis=1), goal)
        heading = world.fields.far_way(world.origins(state), hero.place, goal)
        aims, is_engaged = _aims(world, state, target)
        heading = heading * self._drive(state, goal, is_engaged & ~flees & ~is_looting)
        heading *= ~(is_resting & ~is_looting)
        moves, depth = self._step(world, state, hunters, heading)

        luck = random.draw(state.seed, state.tick, "hero's hesitation")
        holds = random.happens(luck, skill.hesitation) | (
            depth > (dangers.MARGIN if skill.has_footwork else DEEP)
        )
        actions = moves + 9 * aims * ~(holds | flees)
        actions = np.where(drop != looting.NO_SLOT, Action.DROP + drop, actions)
        retreats = flees & ((gap > ROOM_TO_RETREAT) | (hero.home_at > 0))
        actions = np.where(retreats, Action.RETREAT, actions)
        return actions[None], Memory(target, loot, is_resting, is_shaken)

    def _drive(self, state: State, goal: Points, is_engaged: Bools) -> Ints:
        """1 to go on towards the goal, 0 to stand, and -1 to give ground."""
        excess = length(goal - state.hero.place) - _IDEAL.take(state.hero.style)
        gives_ground = (excess < -_SLACK) & self.skill.has_footwork
        drive: Ints = np.where(is_engaged & (excess <= 0), -1 * gives_ground, 1)
        return drive

    def _step(
        self, world: World, state: State, hunters: Band, heading: Points
    ) -> tuple[Ints, Ints]:
        """The move that gains most, walls and dangers counted; and how deep in those it stands."""
        hero = state.hero
        strides = BEAT * velocity_of(_MOVES, hero.stats[3])
        here = np.broadcast_to(hero.place[:, None], strides.shape)
        places = world.maps.slide(world.origins(state), here, strides, _BODY)
        facing = scaled(heading, length(heading), UNIT_LENGTH)[:, None]
        busy = hunters.where(hunters.mode >= Mode.WINDING_UP)
        depths = dangers.depths(state, busy, self.skill, places)
        gains = dot(places - here, facing) - FEAR * UNIT_LENGTH * depths
        return gains.argmax(axis=0), depths[0]


def _target(world: World, state: State, hunters: Band, former: Ints) -> tuple[Ints, Ints]:
    """The nearest hunter, or else the enemy that it was making for; and that hunter's distance."""
    target, gap = former.copy(), np.full(state.games, _FAR)
    modes = state.enemies.mode[former.clip(0), np.arange(state.games)]
    target[(former >= 0) & (modes <= Mode.SEALED)] = NO_TARGET
    target[(former == goals.EXIT) & ((state.left > 0) | (state.kills[Variant.BOSS] == 0))] = (
        NO_TARGET
    )
    distance = length(hunters.place - hunters.hero)
    is_first = first_in_group(
        hunters.game, distance - LOYALTY * (hunters.slot == former[hunters.game])
    )
    np.minimum.at(gap, hunters.game, distance)
    nearest = hunters.where(is_first & (distance <= ALERT_RANGE))
    target[nearest.game] = nearest.slot
    if len(games := which(target == NO_TARGET)):
        target[games] = goals.nearest_enemy(world, state, games)
    return target, gap


def _aims(world: World, state: State, target: Ints) -> tuple[Ints, Bools]:
    """At the nearest enemy that it can hit, or 0; and whether it can hit its target."""
    hero = state.hero
    aims, is_engaged = np.zeros(state.games, np.intp), np.zeros(state.games, np.bool_)
    reach = np.minimum(WEAPON.reach.take(hero.style), _IDEAL.max() * 3 // 2)
    near = wounds.targets_near(world, state, np.arange(state.games), hero.place, reach)[0]
    distance = length(near.place - near.hero)
    if some(is_in_reach := distance <= reach.take(near.game)):
        near, distance = near.where(is_in_reach), distance[is_in_reach]
        is_seen = world.maps.in_sight(near.origin, near.hero, near.place)
        near, distance = near.where(is_seen), distance[is_seen]
        is_engaged[near.game[near.slot == target[near.game]]] = True
        nearest = near.where(first_in_group(near.game, distance))
        aims[nearest.game] = aim_of(nearest.place - nearest.hero)
    return aims, is_engaged
