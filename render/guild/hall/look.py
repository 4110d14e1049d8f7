"""The hall's colours, its small buttons, and the bar that shows a hero's standing."""

from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

from ....sim.guild import hub
from ....sim.guild.codes import BAG_SLOTS, TIERS
from ....sim.guild.profile import Profile
from ....sim.guild.tables import GUILD
from ...art import Art
from ...colours import ACCENT, INK, Colour, mix
from ...page import Page
from ...shell import Action
from . import words

SOOT: Colour = (20, 14, 12)
WOOD: Colour = (38, 27, 22)
PLATE: Colour = (56, 41, 31)
TRIM: Colour = (112, 82, 52)
FADED: Colour = (184, 164, 138)
FAME: Colour = (140, 196, 255)  # of reputation
WARNING: Colour = (255, 138, 110)

_COIN = Art(
    '<circle r="11" fill="#f2c45a" stroke="#9a6a1c" stroke-width="2"/>'
    '<path d="M0-5V5" stroke="#9a6a1c" stroke-width="3"/>',
    13,
)


@dataclass(frozen=True)
class Chip:
    """A button whose `words` need not be its own alone. A faint one still says why, if pressed."""

    label: str
    box: FRect
    press: Action
    words: str
    is_faint: bool = False
    is_chosen: bool = False  # as a tab

    def draw(self, page: Page, has_focus: bool) -> None:
        fill, ink = (WOOD, mix(TRIM, FADED, 0.4)) if self.is_faint else (mix(PLATE, TRIM, 0.4), INK)
        if has_focus and not self.is_faint:
            fill, ink = ACCENT, SOOT
        elif self.is_chosen:
            fill, ink = SOOT, ACCENT
        page.panel(self.box, fill, ACCENT if has_focus or self.is_chosen else TRIM, 6)
        size = min(self.box.height * 0.72, 27)
        page.text(self.words, self.box.center, size, ink, width=self.box.width - 8)


def write(
    page: Page, said: str, place: Point, size: float, ink: Colour = INK, width: float = 820
) -> None:
    """From the left."""
    page.text(said, place, size, ink, anchor="midleft", width=width)


def picture(page: Page, art: Art, place: Point, radius: float, opacity: float = 1) -> None:
    page.art(art, place, radius / art.reach, opacity=opacity)


def standing(page: Page, profile: Profile) -> None:
    """Along the top of the page."""
    tier, steps = hub.tier_of(profile), GUILD["reputation"]
    page.panel(FRect(0, 4, 896, 56), WOOD, TRIM)
    write(page, words.rank_name(tier), (18, 32), 34, ACCENT, 150)
    write(page, f"{profile.reputation:,} reputation", (176, 23), 23, FAME, 180)
    share, goal = 1.0, "The highest rank"
    if tier < TIERS:
        share = (profile.reputation - steps[tier - 1]) / (steps[tier] - steps[tier - 1])
        goal = f"{words.rank_name(tier + 1)} at {steps[tier]:,}"
    page.text(goal, (540, 23), 21, FADED, anchor="midright")
    page.meter(FRect(176, 38, 364, 10), share, FAME)
    page.art(_COIN, (586, 32))
    write(page, f"{profile.gold:,} gold", (606, 32), 28, ACCENT, 156)
    page.text(f"Bag {hub.slots_of(profile.bag)}/{BAG_SLOTS}", (880, 32), 26, anchor="midright")
