"""Saving, drafts, and the questions that keep work from being lost."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...sim import UserError
from .. import text
from ..colours import ACCENT, GOOD, INK
from .desk import Desk
from .drafts import Draft, Drafts, digest
from .fields import Note, Press, Question, Row, Rows, Text
from .source import Source, check_replaceable, path_of, text_at
from .work import Work

Then = Callable[[], None] | None  # what follows a save


class Filing:
    def __init__(
        self, source: Source, work: Work, desk: Desk, data_dir: Path | None, folder: Path | None
    ) -> None:
        """`folder` is for a level that has no file yet. By default it is the working one."""
        self.source, self._work, self._desk, self._folder = source, work, desk, folder
        self.drafts = Drafts(data_dir and data_dir / "drafts")
        self._base = digest(source.text)  # another, if the work is of an older file's draft
        self._drafted = work.kept
        self._name = ""  # as typed for Save as

    @property
    def is_unsaved(self) -> bool:
        return self._work.kept.document != self.source.document

    def keep_draft(self) -> None:
        """Call it after anything that may have changed the work."""
        if self._drafted is self._work.kept:
            return
        self._drafted = self._work.kept
        if not self.is_unsaved:
            self.drafts.clear()
            return
        try:
            self.drafts.write(self.source, self._work.kept.document, self._base)
        except UserError as error:
            raise UserError(f"No draft is kept, so save often: {error}") from None

    def offer_draft(self) -> None:
        self._desk.dismiss()
        drafts = self.drafts.left_for(self.source, self._work.kit)
        for newer, draft in enumerate(drafts, start=1):
            if draft.document == self.source.document:
                draft.discard()
                continue
            when = time.strftime("%d %b %Y at %H:%M", time.localtime(draft.time))
            rows = [Note(f"There is unsaved work on {self.source.title}, from {when}.", INK)]
            if draft.base != self._base:
                rows.append(Note("The file has changed since then.", ACCENT))
            if older := len(drafts) - newer:
                rows.append(Note(f"There is older work too: {text.counted(older, 'more draft')}."))
            answers = [
                Press("Restore", partial(self._restore, draft), is_main=True),
                Press("Discard", partial(self._discard, draft)),
                Press("Not now", self._desk.dismiss),
            ]
            self._desk.ask(Question("Restore the draft?", rows, answers))
            return

    def save(self, then: Then = None) -> None:
        path = self.source.path
        if path is None:
            self.save_as(then)
            return
        check_replaceable(path, self._work.game.name)
        if self.source.has_changed() or self._base != digest(self.source.text):
            words = f"{path.name} has been changed by something else since this work began."
            answers = [
                Press("Save as", partial(self.save_as, then), is_main=True),
                Press("Overwrite", partial(self._write, path, then)),
                Press("Load it", self._reload),
                Press("Cancel", self._desk.dismiss),
            ]
            rows = [Note(words, INK), Note("If you load it, Undo brings your version back.")]
            self._desk.ask(Question("The file has changed", rows, answers))
        else:
            self._write(path, then)

    def save_as(self, then: Then = None) -> None:
        stem = re.sub(r"\W+", "-", self._work.document["name"].lower()).strip("-") or "level"
        self._name = self.source.path.name if self.source.path else stem + self._work.kit.suffix
        notes = [Note(f"In {text.folder(self.folder)}, unless you give a full path.")]
        if self.source.path is None and self.source.text is not None:
            notes.append(Note(f"{self.source.title} stays as it is; this saves your own copy."))

        def question() -> Question:
            name = Text(self._name, partial(setattr, self, "_name"), longest=200)
            save = Press("Save", partial(self._save_as_typed, then), is_main=True)
            rows: Rows = [Row("File", [name], indent=0.12), *notes]
            return Question("Save as", rows, [save, Press("Cancel", self._desk.dismiss)])

        self._desk.ask(question)

    @property
    def folder(self) -> Path:
        return self.source.path.parent if self.source.path else self._folder or Path.cwd()

    def before_leaving(self, leave: Callable[[], None]) -> None:
        def discard() -> None:
            self.drafts.clear()
            leave()

        if not self.is_unsaved:
            leave()
            return
        answers = [
            Press("Save", partial(self.save, leave), is_main=True),
            Press("Keep a draft", leave if self.drafts.path else None),
            Press("Discard", discard),
            Press("Cancel", self._desk.dismiss),
        ]
        rows = [
            Note(f"{self._work.document['name']} has unsaved changes.", INK),
            Note("A draft is offered when you next open this level."),
        ]
        self._desk.ask(Question("Save first?", rows, answers))

    def follow_file(self) -> None:
        """Take in what another program has saved, if that loses nothing."""
        with suppress(UserError):  # saving will say what is wrong with it
            if not (self.is_unsaved or self._desk.question) and self.source.has_changed():
                self._reload()

    def _save_as_typed(self, then: Then) -> None:
        is_relative = self._name and not self._name.startswith("~")
        typed = str(self.folder / self._name) if is_relative else self._name
        path = path_of(typed, self._work.kit.suffix)
        check_replaceable(path, self._work.game.name)
        if path == self.source.path and not self.source.has_changed():
            self.save(then)
        elif text_at(path) is None:
            self._write(path, then)
        else:
            answers = [
                Press("Replace", partial(self._write, path, then)),
                Press("Another name", partial(self.save_as, then), is_main=True),
                Press("Cancel", self._desk.dismiss),
            ]
            self._desk.ask(Question("Replace it?", [Note(f"{path} is a level.", INK)], answers))

    def _write(self, path: Path, then: Then) -> None:
        self._adopt(self.source.saved(self._work.kept.document, path))
        if self._work.kept.problems:
            self._desk.say(f"Saved {path.name}. Mend its problems before it is played.", ACCENT)
        else:
            self._desk.say(f"Saved {path.name} in {path.parent}", GOOD)
        if then:
            then()

    def _reload(self) -> None:
        game = self._work.game.name
        source = Source.open(self.source.name, game)
        if source.document["game"] != game:
            raise UserError(f"{source.title} is now a level of another game")
        self._work.replace("loading the file", source.document)
        self._adopt(source)
        self._desk.say(f"Loaded {source.title}, which had changed on disk.", ACCENT)

    def _adopt(self, source: Source) -> None:
        self.source, self._base = source, digest(source.text)
        self.drafts.clear()
        self._desk.dismiss()

    def _restore(self, draft: Draft) -> None:
        self._desk.dismiss()
        self._work.replace("restoring the draft", draft.document)
        self._base = draft.base
        self.keep_draft()
        draft.discard()
        self._desk.say("Restored the draft. It is not saved yet.", GOOD)

    def _discard(self, draft: Draft) -> None:
        draft.discard()
        self.offer_draft()
