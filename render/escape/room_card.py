"""One room in the browser."""

from dataclasses import dataclass
from pathlib import Path

from pygame import FRect

from ...sim import Setup
from ...sim.escape import Level
from .. import text
from ..cards import place_art
from ..colours import ACCENT, BAD, EDGE, GOOD, INK, MUTED, NIGHT, PANEL, mix
from ..page import Page
from ..progress import Progress
from ..shell import Action
from ..widgets import Button
from . import pictures
from .library import Listing

BUTTONS_WIDTH = 200


@dataclass(frozen=True)
class RoomButton:
    """Many say the same, so its label has its room in it too."""

    words: str
    source: str
    box: FRect
    press: Action

    @property
    def label(self) -> str:
        return f"{self.words} {self.source}"

    def draw(self, page: Page, has_focus: bool) -> None:
        Button(self.words, self.box, self.press).draw(page, has_focus)


def draw(page: Page, box: FRect, listing: Listing, progress: Progress, *, has_twin: bool) -> None:
    """One of the user's that shares its name with another room shows its file's too."""
    if level := listing.level:
        file = Path(listing.source).name
        title = f"{level.name} ({file})" if has_twin and listing.is_own else level.name
        _draw_room(page, box, level, title, progress, is_own=listing.is_own)
        return
    page.panel(box, PANEL, EDGE, 12)
    left, width = box.left + 16, box.width - 32
    heading = f"{listing.name} cannot be played, and is left as it is"
    page.text(heading, (left, box.top + 24), 28, BAD, anchor="midleft", width=width)
    page.paragraph(listing.problem, FRect(left, box.top + 44, width, 0), 22, INK, most=3)


def _draw_room(
    page: Page, box: FRect, level: Level, title: str, progress: Progress, *, is_own: bool
) -> None:
    colours, left = pictures.palette(level.theme), box.left + 204
    width = box.right - BUTTONS_WIDTH - left - 20
    page.panel(box, mix(PANEL, colours.background, 0.5), mix(NIGHT, colours.primary, 0.5), 12)
    place_art(page, pictures.cover_art(level.theme), FRect(box.left + 10, box.top, 180, box.height))
    page.text(title, (left, box.top + 22), 31, anchor="midleft", width=width)

    theme = level.theme.about.name
    badge_width = text.line(theme, 20, INK, 200).width + 20
    badge = FRect(left, box.top + 39, badge_width, 22)
    page.panel(badge, mix(NIGHT, colours.primary, 0.4), radius=11)
    page.text(theme, badge.center, 20, INK, width=badge.width - 6)
    best = progress.best_time(level, Setup())
    if best is not None:
        record = f"Best time {text.stopwatch(best)}"
        page.text(record, (left + width, badge.centery), 22, GOOD, anchor="midright")
    if is_own:
        page.text("Yours", (badge.right + 10, badge.centery), 21, ACCENT, anchor="midleft")

    lives = "1 life" if level.lives == 1 else f"{level.lives} lives"
    missions = text.counted(len(level.missions), "mission") + " in order" * level.has_fixed_order
    facts = f"{lives}  ·  bag of {level.capacity}  ·  {missions}"
    page.text(facts, (left, box.top + 78), 22, anchor="midleft", width=width)
    goals = "; ".join(mission.description for mission in level.missions)
    page.text(goals, (left, box.top + 100), 21, MUTED, anchor="midleft", width=width)
