"""Small JSON files in the data folder, which two windows can share and none spoils."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ..sim import UserError
from ..sim.files import atomic_write, read_text


class Stored(BaseModel):
    """A file's content. Every field has a default, and a later release's fields are kept."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    format: Literal[1] = 1


Content = TypeVar("Content", bound=Stored)


class Store(Generic[Content]):
    """Without a path, or once the file has failed, changes last until the window closes."""

    def __init__(
        self, kind: type[Content], path: Path | None, complain: Callable[[str], None]
    ) -> None:
        self._path, self._complain = path, complain
        self.value = kind()
        self._read()

    def change(self, edit: Callable[[Content], object]) -> None:
        """Edit the file as it now stands, which another window may have changed."""
        self._read()
        edit(self.value)
        if self._path:
            try:
                with atomic_write(self._path) as file:
                    file.write(self.value.model_dump_json(indent=1).encode())
            except UserError as error:
                self._give_up(str(error))

    def set(self, **fields: object) -> None:
        self.change(lambda content: vars(content).update(fields))

    def _read(self) -> None:
        if not (self._path and os.path.lexists(self._path)):
            return
        try:
            self.value = self.value.model_validate_json(read_text(self._path))
        except UserError as error:
            self._give_up(str(error))
        except ValidationError as error:
            first = error.errors()[0]
            if first["loc"] == ("format",):
                self._give_up(f"{self._path} is from a later release; upgrade tabula-rasa")
            else:
                fault = ": ".join([*map(str, first["loc"][:1]), first["msg"]])
                self._give_up(f"{self._path} is damaged ({fault}); mend or delete it")

    def _give_up(self, cause: str) -> None:
        self._path = None
        self._complain(f"Changes are not being saved: {cause}")
