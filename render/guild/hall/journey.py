"""A hero's way from the hall down a dungeon's floors, and back."""

from dataclasses import replace

from ....sim import UserError
from ....sim.guild import quests
from ....sim.guild.profile import Haul, Run
from ...courses import Ending
from ...dialog import Dialog
from ...router import Router
from ...shell import Action, Screen
from . import summaries
from .career import Career
from .floor import Floor
from .screen import Hall

_LEAVE = "Save and Leave"


class Journey:
    """`to_menu` is called once the career is closed."""

    def __init__(self, router: Router, career: Career, to_menu: Action) -> None:
        self._router, self._shell = router, router.shell
        self._career, self._to_menu = career, to_menu

    def take_up(self, menu: Screen) -> None:
        """Wherever the hero was left."""
        run = self._career.profile.run
        if run is None:
            self._enter_hall()
        elif run.moment or not run.floor:
            self._descend()
        else:
            self._tell(self._crossroads(run), menu)

    def _hall(self) -> Hall:
        return Hall(self._shell, self._career, self._set_out, (_LEAVE, self._leave))

    def _enter_hall(self) -> None:
        self._shell.show(self._hall())

    def _set_out(self, dungeon: str) -> None:
        self._career.change(lambda profile: quests.begin(profile, dungeon))
        self._descend()

    def _descend(self) -> None:
        run = self._career.profile.run
        assert run is not None
        try:
            floor = Floor(self._career, run, self._sum_up)
        except UserError as error:  # its map cannot be read; the run is kept until it can
            self._leave()
            self._shell.notify(str(error))
            return
        if run.moment and not floor.can_go_on:
            haul = run.moment.haul
            self._career.change(lambda profile: quests.settle(profile, run.ticket, haul))
            self._tell(self._homeward(summaries.cut_short(run, self._career.profile)), self._hall())
        else:
            self._router.play(floor, _LEAVE, self._leave)

    def _sum_up(self, run: Run, haul: Haul) -> Ending:
        profile = self._career.profile
        if profile.run:
            return self._crossroads(profile.run)
        return self._homeward(summaries.homecoming(profile, run, haul))

    def _crossroads(self, run: Run) -> Ending:
        ways = {"Push On": self._descend, "Go Home": self._go_home}
        return replace(summaries.crossroads(self._career.profile, run), ways=ways)

    def _homeward(self, ending: Ending) -> Ending:
        return replace(ending, ways={"Back to the Guild": self._enter_hall})

    def _go_home(self) -> None:
        self._career.change(quests.bank)
        self._enter_hall()

    def _tell(self, ending: Ending, behind: Screen) -> None:
        """An ending that has no game behind it."""
        said = ending.heading, ending.colour, ending.lines
        buttons = {**ending.ways, _LEAVE: self._leave}
        self._shell.show(Dialog(behind, *said, buttons, escape=None, picture=ending.picture))

    def _leave(self) -> None:
        self._career.close()
        self._to_menu()
