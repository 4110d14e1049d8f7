"""The files of a run."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch

from ...sim import UserError
from ...sim.files import atomic_write
from ..policy import Policy
from ..progress import LOG, Progress
from .settings import Settings

CHECKPOINT_FORMAT = 1


class RunFolder:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).expanduser()
        self.settings = self.path / "settings.toml"
        self.policy = self.path / "policy.npz"
        self.tensorboard = self.path / "tensorboard"
        self._checkpoint = self.path / "checkpoint.pt"
        self._population = self.path / "population"

    def check_unused(self) -> None:
        if self.settings.exists() and (self.path / LOG).exists():
            raise UserError(f"{self.path} holds a run already; resume it, or choose another folder")
        if self.path.exists() and (not self.path.is_dir() or any(self.path.iterdir())):
            raise UserError(f"{self.path} is in use; a run needs a new or empty folder")

    def claim(self) -> None:
        """Of two runs that were started together, one gets the folder."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            (self.path / LOG).touch(exist_ok=False)
        except FileExistsError as error:
            raise UserError(f"{self.path} has just been taken by another run") from error
        except OSError as error:
            raise UserError(f"cannot write {self.path}: {error.strerror}") from error

    def write_settings(self, settings: Settings) -> None:
        with atomic_write(self.settings) as file:
            file.write(settings.to_text().encode())

    def start_log(self, kept: Iterable[Progress]) -> None:
        with atomic_write(self.path / LOG) as file:
            file.write("".join(progress.to_line() for progress in kept).encode())

    def log(self, progress: Progress) -> None:
        with (self.path / LOG).open("a") as file:
            file.write(progress.to_line())

    def add_partner(self, name: str, policy: Policy) -> None:
        policy.save(self._population / f"{name}.npz")

    def partner(self, name: str) -> Policy:
        return Policy.load(self._population / f"{name}.npz")

    def write_checkpoint(self, content: dict[str, Any]) -> None:
        with atomic_write(self._checkpoint) as file:
            torch.save({"format": CHECKPOINT_FORMAT, **content}, file)

    def read_checkpoint(self) -> dict[str, Any] | None:
        """None if the run was ended before its first. Nothing in it is ever run as code."""
        if not self._checkpoint.exists():
            if self.policy.exists():
                raise UserError(f"{self._checkpoint} is missing, so the run cannot go on")
            return None
        try:
            content: dict[str, Any] = torch.load(self._checkpoint, "cpu", weights_only=True)
            is_newer = content["format"] > CHECKPOINT_FORMAT
        except (OSError, EOFError, RuntimeError, UnpicklingError, LookupError, TypeError) as error:
            raise UserError(f"{self._checkpoint}: not a checkpoint, or a damaged one") from error
        if is_newer:
            raise UserError(f"{self._checkpoint}: it needs a newer Tabula Rasa")
        return content
