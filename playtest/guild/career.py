"""One scripted hero's career: its choices at the guild and between floors, and their results."""

from collections import Counter
from dataclasses import dataclass, field

from ...agents.guild import Temper, errands
from ...sim.guild import hub, quests
from ...sim.guild.codes import TIERS
from ...sim.guild.profile import Haul, Profile, Run, Things
from ...sim.guild.tables import ROSTER

USUAL, PUSHES, FARMS = "usual", "pushes on", "farms"
PLANS = {
    USUAL: "goes as high as its gear allows, and banks a bag that is nearly full",
    PUSHES: "goes higher in poorer gear, and never banks between floors",
    FARMS: "stays a tier below its rank until it is a Legend",
}
LAST = ROSTER[-1]  # whose boss ends a career
BOLDER = 0.7  # times its temper's readiness, for the plan that pushes on


@dataclass(frozen=True)
class Floor:
    number: int  # in its dungeon, from 0
    tier: int
    readiness: float
    slots_used: int  # of the bag, on the way in
    outcome: str
    seconds: float
    gain: int  # gold: the change in the bag's worth at full demand, and any reward


@dataclass(frozen=True)
class Outing:
    """A run, with what it brought once its trophies were sold."""

    rank: int
    tier: int
    seconds: float
    gold: int
    reputation: int


@dataclass(frozen=True)
class Milestone:
    seconds: float
    runs: int


@dataclass(eq=False)
class Career:
    bot: str
    temper: Temper
    plan: str
    style: int  # of the weapons that it buys
    profile: Profile
    floors: list[Floor] = field(default_factory=list)
    outings: list[Outing] = field(default_factory=list)
    bought: list[str] = field(default_factory=list)
    offered: set[str] = field(default_factory=set)  # in stock, but for other styles' weapons
    ranks: dict[int, Milestone] = field(default_factory=dict)  # when each tier was reached
    finish: Milestone | None = None  # when the last boss fell

    def __post_init__(self) -> None:
        self._tries = Counter[str]()
        self._set_out()

    @property
    def run(self) -> Run:
        """Between its floors, a career is always about to play one."""
        assert self.profile.run is not None
        return self.profile.run

    def go_on(self, haul: Haul) -> None:
        """Settle the floor, and make every choice up to the next."""
        run, before = self.run, self.profile
        self.profile = after = quests.settle(before, run.ticket, haul)
        tier = quests.dweller(run).tier
        gain = _worth(after.bag) - _worth(before.bag) + after.gold - before.gold
        facts = errands.readiness(before, tier), hub.slots_of(before.bag), haul.outcome
        self.floors.append(Floor(run.floor, tier, *facts, haul.seconds, gain))
        if quests.dweller(run) is LAST and haul.kills[2] and not self.finish:
            self.finish = self._milestone()
        if after.run and self.plan != PUSHES and hub.slots_of(after.bag) > self.temper.banks_above:
            self.profile = quests.bank(after)
        if self.profile.run is None:
            self._come_home(quests.DUNGEONS[run.dungeon].tier)
            self._set_out()

    def _come_home(self, tier: int) -> None:
        self.profile = home = hub.sell_trophies(self.profile)
        left = self._as_it_left
        seconds = home.ledger.seconds - left.ledger.seconds
        gains = home.gold - left.gold, home.reputation - left.reputation
        self.outings.append(Outing(hub.tier_of(left), tier, seconds, *gains))
        for rank in range(2, hub.tier_of(home) + 1):
            self.ranks.setdefault(rank, self._milestone())

    def _set_out(self) -> None:
        profile, bought = errands.shop(self.profile, self.style)
        self.bought += bought
        self.offered |= {item.name for item in errands.wares(profile, self.style)}
        rank = hub.tier_of(profile)
        highest = max(rank - 1, 1) if self.plan == FARMS and rank < TIERS else rank
        wanted = self.temper.readiness * (BOLDER if self.plan == PUSHES else 1)
        dungeon = errands.choose_dungeon(profile, wanted, highest, self._tries)
        self._tries[dungeon.name] += 1
        self._as_it_left, self.profile = profile, quests.begin(profile, dungeon.name)

    def _milestone(self) -> Milestone:
        return Milestone(self.profile.ledger.seconds, self.profile.ledger.runs)


def _worth(things: Things) -> int:
    return sum(hub.item_of(name).price * count for name, count in things.items())
