"""Guild's own menu."""

from contextlib import ExitStack
from pathlib import Path

from pygame import FRect

from ....levels.guild import saves
from ....sim import UserError
from ....sim.guild import hub, quests
from ....sim.guild.profile import Profile
from ...cards import place_art
from ...colours import ACCENT, BAD, INK, MUTED, NIGHT
from ...dialog import Dialog
from ...form import Form
from ...how_to_play import HowToPlay
from ...page import Page
from ...replay_list import ReplayList
from ...router import Router
from ...shell import Action
from ...widgets import Button, Control, button_row
from ..art import COVER
from ..painter import GuildPainter
from . import words
from .career import Career
from .journey import Journey
from .screen import open_guild_settings

_CONTINUE, _NEW = "Continue", "New Hero"
_FIRST, _SECOND = FRect(210, 466, 460, 64), FRect(210, 544, 460, 56)


class Menu(Form):
    """The hero's profile is in `folder`. The menu only looks at it; a `Career` writes it."""

    size = (880, 740)

    def __init__(self, router: Router, way_out: tuple[str, Action], folder: Path) -> None:
        super().__init__(_CONTINUE, escape=None)
        shell = self._shell = router.shell
        self._router, self._path = router, folder / saves.FILE_NAME
        self._profile: Profile | None = None
        self._problem = ""  # with the file
        pages: dict[str, Action] = {
            "How to Play": lambda: shell.show(HowToPlay(GuildPainter, back=self.open))
        }
        if records := shell.record_dir:
            pages["Replays"] = lambda: shell.show(
                ReplayList(shell, records, router.watch_file, self.open)
            )
        pages["Settings"] = lambda: open_guild_settings(shell, self.open)
        self._pages = button_row(pages | dict([way_out]), FRect(30, 646, 820, 52))

    def open(self) -> None:
        try:
            self._profile, self._problem = saves.read(self._path), ""
        except UserError as error:
            self._profile, self._problem = None, str(error)
        self._shell.show(self)

    def controls(self) -> list[Control]:
        if not (self._profile or self._problem):
            return [Button(_NEW, _FIRST, self._enter), *self._pages]
        first = Button("Try Again" if self._problem else _CONTINUE, _FIRST, self._enter)
        return [first, Button(_NEW, _SECOND, self._ask), *self._pages]

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        place_art(page, COVER, FRect(110, 34, 660, 210))
        page.text(GuildPainter.title, (440, 292), 88)
        page.text(GuildPainter.tagline, (440, 342), 27, MUTED, width=840)
        if self._problem:
            page.paragraph(self._problem, FRect(60, 370, 760, 0), 23, BAD, most=4)
        elif profile := self._profile:
            rank = words.rank_name(hub.tier_of(profile))
            standing = f"{rank}, with {profile.gold:,} gold and {profile.reputation:,} reputation"
            page.text(standing, (440, 400), 28, INK, width=840)
            page.text(_whereabouts(profile), (440, 432), 25, ACCENT, width=840)

    def _ask(self) -> None:
        lines = ["Start again with nothing?", "The old hero's file is kept under another name."]
        buttons: dict[str, Action] = {
            "Cancel": self.open,
            "Start Anew": lambda: self._enter(is_anew=True),
        }
        self._shell.show(Dialog(self, _NEW, ACCENT, lines, buttons, escape=self.open))

    def _enter(self, *, is_anew: bool = False) -> None:
        """The file is read afresh, since another window may have played since it was shown."""
        try:
            with ExitStack() as unless_entered:
                save = saves.Save(self._path)
                unless_entered.callback(save.close)
                kept = save.set_aside() if is_anew else None
                profile = saves.read(self._path)
                unless_entered.pop_all()
        except UserError as error:
            self.open()
            self._shell.notify(str(error))
            return
        if kept:
            self._shell.notify(f"The old hero is kept in {kept}")
        career = Career(self._shell, save, profile or saves.new_profile())
        if profile is None:
            career.save()
        self.focus = _CONTINUE
        Journey(self._router, career, self.open).take_up(self)


def _whereabouts(profile: Profile) -> str:
    if (run := profile.run) is None:
        return "In the guild hall"
    where = "in" if run.moment else "before"
    return f"{run.dungeon}, floor {run.floor + 1}: {where} the {quests.dweller(run).dwelling}"
