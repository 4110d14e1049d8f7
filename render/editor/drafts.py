"""Unsaved work, kept in the data folder at every change."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...sim.files import atomic_write, read_text
from .kit import Document, Kit
from .source import Source

FORMAT = 1


@dataclass(frozen=True)
class Draft:
    path: Path
    document: Document
    time: float  # when it was written
    base: str  # the digest of the file's text that it began from

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


class Drafts:
    """Each editor writes a file of its own, so two on one level cannot lose each other's work."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._token = folder, secrets.token_hex(4)
        self.path: Path | None = None  # of this editor's draft, if it has one

    def write(self, source: Source, document: Document, base: str) -> None:
        if self._folder is None:
            return
        path = self._folder / f"{digest(source.name)}-{self._token}.json"
        content = {"format": FORMAT, "source": source.name, "base": base, "level": document}
        with atomic_write(path) as file:
            file.write(json.dumps(content).encode())
        self.path = path

    def clear(self) -> None:
        if self.path:
            with suppress(OSError):
                self.path.unlink()
        self.path = None

    def left_for(self, source: Source, kit: Kit) -> list[Draft]:
        """The newest first. Any that cannot be read, such as a later release's, are left alone."""
        return sorted(self._readable(source, kit), key=lambda draft: -draft.time)

    def _readable(self, source: Source, kit: Kit) -> Iterator[Draft]:
        for path in self._folder.glob(f"{digest(source.name)}-*.json") if self._folder else ():
            with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
                content = json.loads(read_text(path))
                is_known = content["format"] == FORMAT
                if is_known and content["level"]["game"] == source.document["game"]:
                    document = kit.read(content["level"])[0]
                    yield Draft(path, document, path.stat().st_mtime, content["base"])


def digest(text: str | None) -> str:
    return hashlib.blake2b((text or "").encode(errors="replace"), digest_size=8).hexdigest()
