"""A person's mouse, keys and gamepad, sent to the pilot or to the open bag."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Vector2

from ...sim.guild import Action
from .. import gamepads
from ..colours import GOOD
from ..commands import STEERS, Command, command_of
from ..framing import Frame
from ..keyboard import Steer
from .bag_screen import BagScreen
from .bindings import Verb
from .moment import Happening, Moment
from .pilot import Pilot
from .stage import Stage

_MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_DEEDS = {pygame.BUTTON_LEFT: Action.EQUIP, pygame.BUTTON_RIGHT: Action.DROP}
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_STICK_PUSHED = 16_000  # of 32,768


class Cockpit:
    def __init__(self) -> None:
        self.pilot, self.bag = Pilot(), BagScreen()
        self.frame: Frame | None = None  # these two are as last drawn
        self.buttons: dict[Verb, Rect] = {}
        self._pad: gamepads.Pad | None = None  # if that was the last thing to be used

    def label(self, verb: Verb) -> str:
        return verb.label(on_pad=self._pad is not None)

    def see(self, moment: Moment, news: Sequence[Happening]) -> None:
        self.pilot.see(moment)
        self.bag.see(moment, news)

    def action(self, steer: Steer) -> int | None:
        deed = self.bag.action()
        if deed is not None or self.bag.is_open:
            return deed
        self.pilot.stick = self._right_stick()
        return self.pilot.action(steer)

    def handle(self, event: pygame.Event, push: Steer) -> bool:
        if event.type in _MOUSE:
            return self._handle_mouse(event)
        if event.type in (pygame.KEYDOWN, gamepads.UNPLUGGED) or hasattr(event, "pad"):
            self._pad = getattr(event, "pad", None)
        command = command_of(event)
        verb, is_down = (None, False) if any(push) else Verb.of(event)  # a steering key steers
        if command in (Command.BACK, Command.START) or event.type in (
            pygame.WINDOWFOCUSLOST,
            gamepads.UNPLUGGED,
        ):
            self.pilot.let_go()
        if verb and is_down:
            self._press(verb)
            return True
        if verb == Verb.ATTACK:
            self.pilot.is_attacking = False
        if self.bag.is_open and command == Command.BACK:
            self.bag.toggle()
            return True
        if self.bag.is_open and (any(push) or command in STEERS):
            self.bag.move(STEERS[command] if command in STEERS and not any(push) else push)
            return True
        return False

    def draw_marker(self, stage: Stage, moment: Moment) -> None:
        if (goal := self.pilot.goal) is not None:
            stage.ring(goal, 13 - 5 * (2 * moment.time % 1), GOOD, 1.6)
            stage.disc(goal, 3, GOOD)

    def _press(self, verb: Verb) -> None:
        if verb == Verb.BAG:
            self.pilot.let_go()
            self.bag.toggle()
        elif verb == Verb.RETREAT:
            self.bag.is_open = False
            self.pilot.retreat()
        elif self.bag.is_open:
            self.bag.press(Action.EQUIP if verb == Verb.ATTACK else Action.DROP)
        elif verb == Verb.ATTACK:
            self.pilot.attack(at_cursor=False)

    def _handle_mouse(self, event: pygame.Event) -> bool:
        pilot, button = self.pilot, getattr(event, "button", None)
        if self.frame:  # the hero is in its middle
            pilot.cursor = (Vector2(event.pos) - Vector2(self.frame.size) / 2) / self.frame.scale
        if event.type == pygame.MOUSEBUTTONUP:
            pilot.is_attacking &= button != pygame.BUTTON_LEFT
            pilot.is_leading &= button != pygame.BUTTON_RIGHT
        elif event.type == pygame.MOUSEMOTION and self.bag.is_open:
            self.bag.point(event.pos)
        if event.type != pygame.MOUSEBUTTONDOWN or button not in _DEEDS:
            return False
        self._pad = None
        pressed = [verb for verb, box in self.buttons.items() if box.collidepoint(event.pos)]
        if self.bag.is_open:
            self.bag.click(event.pos, _DEEDS[button])
        elif button == pygame.BUTTON_RIGHT:
            pilot.lead()
        elif pressed:
            self._press(pressed[0])
        else:
            pilot.attack(at_cursor=True)
        return True

    def _right_stick(self) -> Vector2:
        with suppress(pygame.error):  # it was unplugged during a pause
            if self._pad:
                stick = Vector2([self._pad.device.get_axis(axis) for axis in _RIGHT_STICK])
                return stick * (stick.length() > _STICK_PUSHED)
        return Vector2()
