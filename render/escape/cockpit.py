"""All that only a person at play has: input, the buttons, the menu, tooltips and the hint."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect, Vector2

from ...sim import Match
from ...sim.escape.level import Cell
from .. import gamepads
from ..colours import ACCENT, INK, MUTED, Colour, mix
from ..commands import Command, command_of
from ..form import is_click
from ..keyboard import Steer, pressed
from ..painter import Errand
from . import icons, popups
from .advice import Advice, Adviser
from .bindings import SLOT_KEYS, Verb
from .board import Board
from .hud import Hud
from .moment import Moment
from .news import Happening
from .pilot import Pilot

_BUTTON_SHARES = {Verb.INTERACT: 0.42, Verb.PICK_UP: 0.22, Verb.DROP: 0.18, Verb.HINT: 0.18}
_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, gamepads.UNPLUGGED)


class Cockpit:
    def __init__(self, say: Callable[[str, Colour], None]) -> None:
        self.pilot = Pilot(lambda words: say(words, ACCENT))
        self.advice: Advice | None = None
        self.errand: Errand | None = None
        self._say, self._adviser = say, Adviser()
        self._is_on_pad = False
        self._pointer: Vector2 | None = None  # in pixels, while the mouse is in use
        self._shown: tuple[Hud, Board] | None = None
        self._menu_rows: list[FRect] = []

    def label(self, verb: Verb) -> str:
        return verb.label(on_pad=self._is_on_pad)

    def see(self, moment: Moment, news: list[Happening]) -> None:
        """A hint's trail shortens as it is walked. It goes when it is left, or a deed is done."""
        if self.advice and self.advice.goal:
            before, trail = self.pilot.moment, self.advice.trail
            has_moved = moment.place != before.place
            has_acted = any(map(Happening.is_deed, news))
            if has_acted or (has_moved and moment.place not in trail):
                self.advice = None
            elif has_moved:
                self.advice = replace(self.advice, trail=trail[trail.index(moment.place) + 1 :])
        self.pilot.see(moment, news)

    def handle(self, event: pygame.Event, push: Steer) -> bool:
        pilot, (verb, is_down), key = self.pilot, Verb.of(event), pressed(event)
        if key is not None or hasattr(event, "pad"):
            self._is_on_pad, self._pointer = key is None, None
        if any(push):
            pilot.push(push)
        elif pilot.is_busy and (key == pygame.KSCAN_ESCAPE or (verb == Verb.DROP and is_down)):
            pilot.cancel()
        elif verb and is_down:
            self._obey(verb)
        elif key and key in SLOT_KEYS:
            pilot.select(SLOT_KEYS.index(key))
        elif is_click(event):
            self._pointer = Vector2(event.pos)
            self._click()
        else:
            self._note(event, verb)
            return False
        return True

    def mark(self, board: Board) -> None:
        """On the room, under the player."""
        pilot, accent = self.pilot, board.moment.dressing.colours.accent
        for cell in pilot.route:
            board.stamp(icons.dot(INK), cell, 0.6, opacity=0.7)
        if self.advice and self.advice.goal:
            for cell in self.advice.trail:
                board.stamp(icons.dot(ACCENT), cell)
            board.stamp(icons.brackets(ACCENT), self.advice.goal, 1.1)
        for offer in [pilot.menu[pilot.choice]] if pilot.menu else board.moment.offers:
            board.stamp(icons.brackets(accent), offer.cell)
        if (pointed := self._pointed_cell()) and board.moment.holds(pointed):
            board.stamp(icons.brackets(INK), pointed, opacity=0.45)

    def draw(self, hud: Hud, board: Board) -> None:
        """Over everything else."""
        pilot, moment, self._shown = self.pilot, hud.moment, (hud, board)
        if pilot.holding:
            board.stamp(icons.ring(pilot.progress, hud.accent), pilot.holding.cell)
        for verb, box in self._buttons(hud).items():
            self._draw_button(hud, verb, box)
        if pilot.menu:
            player = hud.page.from_pixels(board.centre_of(moment.place) + hud.room.topleft)
            clearance = 1.5 * board.pixels / hud.page.scale + 12
            self._menu_rows = popups.menu_rows(hud, player, clearance, len(pilot.menu))
            way_out = self.label(Verb.DROP) if self._is_on_pad else "Esc"
            foot = f"Hold {self.label(Verb.INTERACT)} to do it. {way_out} closes."
            popups.draw_menu(hud, self._menu_rows, pilot.menu, pilot.choice, foot)
        elif self._pointer and not pilot.holding:
            cell, slot = self._pointed_cell(), self._pointed(hud.slots[: len(moment.bag)])
            looks = popups.about_cell(moment, cell) if cell else []
            if slot is not None:
                look = moment.dressing.items[moment.bag[slot]]
                looks = [replace(look, description=f"{look.description} A click drops it.")]
            popups.draw_tooltip(hud, hud.page.from_pixels(self._pointer), looks)

    def _obey(self, verb: Verb) -> None:
        pilot = self.pilot
        match verb:
            case Verb.INTERACT:
                pilot.press()
            case Verb.PICK_UP:
                pilot.pick_up()
            case Verb.DROP:
                pilot.drop(pilot.slot)
            case Verb.HINT:
                pilot.cancel()
                self.errand = self._think
            case _:
                pilot.turn_slot(1 if verb == Verb.NEXT_SLOT else -1)
                for item in pilot.moment.bag[pilot.slot :][:1]:
                    look = pilot.moment.dressing.items[item]
                    self._say(f"{look.label}.  {look.description}", INK)

    def _note(self, event: pygame.Event, released: Verb | None) -> None:
        """Events that ask for nothing new."""
        if released == Verb.INTERACT or event.type == pygame.MOUSEBUTTONUP:
            self.pilot.release()
        elif event.type in _INTERRUPTIONS or command_of(event) == Command.START:
            self.pilot.cancel()
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = Vector2(event.pos)
            if (row := self._pointed_row()) is not None:
                self.pilot.choose(row)

    def _click(self) -> None:
        pilot = self.pilot
        if not self._shown:
            return
        hud, buttons = self._shown[0], self._buttons(self._shown[0])
        if (row := self._pointed_row()) is not None:
            pilot.choose(row)
            pilot.press()
        elif pilot.menu:
            pilot.cancel()
        elif (button := self._pointed([*buttons.values()])) is not None:
            self._obey([*buttons][button])
        elif (slot := self._pointed(hud.slots[: len(hud.moment.bag)])) is not None:
            pilot.drop(slot)
        elif cell := self._pointed_cell():
            pilot.point_at(cell)

    def _think(self, match: Match, keep_alive: Callable[[], None]) -> None:
        def on_progress(tried: int, most: int) -> None:
            self.advice = Advice(f"Looking for a way out... {min(tried / most, 1):.0%}", MUTED)
            keep_alive()

        self._say("", INK)
        found = None
        try:
            found = self._adviser.advise(match, self.pilot.moment, on_progress)
        finally:
            self.advice = found
        if not found.goal:
            self.advice = None
            self._say(found.words, found.colour)

    def _pointed(self, boxes: list[FRect]) -> int | None:
        if not (self._shown and self._pointer):
            return None
        place = self._shown[0].page.from_pixels(self._pointer)
        return next((n for n, box in enumerate(boxes) if box.collidepoint(place)), None)

    def _pointed_row(self) -> int | None:
        return self._pointed(self._menu_rows[: len(self.pilot.menu)])

    def _pointed_cell(self) -> Cell | None:
        if not (self._shown and self._pointer) or self.pilot.menu:
            return None
        room, board = self._shown[0].room, self._shown[1]
        is_inside = room.collidepoint(self._pointer)
        return board.cell_at(self._pointer - room.topleft) if is_inside else None

    @staticmethod
    def _buttons(hud: Hud) -> dict[Verb, FRect]:
        boxes, area, left = {}, hud.buttons, hud.buttons.left
        for verb, share in _BUTTON_SHARES.items():
            boxes[verb] = FRect(left + 6, area.top, area.width * share - 6, area.height)
            left += area.width * share
        return boxes

    def _draw_button(self, hud: Hud, verb: Verb, box: FRect) -> None:
        """It lights up when it would do something."""
        moment, page, key = hud.moment, hud.page, self.label(verb)
        words, is_ready = verb.name.replace("_", " ").capitalize(), verb == Verb.HINT
        if verb == Verb.INTERACT and len(moment.offers) == 1:
            key, words, is_ready = f"Hold {key}", moment.offers[0].interaction.label, True
        elif verb == Verb.INTERACT and moment.offers:
            words, is_ready = f"{len(moment.offers)} things to do", True
        elif verb in (Verb.PICK_UP, Verb.DROP):
            is_ready = bool(moment.underfoot) if verb == Verb.PICK_UP else bool(moment.bag)
        calls = is_ready and verb in (Verb.INTERACT, Verb.PICK_UP)
        page.panel(box, hud.accent if calls else hud.well, hud.edge if is_ready else None, 6)
        ink = hud.fill if calls else INK if is_ready else mix(hud.well, MUTED, 0.6)
        page.text(key, (box.centerx, box.top + 15), 19, mix(ink, MUTED, 0.3), width=box.width - 6)
        page.text(words, (box.centerx, box.top + 35), 24, ink, width=box.width - 8)
