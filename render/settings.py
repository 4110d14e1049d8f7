"""What a person has chosen, kept from one evening to the next."""

from typing import Annotated

from pydantic import BaseModel, Field

from ..sim.game import DEFAULT_DIFFICULTY
from .keyboard import DEFAULT_KEYS, SCANCODES
from .painter import View
from .store import Stored

FILE_NAME = "settings.json"
STEPS = 10  # of the volume and the brightness

_Step = Annotated[int, Field(ge=0, le=STEPS)]
_Scancode = Annotated[int, Field(gt=0, lt=SCANCODES)]
_Layouts = Annotated[
    list[tuple[_Scancode, _Scancode, _Scancode, _Scancode]],
    Field(min_length=len(DEFAULT_KEYS), max_length=len(DEFAULT_KEYS)),
]


class Lineup(BaseModel):
    """The menu as it was when a game last began."""

    seats: list[str | None] = [None]
    difficulty: str = DEFAULT_DIFFICULTY


class Settings(Stored):
    volume: _Step = 7
    brightness: _Step = 0
    flashes: bool = True
    shakes: bool = True
    follows: bool = True
    is_full_screen: bool = False
    shows_hints: bool = True
    locks_levels: bool = True
    keys: _Layouts = Field(default_factory=lambda: [keys.scancodes for keys in DEFAULT_KEYS])
    lineups: dict[str, Lineup] = Field(default_factory=dict)  # by game

    def view(self) -> View:
        return View(
            follows=self.follows,
            brightness=self.brightness / STEPS,
            flashes=self.flashes,
            shakes=self.shakes,
        )
