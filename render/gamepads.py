"""Gamepads, which may come and go at any time."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from .commands import COMMAND, Command, direction_of
from .keyboard import Steer

UNPLUGGED = pygame.event.custom_type()  # an event with the gamepad's `slot`
BUTTON = pygame.event.custom_type()  # one with a `button`, `is_down` and the `pad`
EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)  # all of SDL's for joysticks and pads

_AXIS_END = 32768
_PUSHED, _LET_GO = 0.45, 0.3  # of the stick's travel; apart, so that it cannot flutter
_PRESSES = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
_CROSS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.START,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
}


@dataclass(eq=False)
class Pad:
    device: controller.Controller
    name: str
    slot: int  # it steers the first person, the second and so on
    stick: Vector2 = field(default_factory=Vector2)
    buttons: set[int] = field(default_factory=set)
    held: Steer = (0, 0)
    tapped: Steer = (0, 0)  # since the last tick
    has_moved_focus: bool = False  # since it was last at rest

    @property
    def steer(self) -> Steer:
        return self.held if any(self.held) else self.tapped

    def read(self) -> Steer:
        """The cross, or else the nearest of eight directions to the stick's."""
        arms = [steer for button, steer in _CROSS.items() if button in self.buttons]
        if arms:
            return sum(x for x, _ in arms), sum(y for _, y in arms)
        if self.stick.length() < (_LET_GO if any(self.held) else _PUSHED):
            return 0, 0
        angle = round(math.atan2(self.stick.y, self.stick.x) / (math.tau / 8)) * math.tau / 8
        return round(math.cos(angle)), round(math.sin(angle))


class Gamepads:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._pads: dict[int, Pad] = {}  # by SDL's instance id
        self._is_started = self._owns_subsystem = False

    @property
    def all(self) -> list[Pad]:
        return sorted(self._pads.values(), key=lambda pad: pad.slot)

    def in_slot(self, slot: int) -> Pad | None:
        return next((pad for pad in self._pads.values() if pad.slot == slot), None)

    def start(self) -> None:
        """Look for gamepads, which some systems are slow at. Only the first call does anything."""
        if not self._is_started:
            self._is_started, self._owns_subsystem = True, not controller.get_init()
            with suppress(pygame.error):  # the keyboard still works
                controller.init()
                for index in range(controller.get_count()):
                    self._plug_in(index)

    def close(self) -> None:
        self._pads = {}
        if self._owns_subsystem:
            self._owns_subsystem = False
            controller.quit()

    def move(self, pad: Pad, slot: int) -> None:
        """Give a gamepad to another person, and take theirs in exchange."""
        if other := self.in_slot(slot):
            other.slot = pad.slot
        pad.slot = slot

    def forget_taps(self) -> None:
        for pad in self._pads.values():
            pad.tapped = 0, 0

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """What screens hear of one of SDL's `EVENTS`. A trembling stick makes nothing."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id).device.quit()
            self._notify(f"Gamepad {pad.slot + 1} was unplugged")
            return [pygame.Event(UNPLUGGED, slot=pad.slot)]
        if event.type in _PRESSES and event.button not in _CROSS:
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            heard = [pygame.Event(BUTTON, button=event.button, is_down=is_down, pad=pad)]
            if is_down and event.button in _BUTTONS:  # last, since it may open another screen
                heard.append(pygame.Event(COMMAND, command=_BUTTONS[event.button], pad=pad))
            return heard
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            pad.buttons.add(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pad.buttons.discard(event.button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < 2:  # the left stick
            pad.stick[event.axis] = event.value / _AXIS_END
        return self._steered(pad)

    def _steered(self, pad: Pad) -> list[pygame.Event]:
        steer = pad.read()
        if steer == pad.held:
            return []
        pad.held, pad.tapped = steer, steer if any(steer) else pad.tapped
        command = None if pad.has_moved_focus else direction_of(steer)
        pad.has_moved_focus = any(steer) and (pad.has_moved_focus or command is not None)
        return [pygame.Event(COMMAND, command=command, pad=pad)]

    def _plug_in(self, index: int) -> None:
        """It takes the first free slot, so one that comes back finds its person again."""
        with suppress(pygame.error):  # it is no gamepad, or is gone already
            device = controller.Controller(index)
            instance = device.as_joystick().get_instance_id()
            if instance not in self._pads:
                slot = next(n for n in range(len(self._pads) + 1) if not self.in_slot(n))
                self._pads[instance] = Pad(device, str(device.name), slot)
                self._notify(f"Gamepad {slot + 1} is ready: {device.name}")
