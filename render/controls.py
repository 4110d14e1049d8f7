"""The keyboard and the gamepads together: who steers which seat, and what menus hear."""

from collections.abc import Callable, Sequence

import pygame

from . import gamepads, key_names
from .commands import COMMAND, STEERS, Repeater, command_of
from .gamepads import Gamepads, Pad
from .keyboard import ARROWS, Keyboard, Keys, Steer, pressed, steer_of
from .settings import Settings
from .store import Store

_ENDS_A_REPEAT = (COMMAND, pygame.KEYDOWN, pygame.KEYUP, pygame.WINDOWFOCUSLOST, gamepads.UNPLUGGED)


class Controls:
    """`people` are the seats that people play, in order."""

    def __init__(self, settings: Store[Settings], notify: Callable[[str], None]) -> None:
        self.keyboard, self.gamepads = Keyboard(), Gamepads(notify)
        self.given_keys: Sequence[Keys] = ()  # a program's, in place of the settings'
        self._settings, self._repeater = settings, Repeater()
        key_names.names.cache_clear()

    def keys(self, seat: int) -> Keys:
        if seat < len(self.given_keys):
            return self.given_keys[seat]
        return key_names.named_keys(self._settings.value.keys[seat])

    def bind(self, layouts: Sequence[Sequence[int]]) -> None:
        """Save each seat's up, left, down and right."""
        self.given_keys = ()
        self._settings.set(keys=[*map(tuple, layouts)])

    def pads_of(self, seat: int, people: Sequence[int]) -> list[Pad]:
        """One who is alone has them all."""
        slot = people.index(seat)
        return [pad for pad in self.gamepads.all if pad.slot == slot or len(people) == 1]

    def label(self, seat: int, people: Sequence[int]) -> str:
        pads = self.pads_of(seat, people)
        return f"Gamepad {pads[0].slot + 1}" if pads else self.keys(seat).label

    def steer(self, seat: int, people: Sequence[int]) -> Steer:
        """A seat's keys work beside its gamepad."""
        steers = [self.keyboard.steer(self._key_sets(seat, people))]
        steers += [pad.steer for pad in self.pads_of(seat, people)]
        return next(filter(any, steers), (0, 0))

    def push(self, event: pygame.Event, people: Sequence[int]) -> Steer:
        """Where an event points, if it is someone's fresh press of a key or push of a stick."""
        if (scancode := pressed(event)) is not None:
            return steer_of([scancode], [k for own in people for k in self._key_sets(own, people)])
        command = command_of(event) if hasattr(event, "pad") else None
        return STEERS.get(command, (0, 0)) if command else (0, 0)

    def forget_taps(self) -> None:
        self.keyboard.forget_taps()
        self.gamepads.forget_taps()

    def start_afresh(self) -> None:
        """For a new screen, which should not act on what was meant for the last."""
        self.forget_taps()
        self._repeater.note(None)

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """What screens hear of one of SDL's events."""
        if event.type == pygame.KEYMAPCHANGED:
            key_names.names.cache_clear()
        self.keyboard.handle(event)
        heard = self.gamepads.translate(event) if event.type in gamepads.EVENTS else [event]
        for own in heard:
            if own.type in _ENDS_A_REPEAT:
                self._repeater.note(command_of(own))
        return heard

    def repeats(self, seconds: float) -> list[pygame.Event]:
        return self._repeater.due(seconds)

    def _key_sets(self, seat: int, people: Sequence[int]) -> list[Keys]:
        """One who is alone has the arrows too."""
        own = self.keys(seat)
        has_arrows = len(people) == 1 and not {*own.scancodes} & {*ARROWS.scancodes}
        return [own, *[ARROWS] * has_arrows]
