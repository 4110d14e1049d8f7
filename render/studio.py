"""The replay studio: a recorded game above its timeline and tools."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from ..sim import Replay, UserError
from . import text, toolbar
from .colours import INK, MUTED, NIGHT
from .commands import STEERS, Command
from .courses import Course, Takeover
from .dialog import Dialog
from .export import Export
from .form import Form, is_click
from .key_names import key_name
from .keyboard import pressed
from .page import Page
from .playback import Playback
from .reel import Reel
from .shell import Action, Shell
from .team import PERSON, Team
from .timeline import Moment, Timeline, marked_moments
from .toolbar import Group, Tool
from .widgets import Control

SEEK_SECONDS = 5
_NARROWEST = 570  # units
_TOOLS_TOP, _FOOT = 48, 28
_AUDIBLE_SPEEDS = (0.5, 1, 2)


class Studio(Form):
    def __init__(
        self,
        shell: Shell,
        replay: Replay,
        bot_choices: Sequence[str],
        *,
        play_on: Callable[[Course], None],
        back: Action,
    ) -> None:
        super().__init__("Timeline", escape=self._leave)
        self._shell, self._replay, self._bot_choices = shell, replay, bot_choices
        self._play_on, self._back = play_on, back
        seats = replay.controllers_at(replay.first_tick)
        people = frozenset(seat for seat, name in enumerate(seats) if name == PERSON)
        self._reel = Reel(replay, replace(shell.settings.value.view(), people=people))
        self._painter, self._playback = self._reel.painter, Playback(self._reel)
        self._moments = marked_moments(replay, self._painter.marks)
        self._width: float = _NARROWEST
        self._is_dragging = self._has_mouse_moved = False  # the latter, since the last command
        self._pointed: Moment | None = None
        shell.speaker.prepare(self._painter.sounds)

    def controls(self) -> list[Control]:
        return [self._timeline(), *toolbar.arranged(self._tools(), _TOOLS_TOP, self._width)]

    def handle(self, event: pygame.Event) -> None:
        keys = {tool.scancode: tool.press for group in self._tools() for tool in group}
        keys |= dict.fromkeys((pygame.KSCAN_R, pygame.KSCAN_HOME), self._playback.restart)
        keys[pygame.KSCAN_MINUS] = partial(self._playback.turn_speed, -1)
        keys[pygame.KSCAN_EQUALS] = partial(self._playback.turn_speed, 1)
        if press := keys.get(pressed(event) or 0):
            press()
        elif not self._scrubs(event):
            super().handle(event)

    def obey(self, command: Command) -> None:
        if self._has_mouse_moved:  # which takes the focus along, though the arrows should seek
            self.focus = Timeline.label
        self._pointed, self._has_mouse_moved = None, False
        if command in (Command.LEFT, Command.RIGHT) and isinstance(self.focused, Timeline):
            self._playback.skip(SEEK_SECONDS * STEERS[command][0])
        elif command in (Command.PREVIOUS, Command.NEXT):
            self._jump(1 if command == Command.NEXT else -1)
        elif command == Command.START:
            self._playback.toggle()
        else:
            super().obey(command)

    def update(self, seconds: float) -> bool:
        playback, heard = self._playback, self._reel.tick
        if not playback.is_running or self._is_dragging:
            return False
        playback.skip(seconds * playback.speed)
        self._reel.wind(playback.seconds)
        if self._reel.tick != heard and playback.speed in _AUDIBLE_SPEEDS:
            self._shell.speaker.play(self._painter.sounds, self._painter.cues())
        return True

    def lay_out(self, canvas: pygame.Surface) -> Page:
        """The page is the bar along the bottom."""
        scale = min(canvas.width / _NARROWEST, max(canvas.height / 1040, 0.68))
        self._width = canvas.width / scale
        return Page(canvas, scale, (0, max(canvas.height - round(self._height * scale), 1)))

    def decorate(self, page: Page) -> None:
        canvas, top, playback = page.canvas, round(page.to_pixels((0, 0)).y), self._playback
        self._reel.paint(canvas.subsurface(0, 0, canvas.width, top), playback.seconds)
        canvas.fill(NIGHT, (0, top, canvas.width, canvas.height))
        offset = self._replay.first_tick / self._replay.ticks_per_second  # as the game's own clock
        times = text.stopwatch(offset + playback.played), text.clock(offset + self._replay.seconds)
        page.text(" / ".join(times), (self._width - 14, 30), 24, anchor="midright")
        self._draw_foot(page, offset)

    @property
    def _height(self) -> float:
        rows = 1 if toolbar.fits_one_row(self._tools(), self._width) else 2
        return _TOOLS_TOP + rows * toolbar.ROW + _FOOT

    def _timeline(self) -> Timeline:
        box, playback = FRect(18, 2, self._width - 160, 42), self._playback
        return Timeline(box, playback.toggle, self._moments, playback.seconds, self._replay.seconds)

    def _tools(self) -> list[Group]:
        playback, view, key = self._playback, self._painter.view, pygame
        icon = toolbar.PAUSE if playback.is_running else toolbar.PLAY
        moves = (
            ("Event before", partial(self._jump, -1), key.KSCAN_LEFTBRACKET, toolbar.JUMP_BACK),
            ("One tick back", partial(playback.step, -1), key.KSCAN_COMMA, toolbar.STEP_BACK),
            ("Pause or play", playback.toggle, key.KSCAN_SPACE, icon),
            ("One tick on", partial(playback.step, 1), key.KSCAN_PERIOD, toolbar.STEP_ON),
            ("Next event", partial(self._jump, 1), key.KSCAN_RIGHTBRACKET, toolbar.JUMP_ON),
        )
        transport = [Tool(name, 36, press, code, name, icon) for name, press, code, icon in moves]
        faster, speed = partial(playback.turn_speed, 1, wraps=True), f"{playback.speed:g}x"
        transport.append(Tool("Speed", 56, faster, key.KSCAN_EQUALS, "Faster", words=speed))
        switches = [
            Tool(name, 72, partial(self._switch, field), code, about, is_on=getattr(view, field))
            for name, field, code, about in (
                ("Lights", "is_lit", key.KSCAN_L, "Turn the lights on"),
                ("Follow", "follows", key.KSCAN_F, "Follow closely, or take a wide view"),
            )
        ]
        for code, name in enumerate(self._painter.overlays, key.KSCAN_1):
            press, about = partial(self._overlay, name), f"Show {name.lower()}"
            switches.append(Tool(name, 72, press, code, about, is_on=name in view.overlays))
        ways_on = [
            Tool("Take Over", 104, self._choose_team, key.KSCAN_T, "Play on from this moment"),
            Tool("Export", 74, self._export, key.KSCAN_E, "Save a video, as it now looks"),
            Tool("Back", 60, self._leave, key.KSCAN_ESCAPE, "Leave the replay"),
        ]
        return [transport, switches, ways_on]

    def _draw_foot(self, page: Page, offset: float) -> None:
        """One line: about the tool in focus, or the event pointed at, or the one at hand."""
        focused, played = self.focused, self._playback.played
        at_hand = [own for own in self._moments if abs(own.seconds - played) < 1e-6]
        words, ink = "Left and right seek. Down leads to the buttons.", MUTED
        if isinstance(focused, Tool):
            words = f"{focused.about}   (key: {key_name(focused.scancode)})"
        if moment := self._pointed or (
            at_hand[-1] if at_hand and self._playback.is_paused else None
        ):
            words, ink = (
                f"{text.stopwatch(offset + moment.seconds)}   {moment.mark.words}",
                moment.mark.colour,
            )
        page.text(words, (self._width / 2, self._height - _FOOT / 2 - 2), 23, ink)

    def _scrubs(self, event: pygame.Event) -> bool:
        """Whether the mouse is working the timeline. A click on a mark goes exactly there."""
        if event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._is_dragging = False
        if not (self.page and (is_click(event) or event.type == pygame.MOUSEMOTION)):
            return False
        timeline, place = self._timeline(), self.page.from_pixels(event.pos)
        is_over = timeline.box.inflate(20, 0).collidepoint(place)
        self._pointed = timeline.moment_at(place.x) if is_over else None
        self._has_mouse_moved = True
        self._is_dragging |= is_over and is_click(event)
        if self._is_dragging:
            snaps = self._pointed if is_click(event) else None
            self._playback.seek(snaps.seconds if snaps else timeline.seconds_at(place.x))
            self.focus = timeline.label
        return self._is_dragging

    def _jump(self, way: int) -> None:
        self._playback.jump(way, [moment.seconds for moment in self._moments])

    def _switch(self, field: str) -> None:
        view = self._painter.view
        self._painter.view = replace(view, **{field: not getattr(view, field)})  # type: ignore[arg-type]

    def _overlay(self, name: str) -> None:
        view = self._painter.view
        self._painter.view = replace(view, overlays=frozenset(view.overlays) ^ {name})

    def _stop(self) -> None:
        self._playback.is_paused = True
        self._shell.speaker.hush()

    def _leave(self) -> None:
        self._stop()
        self._back()

    def _export(self) -> None:
        self._stop()
        Export(self._shell, self, self._replay, self._painter.view, self._playback.speed).offer()

    def _choose_team(self) -> None:
        """The seats as they were, where those bots are on offer, with a person in one at least."""
        self._stop()
        self._playback.step(0)
        replay, shell = self._replay, self._shell
        tick = replay.first_tick + self._playback.ticks
        if tick == replay.last_tick and replay.outcome != "playing":
            shell.notify("The game is over here. Go back a little, and take over there.")
            return
        team = Team(replay.game, [None], self._bot_choices)
        seats = [None if name == PERSON else name for name in replay.controllers_at(tick)]
        team.reseat(seats if None in seats else [None, *seats[1:]])
        here, when = partial(shell.show, self), text.stopwatch(tick / replay.ticks_per_second)
        buttons: dict[str, Action] = {"Play": partial(self._take_over, team, tick), "Cancel": here}
        options = partial(team.options, shell.controls)
        lines = [f"Play on from {when}"]
        shell.show(Dialog(self, "Take Over", INK, lines, buttons, escape=here, options=options))

    def _take_over(self, team: Team, tick: int) -> None:
        try:
            self._play_on(Takeover(team, self._replay, tick))
        except UserError as error:
            self._shell.notify(str(error).removeprefix(f"{self._replay.path}: ").capitalize())
