"""Keeps the critic at work on the level as it stands, and holds what it has said."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...levels.verdicts import Aim, Critic, Failure, Progress, Proposal, Showing, Trial, Verdict
from ...sim import UserError
from ..art import Art
from ..colours import ACCENT, INK, NIGHT, css
from .desk import Desk
from .fields import Meter, Note, Number, Pick, Press, Question, Row, Rows
from .kit import Cell, Piece
from .work import Work

NO_MAP = "None"
_REMEMBERED = 200  # final verdicts, so that an undo has its own at once
_WARNING = Art(
    f'<path d="M-3-9.5 3.5 2h-13z" fill="{css(ACCENT)}" stroke="{css(NIGHT)}"/>'
    f'<path d="M-3-5.3v3M-3-.1v.1" stroke="{css(NIGHT)}" stroke-width="1.5"/>',
    10,
)


class Review:
    def __init__(self, critic: Critic, work: Work, desk: Desk) -> None:
        self._critic, self._work, self._desk = critic, work, desk
        self._bots = critic.bots(work.game.name)
        self.bot, self.can_tune = next(iter(self._bots), ""), critic.can_tune(work.game.name)
        self.verdict: Verdict | None = None
        self.before: Verdict | None = None  # the last of another trial that gave a figure
        self.failure: str | None = None
        self._target = 60.0  # percent
        self._maps = critic.maps(work.game.name)
        self.map_title = [*self._maps, NO_MAP][0]
        self._asked: Trial | None = None
        self._key: str | None = None
        self._known: dict[str | None, Verdict] = {}
        self._tuning: Progress | None = None

    @property
    def counts(self) -> dict[Cell, int]:
        """Those of the chosen map."""
        return dict(self.verdict.maps.get(self.map_title, {})) if self.verdict else {}

    @property
    def has_maps(self) -> bool:
        return bool(self._maps)

    @property
    def is_by_proof(self) -> bool:
        return not self._bots

    @property
    def showings(self) -> Sequence[Showing]:
        return self.verdict.showings if self.verdict else ()

    @property
    def marks(self) -> list[Piece]:
        """The verdict's trouble spots."""
        return [Piece(own.cell, _WARNING, own.words) for own in self.showings if own.cell]

    def trial(self) -> Trial | None:
        work, level = self._work, self._work.kept.level
        return Trial(level, work.players, work.difficulty, self.bot) if level else None

    def update(self) -> bool:
        """Ask about any change, and take in the news. Returns whether that changed the picture."""
        is_new = not self._tuning and self.trial() != self._asked
        if is_new:
            self._ask(self.trial())
        for item in self._critic.news():
            is_new |= not (isinstance(item, Verdict) and self._looks_the_same(item))
            match item:
                case Verdict():
                    self._note(item)
                case Progress():
                    self._tuning = item
                case Proposal():
                    self._accept(item)
                case Failure() if self._tuning:
                    self._end_tuning("Tuning failed", [item.words])
                case Failure():
                    self.verdict, self.failure = None, item.words
        return is_new

    def retry(self) -> None:
        self._asked = self._key = self.failure = None

    def turn_map(self) -> None:
        titles = [*self._maps, NO_MAP]
        self.map_title = titles[(titles.index(self.map_title) + 1) % len(titles)]

    def trial_rows(self) -> Rows:
        """The choices that also decide what the map and the forms show."""
        work, rows = self._work, []
        if work.game.seats > 1:
            sizes = [str(size + 1) for size in range(work.game.seats)]
            team = Pick(str(work.players), sizes, lambda size: setattr(work, "players", int(size)))
            rows.append(Row("Players", [team], "The team size that is playtested and played"))
        if "difficulty" in work.document:
            table = Pick(
                work.difficulty, work.difficulties, partial(setattr, work, "wanted_difficulty")
            )
            rows.append(Row("Table", [table], "The difficulty that is shown, played and tuned"))
        return rows

    def bot_rows(self) -> Rows:
        if self.is_by_proof:
            return []
        bot = Pick(self.bot, self._bots, partial(setattr, self, "bot"))
        rows = [Row("Bot", [bot], "It plays every seat, and is your teammate when you play")]
        if self._maps:
            shown = Pick(self.map_title, [*self._maps, NO_MAP], partial(setattr, self, "map_title"))
            rows.append(Row("Map", [shown], "What the bots' games colour the map by (M)"))
        if self.can_tune:
            one = Press("Tune", self.tune, "Tune this table for this team size (Ctrl+T)")
            every = Press("Tune all", partial(self.tune, True), "Tune it for every team size")
            target = Number(self._target, self._set_target, step=5, unit="%")
            rows.append(Row("Target", [target, one, every], "The win rate to tune to"))
        return rows

    def tune(self, is_for_every_size: bool = False) -> None:
        trial = self.trial()
        if trial is None:
            raise UserError("mend the problems before tuning")
        self._critic.tune(trial, Aim(self._target / 100, is_for_every_size))
        self._tuning = Progress(0, "Starting")
        team = "every team size" if is_for_every_size else f"a team of {trial.players}"
        words = f"{self._target:g}% for {team}, played by {trial.bot}, on {trial.difficulty}."

        def question() -> Question:
            assert self._tuning
            rows = Note(words, INK), Meter(self._tuning.share), Note(self._tuning.words)
            return Question("Tuning", rows, [Press("Cancel", self._cancel_tuning)])

        self._desk.ask(question)

    def _ask(self, trial: Trial | None) -> None:
        self._asked, key = trial, _key_of(trial) if trial else None
        if key is not None and key == self._key:
            return
        known = self._known.get(key)
        if self.verdict and not self.verdict.is_rough and self.verdict is not known:
            self.before = self.verdict
        self._key, self.verdict, self.failure = key, known, None
        if trial and not self.verdict:
            self._critic.judge(trial)
        else:
            self._critic.stop()

    def _looks_the_same(self, new: Verdict) -> bool:
        """Most news is only of maps that are not shown."""
        old = self.verdict
        is_same_map = new.maps.get(self.map_title, {}) == self.counts
        return is_same_map and old is not None and replace(new, maps=old.maps) == old

    def _note(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict.is_final:
            self._known[self._key] = verdict
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]

    def _accept(self, proposal: Proposal) -> None:
        is_same = proposal.document == self._work.document
        self._work.replace("tuning", proposal.document)
        last = "Nothing was changed." if is_same else "Undo takes it back."
        heading = "Tuned" if proposal.is_met else "The target is out of reach"
        self._end_tuning(heading, [*proposal.lines, last])

    def _end_tuning(self, heading: str, lines: list[str]) -> None:
        self._cancel_tuning()
        close = Press("Close", self._desk.dismiss, is_main=True)
        self._desk.ask(Question(heading, [Note(line, INK) for line in lines], [close]))

    def _cancel_tuning(self) -> None:
        self._critic.stop()
        self._tuning = None
        self.retry()  # the tuning may have cut a verdict short
        self._desk.dismiss()

    def _set_target(self, percent: float) -> None:
        if not 1 <= percent <= 100:
            raise UserError("the target is a percentage from 1 to 100, such as 60")
        self._target = percent


def _key_of(trial: Trial) -> str:
    """A level's name makes no difference to its verdict."""
    document = trial.level.document() | {"name": ""}
    return json.dumps([document, trial.players, trial.difficulty, trial.bot])
