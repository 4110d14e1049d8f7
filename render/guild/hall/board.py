"""The quest board: the dungeons by tier, and all that is known of the chosen one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....sim.guild import Variant, hub, items, quests
from ....sim.guild.codes import TIERS
from ....sim.guild.profile import Profile
from ....sim.guild.quests import DUNGEONS, Dungeon
from ....sim.guild.tables import Kind
from ...colours import ACCENT, GOOD, INK, mix
from ...commands import Command
from ...page import Page
from ...shell import Action
from ...text import counted
from ...widgets import Control
from ..art import monster
from . import look, plan, words
from .counter import Counter, Visit

_SET_OUT = "Set Out"
_LIST, _SHEET = FRect(32, 170, 316, 642), FRect(362, 170, 502, 642)
_LEFT, _WIDTH = _SHEET.left + 18, _SHEET.width - 36


@dataclass(frozen=True)
class _Notice:
    label: str
    box: FRect
    press: Action
    is_chosen: bool
    is_open: bool
    mark: str

    def draw(self, page: Page, has_focus: bool) -> None:
        box, ink = self.box, ACCENT if self.is_chosen else INK if self.is_open else look.FADED
        fill = mix(look.PLATE if self.is_open else look.WOOD, ACCENT, 0.16 * self.is_chosen)
        page.panel(box, fill, ACCENT if has_focus else None, 6)
        look.write(page, self.label, (box.left + 12, box.centery), 25, ink, 210)
        page.text(self.mark, (box.right - 10, box.centery), 19, look.FADED, anchor="midright")


class Board(Counter):
    def __init__(self, visit: Visit, set_out: Callable[[str], None]) -> None:
        greeting = "Pick a dungeon. Clear its last floor, and the guild pays."
        super().__init__(visit, plan.BOARD.name, plan.BOARD.keeper, greeting)
        self._set_out = set_out
        offered = quests.board(self.profile)
        fresh = (own for own in offered if own.name not in self.profile.ledger.dungeons)
        self._chosen = next(fresh, offered[-1])
        self.focus = self._chosen.name
        self._rows: dict[int | str, FRect] = {}  # each tier's heading, and then its dungeons
        for tier in range(1, TIERS + 1):
            keys: list[int | str] = [own.name for own in DUNGEONS.values() if own.tier == tier]
            for key in [tier, *keys]:
                pitch = _LIST.height / (TIERS + len(DUNGEONS))
                top = _LIST.top + pitch * len(self._rows)
                self._rows[key] = FRect(_LIST.left, top, _LIST.width, pitch - 3)

    @property
    def _is_open(self) -> bool:
        return self._chosen in quests.board(self.profile)

    def wares(self) -> list[Control]:
        offered = quests.board(self.profile)
        notices = [
            _Notice(
                name,
                self._rows[name],
                partial(self._choose, own),
                own == self._chosen,
                own in offered,
                self._mark(own) if own in offered else "locked",
            )
            for name, own in DUNGEONS.items()
        ]
        box, said = FRect(_LEFT, 746, _WIDTH, 52), _SET_OUT if self._is_open else "Locked"
        return [*notices, look.Chip(_SET_OUT, box, self._leave, said, not self._is_open)]

    def obey(self, command: Command) -> None:
        """Up and down turn to another dungeon, and sideways goes to its button and back."""
        names = sorted(DUNGEONS, key=lambda name: self._rows[name].top)
        if command in (Command.UP, Command.DOWN):
            step = 1 if command == Command.DOWN else -1
            self._chosen = DUNGEONS[names[(names.index(self._chosen.name) + step) % len(names)]]
            self._move_to(self._chosen.name)
        elif command in (Command.LEFT, Command.RIGHT):
            self._move_to(self._chosen.name if command == Command.LEFT else _SET_OUT)
        else:
            super().obey(command)

    def furnish(self, page: Page) -> None:
        for tier in range(1, TIERS + 1):
            place = self._rows[tier].move(2, 4).midleft
            look.write(page, f"Tier {tier}: {words.rank_name(tier)}", place, 22, look.FAME)
        dungeon, profile = self._chosen, self.profile
        page.panel(_SHEET, look.SOOT, look.TRIM)
        look.write(page, dungeon.name, (_LEFT, 202), 40, ACCENT, _WIDTH)
        times = profile.ledger.dungeons.get(dungeon.name, 0)
        cleared = f"cleared {counted(times, 'time')}" if times else "never cleared"
        facts = f"Tier {dungeon.tier}, {counted(len(dungeon.floors), 'floor')}, {cleared}"
        look.write(page, facts, (_LEFT, 236), 24, look.FADED)
        pitch = min(348 / len(dungeon.floors), 128)
        for number, kind in enumerate(dungeon.floors):
            self._floor(page, number, kind, FRect(_LEFT, 260 + pitch * number, _WIDTH, pitch - 8))
        look.write(page, f"Reward: {words.reward(dungeon)}", (_LEFT, 630), 26, GOOD, _WIDTH)
        warning = _gear_warning(profile, dungeon) if self._is_open else self._need()
        page.paragraph(warning, FRect(_LEFT, 656, _WIDTH, 0), 24, look.WARNING, most=3)

    def _floor(self, page: Page, number: int, kind: Kind, box: FRect) -> None:
        page.panel(box, look.PLATE)
        radius, y = box.height / 2 - 8, box.centery
        look.picture(page, monster(kind.id, Variant.STANDARD), (box.left + 56, y), radius * 0.85)
        x, width = box.left + 116, box.width - 124
        look.write(page, f"{number + 1}. {kind.dwelling}", (x, y - 30), 29, INK, width)
        look.write(page, f"Boss: {kind.boss}", (x, y - 4), 22, look.FADED, width)
        look.write(page, f"Trophy: {kind.trophy}", (x, y + 16), 22, look.FADED, width)
        if pile := self.profile.lost.get(kind.id):
            waiting = f"Waiting: {words.trophy_count(pile.things)} that you lost"
            look.write(page, waiting, (x, y + 37), 22, ACCENT, width)

    def _mark(self, dungeon: Dungeon) -> str:
        if any(kind.id in self.profile.lost for kind in dungeon.floors):
            return "trophies!"
        times = self.profile.ledger.dungeons.get(dungeon.name)
        return f"cleared {times}×" if times else ""  # noqa: RUF001

    def _need(self) -> str:
        return f"It takes the {words.rank_needed(self._chosen.tier)}."

    def _choose(self, dungeon: Dungeon) -> None:
        self._chosen, self.focus = dungeon, _SET_OUT

    def _leave(self) -> None:
        if self._is_open:
            self._set_out(self._chosen.name)
        else:
            self.refuse(self._need())


def _gear_warning(profile: Profile, dungeon: Dungeon) -> str:
    kit = [*map(hub.item_of, items.kit(dungeon.tier))]
    worn = [hub.worn_in(profile, piece.slot) for piece in kit]
    if not (short := sum(not own or own.tier < dungeon.tier for own in worn)):
        return ""
    return (
        f"Your gear is below tier {dungeon.tier} in {short} of {len(kit)} slots. Go carefully, "
        "retreat when hurt, and spend your gold at the Armory."
    )
