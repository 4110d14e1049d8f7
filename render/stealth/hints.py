"""What a newcomer is told, each when it first matters."""

from collections.abc import Iterator, Set

from ...sim.stealth import Item, Kind, Mode
from ..painter import Hint
from .moment import Moment, Player, Robot

_NEAR = 300  # pixels at which a robot is worth a word
_AT_HAND = 110  # and an item or a teammate
_LOW_CALM = 0.6
_SETTLING_SECONDS = 15  # at the start the team stands close together, and has no wish to swap

CRY = Hint("cry", "A cry calls every robot. Get away, then stand still to calm the baby.")
FLOOR = Hint("floor", "Pick the baby up! On the floor, one robot's touch loses the game.")
DODGE = Hint("dodge", "Lightning strikes the ring. Stop or turn to dodge it.")
REVIVE = Hint("revive", "Stand still beside a fallen teammate to revive them.")
GOAL = Hint("goal", "Get the baby to the green exit. Moving is the only control.")
CALM = Hint("calm", "Walking upsets the baby. Stand still to refill its calm bar.")
CONES = Hint("cones", "Robots see only what their light touches. Keep to the dark.")
WRONG_GUN = Hint("wrong gun", "The wrong gun only stalls a robot, and the noise draws others.")
GUNS = Hint("guns", "Guns fire by themselves at the robot that you face.")
PICK_UP = Hint("pick up", "Walk over a gun to take it. What you hold is left in its place.")
SWAP = Hint("swap", "Stand still against a teammate to swap what you hold.")
LANTERN = Hint("lantern", "A beaten spider is a lantern. Its light is harmless.")
DOUSED = Hint("doused", "A doused flame-bot soon lights again. Slip past it now.")
ROBOTS = (  # by kind
    Hint("spider", "Spiders are fast, and bite. Pink goo slows them, then stops them."),
    Hint("shock", "Shock-bots strike from afar. The blue EMP gun destroys them."),
    Hint("flame", "Flame-bots burn all before them. Water puts them out for a while."),
)


def hints(moment: Moment, people: Set[int]) -> list[Hint]:
    """The most pressing first. With no people, they are for the whole team."""
    readers = [player for player in moment.players if player.seat in people] or moment.players
    standing = [player for player in readers if player.hearts]
    near = [
        robot
        for robot in moment.robots
        if any(robot.place.distance_to(player.place) < _NEAR for player in readers)
    ]
    found = (*_dangers(moment, standing, near), GOAL, *_lessons(moment, standing, near))
    return list(dict.fromkeys(found))


def _dangers(moment: Moment, standing: list[Player], near: list[Robot]) -> Iterator[Hint]:
    if not moment.holder:
        yield FLOOR
    if moment.is_crying:
        yield CRY
    elif moment.holder and moment.calm < _LOW_CALM:
        yield CALM
    if any(robot.kind == Kind.SHOCK and robot.mode == Mode.ATTACKING for robot in near):
        yield DODGE
    if standing and not all(player.hearts for player in moment.players):
        yield REVIVE


def _lessons(moment: Moment, standing: list[Player], near: list[Robot]) -> Iterator[Hint]:
    working = [robot for robot in near if robot.mode <= Mode.ATTACKING]
    if working:
        yield CONES
        if any(player.item not in (Item.NOTHING, Item.BABY) for player in standing):
            yield GUNS
    yield from (ROBOTS[robot.kind] for robot in working)
    for robot in near:
        if robot.mode == Mode.DISABLED:
            yield DOUSED
        elif robot.is_lantern:
            yield LANTERN
        elif robot.is_confused and robot.mode <= Mode.ATTACKING:
            yield WRONG_GUN
    guns = [place for item, place in moment.ground_items.items() if item != Item.BABY]
    mates = [mate for mate in moment.players if mate.hearts and moment.clock > _SETTLING_SECONDS]
    for player in standing:
        if any(player.place.distance_to(gun) < _AT_HAND for gun in guns):
            yield PICK_UP
        if any(0 < player.place.distance_to(mate.place) < _AT_HAND for mate in mates):
            yield SWAP
