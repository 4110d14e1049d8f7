"""What the viewer needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import pygame

from ..sim import Events, Scene
from ..sim.events import NO_EVENTS
from ..sim.registry import Registry
from .art import Art
from .colours import INK, Colour
from .keyboard import Steer


@dataclass(frozen=True)
class Caption:
    """What a HUD shows that no scene holds."""

    level_name: str = ""
    seats: Sequence[str] = ()  # who plays each: a person's keys, or a bot's name


@dataclass(frozen=True)
class Tip:
    """One entry of the how-to-play page."""

    picture: Art
    heading: str
    words: str


class Painter(ABC):
    """One game's look, words and controls. It reads scenes and events, and holds no rule.

    An instance follows one game at a time: `see` gives it a moment, and `paint` draws it.
    """

    title: ClassVar[str]
    tagline: ClassVar[str] = ""
    cover: ClassVar[Art | None] = None  # above the title; up to 5 times as wide as high
    tips: ClassVar[Sequence[Tip]] = ()  # up to 8
    seat_colours: ClassVar[Sequence[Colour]] = (INK,)
    loss_reasons: ClassVar[Mapping[str, str]] = {}  # by the outcome's name

    @abstractmethod
    def action(self, steer: Steer) -> int | None:
        """The action that a person's keys ask for. None makes a turn-based game wait."""

    @abstractmethod
    def see(self, scene: Scene, events: Events) -> None:
        """Take in a moment and what led up to it. It can follow a jump, or be of a new game."""

    @abstractmethod
    def paint(self, canvas: pygame.Surface, caption: Caption | None, blend: float = 1) -> None:
        """Fill a canvas of any size. Without a caption there is no HUD.

        `blend` runs from 0, the tick before, to 1, the moment last seen. It passes 1 once a game
        is over, so that effects can play out.
        """

    def paint_seats(self, scene: Scene, canvases: Mapping[int, pygame.Surface]) -> None:
        """Fill a small square canvas for each of some seats, from one scene alone.

        Unless a game does better, each shows the whole scene.
        """
        for canvas in canvases.values():
            painter = type(self)()
            painter.see(scene, NO_EVENTS)
            painter.paint(canvas, None)

    @classmethod
    def as_text(cls, scene: Scene) -> str:
        """A moment for a terminal. Unless a game does better, it is the scene's arrays."""
        return "".join(f"{name}:\n{array}\n" for name, array in scene.items())

    @classmethod
    def loss_reason(cls, outcome: str) -> str:
        return cls.loss_reasons.get(outcome, f"{outcome.replace('_', ' ').capitalize()}!")


painters = Registry[type[Painter]](
    "painter", "tabula_rasa.painters", stealth=f"{__package__}.stealth:StealthPainter"
)
