"""How well a scripted hero plays, and how much it risks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    reaction: int  # ticks from an announcement until it can notice
    attention: float  # the share of quick attacks and shots that it ever does
    hesitation: float  # the share of its decisions that leave an attack unmade
    has_footwork: bool  # it keeps to the edge of its reach, and holds a blow back to dodge


@dataclass(frozen=True)
class Temper:
    rests_below: int  # percent of its health, between fights
    flees_below: int  # likewise; it then retreats as soon as it has room
    shaken_below: int  # likewise; one that has been so low does not go on to the boss
    readiness: float  # the share of a tier's power that its gear must have to go there
    banks_above: int  # the bag's slots in use, at which it goes home between floors


SKILLS = {
    "novice": Skill(reaction=12, attention=0.25, hesitation=0.55, has_footwork=False),
    "average": Skill(reaction=6, attention=0.55, hesitation=0.3, has_footwork=False),
    "expert": Skill(reaction=3, attention=0.9, hesitation=0, has_footwork=True),
}
CAUTIOUS = Temper(rests_below=85, flees_below=12, shaken_below=30, readiness=0.8, banks_above=20)
GREEDY = Temper(rests_below=45, flees_below=0, shaken_below=0, readiness=0.55, banks_above=24)
