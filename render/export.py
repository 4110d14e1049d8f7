"""The studio's dialogs for saving a video beside its replay."""

import math
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from ..sim import Replay, UserError
from ..sim.recorder import unused_path
from . import text
from .colours import GOOD, INK
from .dialog import Dialog
from .painter import View
from .shell import Action, Screen, Shell
from .team import neighbour
from .video import write_video
from .widgets import Option

_KINDS = ("MP4", "GIF")
_SIZES = (360, 480, 720, 1080)
_SECONDS_BETWEEN_FRAMES = 0.1  # of the window, while it writes


class _CancelledError(Exception):
    pass


class Export:
    def __init__(
        self, shell: Shell, behind: Screen, replay: Replay, view: View, speed: float
    ) -> None:
        self._shell, self._behind, self._replay = shell, behind, replay
        self._view, self._speed = view, speed
        self._kind, self._size = _KINDS[0], 720
        self._back: Action = partial(shell.show, behind)
        self._is_cancelled, self._last_shown = False, -math.inf
        self._share = ["0%"]  # the progress dialog's line

    def offer(self) -> None:
        lines = [f"The whole game at {self._speed:g}x,", "with the lights and overlays as they are"]
        buttons: dict[str, Action] = {
            "Export": self._begin,
            "Cancel": self._back,
        }
        self._shell.show(
            Dialog(
                self._behind, "Video", INK, lines, buttons, escape=self._back, options=self._options
            )
        )

    def _options(self) -> list[Option]:
        return [
            Option("Format", self._kind, self._turn_kind),
            Option("Size", f"{self._size} x {self._size}", self._turn_size),
        ]

    def _turn_kind(self, step: int) -> None:
        self._kind = neighbour(_KINDS, self._kind, step)

    def _turn_size(self, step: int) -> None:
        self._size = neighbour(_SIZES, self._size, step)

    def _begin(self) -> None:
        cancel = {"Cancel": self._cancel}
        dialog = Dialog(self._behind, "Exporting", INK, self._share, cancel, escape=self._cancel)
        self._shell.show(dialog)
        self._shell.after_frame(partial(self._write, dialog))

    def _write(self, dialog: Dialog) -> None:
        source = self._replay.path.absolute()
        path = unused_path(source.parent, source.stem, f".{self._kind.lower()}")
        try:
            write_video(
                self._replay,
                path,
                size=self._size,
                speed=self._speed,
                view=self._view,
                on_progress=partial(self._show_progress, dialog),
            )
        except _CancelledError:
            self._back()
        except UserError as error:
            self._back()
            self._shell.notify(str(error))
        else:
            lines = ["Beside the replay", path.name, text.folder(path.parent)]
            buttons: dict[str, Action] = {
                "Done": self._back,
                "Copy Its Path": partial(self._copy, path),
            }
            self._shell.show(Dialog(self._behind, "Saved", GOOD, lines, buttons, escape=self._back))

    def _show_progress(self, dialog: Dialog, done: int, due: int) -> None:
        if time.perf_counter() - self._last_shown > _SECONDS_BETWEEN_FRAMES:
            self._last_shown, self._share[0] = time.perf_counter(), f"{100 * done // due}%"
            self._shell.show(dialog)
            self._shell.frame(0)
        if self._is_cancelled or not self._shell.window.is_open:
            raise _CancelledError

    def _cancel(self) -> None:
        self._is_cancelled = True

    def _copy(self, path: Path) -> None:
        with suppress(pygame.error):  # there may be no clipboard
            pygame.scrap.put_text(str(path))
            self._shell.notify("Copied")
