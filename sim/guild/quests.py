"""The quest board, and a run from the guild and back. These too are functions of a profile."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from .. import random
from ..errors import UserError, unknown
from ..game import Setup
from ..geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL
from . import hub, items
from .codes import Outcome
from .opening import MOST_LOST
from .profile import Haul, Pile, Profile, Run, Things
from .state import State
from .tables import GUILD, KIND_CODES, ROSTER, Kind, shipped_name


@dataclass(frozen=True)
class Dungeon:
    name: str
    floors: tuple[Kind, ...]  # those who dwell in each

    @property
    def tier(self) -> int:
        return max(kind.tier for kind in self.floors)

    @property
    def gold(self) -> int:
        """For clearing it, as is `reputation`. Each floor adds more than the one before."""
        return self._reward(GUILD["floor_gold"])

    @property
    def reputation(self) -> int:
        return self._reward(GUILD["floor_reputation"])

    def _reward(self, first: int) -> int:
        worth: float = GUILD["worth"][self.tier - 1]
        return round(first * worth * sum(range(len(self.floors) + 1)))


DUNGEONS = {
    name: Dungeon(name, tuple(ROSTER[KIND_CODES[kind]] for kind in kinds))
    for name, kinds in GUILD["dungeons"].items()
}


def level_lists() -> dict[str, tuple[str, list[str]]]:
    """The title and the levels of each dungeon, and of all dwellings, by their shipped names."""
    lists = {name: own.floors for name, own in DUNGEONS.items()} | {"Dwellings": ROSTER}
    return {
        shipped_name(title): (title, [kind.level_name for kind in kinds])
        for title, kinds in lists.items()
    }


def board(profile: Profile) -> list[Dungeon]:
    """Those that the hero's tier has opened."""
    return [own for own in DUNGEONS.values() if own.tier <= hub.tier_of(profile)]


def begin(profile: Profile, dungeon: str) -> Profile:
    hub.require_hub(profile)
    if dungeon not in DUNGEONS:
        raise UserError(unknown("dungeon", dungeon, DUNGEONS))
    if DUNGEONS[dungeon] not in board(profile):
        needed = GUILD["reputation"][DUNGEONS[dungeon].tier - 1]
        raise UserError(f"{dungeon} takes {needed:,} reputation.")
    ledger = replace(profile.ledger, runs=profile.ledger.runs + 1)
    return _on_floor(replace(profile, ledger=ledger), dungeon, 0)


def dweller(run: Run) -> Kind:
    """Its `level_name` is the level to play."""
    return DUNGEONS[run.dungeon].floors[run.floor]


def entry(profile: Profile, run: Run) -> tuple[Setup, int]:
    """The setup and the seed of the floor."""
    carried: dict[str, object] = {"gear": [*profile.gear], "bag": dict(profile.bag)}
    if pile := profile.lost.get(dweller(run).id):
        carried |= {"lost": dict(pile.things), "lost_at": [*pile.place]}
    seed = random.draw(random.as_seeds(profile.seed), run.ticket, "dwelling")
    return Setup(carried=carried), int(seed[0])


def haul_of(state: State, game: int = 0) -> Haul:
    hero, loot, kills = state.hero, state.loot, state.kills[:, game].tolist()
    lost = np.zeros(len(items.ITEMS), np.int64)
    np.add.at(lost, loot.item[:, game], loot.count[:, game] * loot.is_lost[:, game])
    x, y = (hero.place[:, game] // UNITS_PER_PIXEL).tolist()
    return Haul(
        outcome=Outcome.names()[int(state.outcome[game])],
        gear=tuple(items.ITEMS[item].name for item in hero.worn[:, game].tolist() if item),
        bag=items.named(hero.bag[:, game]),
        lost=items.named(lost),
        place=(x, y),
        kills=(kills[0] + kills[3], kills[1], kills[2]),
        seconds=int(state.tick[game]) / TICKS_PER_SECOND,
    )


def settle(profile: Profile, ticket: int, haul: Haul) -> Profile:
    """End the floor that has this ticket. One that is settled already changes nothing.

    A win leads to the next floor, or after the last to the reward. Any other ending but death
    is as a retreat.
    """
    run, ledger = profile.run, profile.ledger
    if run is None or run.ticket != ticket:
        return profile
    has_won, has_died = haul.outcome == "won", haul.outcome == "died"
    fallen = {name: n for name, n in haul.bag.items() if has_died and hub.item_of(name).kind}
    ledger = replace(
        ledger,
        levels_cleared=ledger.levels_cleared + has_won,
        deaths=ledger.deaths + has_died,
        retreats=ledger.retreats + (not has_won and not has_died),
        kills=ledger.kills + sum(haul.kills),
        elites=ledger.elites + haul.kills[1],
        bosses=ledger.bosses + haul.kills[2],
        seconds=ledger.seconds + haul.seconds,
    )
    profile = replace(
        profile,
        gear=haul.gear,
        bag={name: count for name, count in haul.bag.items() if name not in fallen},
        lost=_piles(profile, dweller(run).id, haul, fallen),
        glut=_recovered(profile.glut) if has_won else profile.glut,
        ledger=ledger,
        run=None,
    )
    if not has_won:
        return profile
    if run.floor + 1 < len(DUNGEONS[run.dungeon].floors):
        return _on_floor(profile, run.dungeon, run.floor + 1)
    return _rewarded(profile, DUNGEONS[run.dungeon])


def bank(profile: Profile) -> Profile:
    """Go home from between two floors, with everything but the dungeon's reward."""
    if profile.run is None or profile.run.moment is not None:
        raise UserError("You can only go home at once from between two floors.")
    ledger = replace(profile.ledger, retreats=profile.ledger.retreats + 1)
    return replace(profile, ledger=ledger, run=None)


def _on_floor(profile: Profile, dungeon: str, floor: int) -> Profile:
    return replace(profile, tickets=profile.tickets + 1, run=Run(dungeon, floor, profile.tickets))


def _piles(profile: Profile, kind: str, haul: Haul, fallen: Things) -> dict[str, Pile]:
    """All that is lost in one dwelling lies where the hero last lost something."""
    piles = dict(profile.lost)
    before = piles.pop(kind, None)
    if together := Counter(haul.lost) + Counter(fallen):
        things = {name: min(count, MOST_LOST) for name, count in together.items()}
        piles[kind] = Pile(things, before.place if before and not fallen else haul.place)
    return piles


def _recovered(glut: Things) -> Things:
    kept = {name: own * GUILD["glut_kept"] // 100 for name, own in glut.items()}
    return {name: own for name, own in kept.items() if own}


def _rewarded(profile: Profile, dungeon: Dungeon) -> Profile:
    cleared = Counter(profile.ledger.dungeons) + Counter([dungeon.name])
    ledger = replace(
        profile.ledger,
        dungeons=dict(cleared),
        gold_earned=profile.ledger.gold_earned + dungeon.gold,
    )
    gold, reputation = profile.gold + dungeon.gold, profile.reputation + dungeon.reputation
    return replace(profile, gold=gold, reputation=reputation, ledger=ledger)
