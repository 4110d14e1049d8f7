"""The guild's ledger: a career in numbers."""

from pygame import FRect

from ....sim.guild import hub
from ....sim.guild.quests import DUNGEONS
from ...colours import Colour
from ...page import Page
from ...text import clock
from ...widgets import Control
from . import look, plan, words
from .counter import Counter, Visit

_PAPER: Colour = (236, 221, 184)
_RULE: Colour = (208, 188, 146)
_SCRIPT: Colour = (58, 38, 24)
_RUBRIC: Colour = (140, 36, 46)


class Ledger(Counter):
    def __init__(self, visit: Visit) -> None:
        greeting = "It is all written down: the glory and the rest."
        super().__init__(visit, plan.LEDGER.name, plan.LEDGER.keeper, greeting)

    def wares(self) -> list[Control]:
        return []

    def furnish(self, page: Page) -> None:
        own = self.profile.ledger
        tallies = {
            "Runs begun": own.runs,
            "Dungeons cleared": sum(own.dungeons.values()),
            "Floors cleared": own.levels_cleared,
            "Retreats": own.retreats,
            "Deaths": own.deaths,
            "Monsters slain": own.kills,
            "Elites among them": own.elites,
            "Bosses among them": own.bosses,
            "Trophies traded": own.trophies_traded,
            "Gold earned": own.gold_earned,
            "Gold spent": own.gold_spent,
        }
        deeds = {
            "Rank": words.rank_name(hub.tier_of(self.profile)),
            **{name: f"{count:,}" for name, count in tallies.items()},
            "Time in dungeons": clock(own.seconds),
        }
        page.panel(FRect(32, 170, 832, 642), _RUBRIC, radius=12)
        _leaf(page, FRect(44, 180, 403, 622), "Deeds", deeds)
        cleared = {name: str(own.dungeons.get(name, "-")) for name in DUNGEONS}
        _leaf(page, FRect(449, 180, 403, 622), "Dungeons Cleared", cleared)


def _leaf(page: Page, box: FRect, heading: str, entries: dict[str, str]) -> None:
    page.panel(box, _PAPER, radius=10)
    page.text(heading, (box.centerx, box.top + 40), 38, _RUBRIC)
    pitch = (box.height - 96) / len(entries)
    for row, (name, entry) in enumerate(entries.items()):
        y = box.top + 76 + pitch * (row + 0.5)
        page.panel(FRect(box.left + 26, y + 14, box.width - 52, 2), _RULE, radius=0)
        look.write(page, name, (box.left + 28, y), 27, _SCRIPT)
        page.text(entry, (box.right - 28, y), 27, _SCRIPT, anchor="midright", width=150)
