"""What the viewer needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import pygame

from ..sim import Events, Match, Replay, Scene
from ..sim.arrays import Floats
from ..sim.events import NO_EVENTS
from ..sim.registry import Registry
from .art import Art
from .colours import INK, Colour
from .keyboard import Steer

# Long work on the game itself. It is given a function to call often, which keeps the window
# alive, and raises once the work is no longer wanted.
Errand: TypeAlias = Callable[[Match, Callable[[], None]], None]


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


@dataclass(frozen=True)
class View:
    """How a painter is asked to draw. A game heeds what applies to it."""

    follows: bool = False  # keep close to the team where the whole level would be too small
    people: Set[int] = frozenset()  # the seats that people play
    brightness: float = 0  # from 0, as dark as designed, to 1
    flashes: bool = True
    shakes: bool = True
    is_lit: bool = False  # no darkness at all
    overlays: Set[str] = frozenset()  # some of the painter's `overlays`


@dataclass(frozen=True)
class Hint:
    """Advice that a person is given once."""

    name: str  # by which it is remembered
    words: str


@dataclass(frozen=True)
class Mark:
    """How a kind of event shows on a replay's timeline."""

    words: str
    colour: Colour


@dataclass(frozen=True)
class Cue:
    """A sound that is to start now."""

    sound: str  # one of the painter's `sounds`
    pan: float = 0  # from -1, the left, to 1
    volume: float = 1


class Painter(ABC):
    """One game's look, words and controls. It reads scenes and events, and holds no rule.

    An instance follows one game at a time: `see` gives it a moment, and `paint` draws it.
    """

    title: ClassVar[str]
    tagline: ClassVar[str] = ""
    cover: ClassVar[Art | None] = None  # above the title; up to 5 times as wide as high
    tips: ClassVar[Sequence[Tip]] = ()  # up to 8
    seat_colours: ClassVar[Sequence[Colour]] = (INK,)
    lead_does: ClassVar[str] = "leads"  # what the seat that is a setup's `lead` does
    loss_reasons: ClassVar[Mapping[str, str]] = {}  # by the outcome's name
    overlays: ClassVar[Sequence[str]] = ()  # up to 4 words, such as "Cones", for studying a replay
    marks: ClassVar[Mapping[int, Mark]] = {}  # by the kind of event; later ones are drawn on top
    sounds: ClassVar[Mapping[str, Callable[[], Floats]]] = {}  # each makes its mono samples
    uses_pointer: ClassVar[bool] = False  # whether the mouse shows during play
    banner_y: ClassVar[float] = 0.965  # the share of the height at which hints clear the HUD

    view = View()  # set on an instance at any time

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

    def handle(self, event: pygame.Event, push: Steer) -> bool:
        """Hear a person's keys, buttons and mouse. `push` is where a fresh steering press points.

        Returns whether it has used the event, which then neither pauses nor counts as a tap.
        """
        return False

    def elapse(self, seconds: float) -> bool:
        """Real time passes in a person's game, even while that stands still.

        Returns whether the picture has changed.
        """
        return False

    def is_impatient(self) -> bool:
        """Whether to play the next tick now, so that a game of slow ticks answers at once."""
        return False

    def is_covered(self) -> bool:
        """Whether a page of its own lies over the game, which a hint would be in the way of."""
        return False

    def take_errand(self) -> Errand | None:
        """Work that a person has just asked for. The game stands still until it is done."""
        return None

    def cues(self) -> Sequence[Cue]:
        """The sounds of the moment last seen."""
        return ()

    def hints(self) -> Sequence[Hint]:
        """What a newcomer should know at the moment last seen, the most pressing first."""
        return ()

    def foresee(self, replay: Replay) -> None:  # noqa: B027  (optional)
        """Take in the whole replay that is about to be shown, for overlays that look ahead."""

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
    "painter",
    "tabula_rasa.painters",
    stealth=f"{__package__}.stealth:StealthPainter",
    escape=f"{__package__}.escape.painter:EscapePainter",
    guild=f"{__package__}.guild.painter:GuildPainter",
)
