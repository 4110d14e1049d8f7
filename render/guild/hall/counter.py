"""What the stations' screens share: a keeper who answers each deed, over the dimmed hall."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from ....sim import UserError
from ....sim.guild.profile import Profile
from ...art import Art
from ...colours import ACCENT, GOOD, Colour
from ...commands import Command
from ...form import Form
from ...page import Page
from ...shell import Action
from ...widgets import Control
from . import look, plan
from .career import Career

_CLOSE = "Close"


@dataclass(frozen=True)
class Visit:
    career: Career
    draw_hall: Callable[[pygame.Surface], None]
    close: Action


class Counter(Form):
    """Its own things go from 32 to 864 across, and from 170 to 812 down."""

    size = plan.SIZE

    def __init__(self, visit: Visit, heading: str, portrait: Art, greeting: str) -> None:
        super().__init__("", escape=visit.close)
        self._visit, self._heading, self._portrait = visit, heading, portrait
        self._saying: tuple[str, Colour] = greeting, look.FADED
        self._backdrop = pygame.Surface((0, 0))

    @property
    def profile(self) -> Profile:
        return self._visit.career.profile

    @abstractmethod
    def wares(self) -> Sequence[Control]:
        """Its controls but for the way out."""

    @abstractmethod
    def furnish(self, page: Page) -> None:
        """Draw what lies behind them."""

    def controls(self) -> list[Control]:
        close = look.Chip(_CLOSE, FRect(764, 84, 100, 36), self._visit.close, _CLOSE)
        return [*self.wares(), close]

    def obey(self, command: Command) -> None:
        """A gamepad's Start closes it, where on other forms it would spend something."""
        super().obey(Command.BACK if command == Command.START else command)

    def attempt(self, deed: Callable[[Profile], Profile], done: str) -> None:
        """The keeper says `done`, with any gold and reputation that it brought, or why not."""
        before = self.profile
        try:
            self._visit.career.change(deed)
        except UserError as error:
            self.refuse(str(error))
            return
        gold, fame = self.profile.gold - before.gold, self.profile.reputation - before.reputation
        gains = [f"{n:+,} {name}" for n, name in ((gold, "gold"), (fame, "reputation")) if n]
        self._saying = f"{done}: {', '.join(gains)}" if gains else f"{done}.", GOOD

    def refuse(self, reason: str) -> None:
        self._saying, self.menu_sound = (reason, look.WARNING), "back"

    def decorate(self, page: Page) -> None:
        if self._backdrop.size != page.canvas.size:
            self._backdrop = pygame.Surface(page.canvas.size, depth=32)
            self._visit.draw_hall(self._backdrop)
            self._backdrop.fill((110, 110, 110), special_flags=pygame.BLEND_MULT)
        page.canvas.blit(self._backdrop)
        look.standing(page, self.profile)
        page.panel(FRect(14, 70, 868, 754), look.WOOD, look.TRIM, 12)
        page.panel(FRect(32, 80, 80, 80), look.PLATE, look.TRIM, 40)
        page.art(self._portrait, (72, 154), 0.98)
        look.write(page, self._heading, (128, 103), 44, ACCENT)
        look.write(page, self._saying[0], (128, 142), 24, self._saying[1], 736)
        self.furnish(page)
