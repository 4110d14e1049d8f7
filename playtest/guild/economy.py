"""What careers say about the game's pace and economy, as figures, tables and findings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from statistics import median
from typing import Any, TypeAlias, TypeVar

from ...sim.guild.codes import BAG_SLOTS, TIERS
from ...sim.guild.items import ITEMS
from ...sim.guild.tables import GUILD
from .career import FARMS, USUAL, Career, Floor, Milestone

READY = 0.9  # of the power of a tier's plain gear
NEARLY_FULL = BAG_SLOTS * 3 // 4
FEWEST = 5  # runs or floors, on which a comparison rests
CLEARLY = 1.1  # times as much

Thing = TypeVar("Thing")
Row: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Economy:
    careers: list[Career]
    seed: int
    was_interrupted: bool

    def pace(self) -> list[Row]:
        """By bot and plan. Each milestone is the median, and None unless most reached it."""
        rows = []
        for (bot, plan), own in _grouped(self.careers, lambda c: (c.bot, c.plan)).items():
            ledgers = [career.profile.ledger for career in own]
            goals = {f"tier_{n}": [c.ranks.get(n) for c in own] for n in range(2, TIERS + 1)}
            goals["last_boss"] = [career.finish for career in own]
            rows.append(
                {"bot": bot, "plan": plan, "careers": len(own)}
                | {"finished": sum(career.finish is not None for career in own)}
                | {name: _typical(reached) for name, reached in goals.items()}
                | {"deaths": sum(ledger.deaths for ledger in ledgers) / len(own)}
                | {"retreats": sum(ledger.retreats for ledger in ledgers) / len(own)}
            )
        return rows

    def income(self) -> list[Row]:
        """By bot, its rank and the dungeon's tier, over all plans."""
        outings = [(career.bot, outing) for career in self.careers for outing in career.outings]
        groups = _grouped(outings, lambda pair: (pair[0], pair[1].rank, pair[1].tier))
        return [
            {"bot": bot, "rank": rank, "tier": tier, "runs": len(own)}
            | {
                f"{name}_an_hour": sum(getattr(outing, name) for _, outing in own)
                / sum(outing.seconds / 3600 for _, outing in own)
                for name in ("gold", "reputation")
            }
            for (bot, rank, tier), own in sorted(groups.items())
        ]

    def pushing_on(self) -> list[Row]:
        """What a later floor brings a minute, as a share of what a first does in like gear."""
        floors = [(career.bot, floor) for career in self.careers for floor in career.floors]
        rows = []
        for (bot, is_ready), own in _grouped(
            floors, lambda p: (p[0], p[1].readiness >= READY)
        ).items():
            firsts = [floor for _, floor in own if not floor.number]
            later = [floor for _, floor in own if floor.number]
            for is_full, alike in _grouped(later, lambda f: f.slots_used >= NEARLY_FULL).items():
                if min(len(firsts), len(alike)) >= FEWEST and _rate(firsts) > 0:
                    rows.append(
                        {"bot": bot, "is_geared": is_ready, "is_bag_nearly_full": is_full}
                        | {"floors": len(alike), "gain": _rate(alike) / _rate(firsts)}
                        | {"died": sum(floor.outcome == "died" for floor in alike) / len(alike)}
                    )
        return sorted(rows, key=lambda row: [*row.values()][:3])

    def unbought(self) -> list[str]:
        """Gear that some career could have had for its own style of weapon, and none bought."""
        bought = Counter(name for career in self.careers for name in career.bought)
        offered = {name for career in self.careers for name in career.offered}
        return [i.name for i in ITEMS if i.tier and i.name in offered and not bought[i.name]]

    def findings(self) -> list[str]:
        own = [
            text
            for bot in dict.fromkeys(career.bot for career in self.careers)
            for text in (*self._on_farming(bot), *self._on_pushing(bot))
        ]
        if unbought := self.unbought():
            return [*own, f"Never worth buying: {', '.join(unbought)}."]
        return [*own, "Every piece of gear on offer was worth buying to some hero."]

    def to_json(self) -> dict[str, Any]:
        return {
            "pace": self.pace(),
            "income": self.income(),
            "pushing_on": self.pushing_on(),
            "never_bought": self.unbought(),
            "findings": self.findings(),
            "seed": self.seed,
            "interrupted": self.was_interrupted,
        }

    def write(self, path: str | PathLike[str]) -> list[Path]:
        """Write the page, and beside it the JSON. Gives the paths."""
        from .economy_page import write  # noqa: PLC0415  (it imports this module)

        return write(self, path)

    def _on_farming(self, bot: str) -> Iterator[str]:
        rows = {row["plan"]: row for row in self.pace() if row["bot"] == bot}
        for tier in range(TIERS, 2, -1):
            usual, farming = (rows[plan][f"tier_{tier}"] for plan in (USUAL, FARMS))
            if usual or farming:
                hours = [own["hours"] if own else float("inf") for own in (usual, farming)]
                verdict = "makes little difference"
                if max(hours) > CLEARLY * min(hours):
                    verdict = "beats moving up" if hours[1] < hours[0] else "loses to moving up"
                first, second = (
                    f"{own['hours']:.1f} h" if own else "longer" for own in (farming, usual)
                )
                yield (
                    f"For {bot}, farming a lower tier {verdict}: {GUILD['ranks'][tier - 1]} takes "
                    f"{first} that way, and {second} otherwise."
                )
                return

    def _on_pushing(self, bot: str) -> Iterator[str]:
        if gains := [row["gain"] for row in self.pushing_on() if row["bot"] == bot]:
            verdict = "a real choice"
            if not min(gains) < 1 < max(gains):
                verdict = f"no choice, since {'pushing on' if min(gains) >= 1 else 'banking'} wins"
            yield (
                f"For {bot}, pushing on or banking is {verdict}: by gear and bag, the next floor "
                f"pays {min(gains):.0%} to {max(gains):.0%} of what a fresh start does."
            )


def _grouped(things: Iterable[Thing], key: Callable[[Thing], Any]) -> dict[Any, list[Thing]]:
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return groups


def _typical(reached: Sequence[Milestone | None]) -> dict[str, float] | None:
    """One that never got there counts as endlessly late."""
    never = float("inf")
    hours = median(own.seconds / 3600 if own else never for own in reached)
    runs = median(own.runs if own else never for own in reached)
    return None if hours == never else {"hours": hours, "runs": runs}


def _rate(floors: Sequence[Floor]) -> float:
    """Gold a second, as at tier 1."""
    gain: float = sum(floor.gain / GUILD["worth"][floor.tier - 1] for floor in floors)
    return gain / sum(floor.seconds for floor in floors)
