"""Recorded games as results. No rule runs, so replays of any rules version count."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

import numpy as np

from ...levels import of_replay
from ...sim import Level, Replay, UserError, games
from ...sim.replay_format import SUFFIX
from ..ledger import Ledger
from ..lens import lens_of
from ..results import Result
from .chapters import Chapter, Series


@dataclass
class Recordings:
    """A result's episode numbers are positions in `paths`."""

    paths: list[Path]
    left_out: dict[str, str] = field(default_factory=dict)  # the reason, by path

    @classmethod
    def find(cls, sources: Iterable[str | PathLike[str]]) -> "Recordings":
        paths: list[Path] = []
        for source in map(Path, sources):
            source = source.expanduser()  # noqa: PLW2901
            found = [path for path in source.rglob("*") if path.suffix.lower() == SUFFIX]
            if not (found or source.is_file()):
                raise UserError(f"{source}: no such file, or no {SUFFIX} files in that folder")
            paths += sorted(found) or [source]
        return cls(paths)

    def add_to(self, chapters: list[Chapter], sizes: Sequence[int] | None) -> None:
        """Count each game in its level's chapter. If there are none yet, each level gets one."""
        is_open, seen = not chapters, set()
        known = {_key(chapter.level, chapter.difficulty): chapter for chapter in chapters}
        for number, path in enumerate(self.paths):
            try:
                replay = Replay(path)
                level, difficulty = of_replay(replay), replay.setup.difficulty
                key, digest = _key(level, difficulty), hashlib.sha256(path.read_bytes()).digest()
                reason = _objection(replay, sizes) or (digest in seen and "a copy of another")
                if not (reason or is_open or key in known):
                    reason = "of another level, version or difficulty"
                if reason:
                    raise UserError(reason)
                ledger = _watch(replay, level)
            except UserError as error:
                self.left_out[str(path)] = str(error).removeprefix(f"{path}: ")
                continue
            except (LookupError, ValueError):
                self.left_out[str(path)] = "not a replay file, or a damaged one"
                continue
            seen.add(digest)
            if key not in known:
                known[key] = Chapter(_free_label(level, difficulty, chapters), level, difficulty)
                chapters.append(known[key])
            result = _result_for(known[key], replay)
            result.add(number, replay.outcome, replay.last_tick, replay.ticks_per_second)
            result.ledger += ledger


def _key(level: Level, difficulty: str) -> tuple[str, str]:
    return level.game, lens_of(level.game).essence(level, difficulty)


def _objection(replay: Replay, sizes: Sequence[int] | None) -> str | None:
    if replay.outcome == "playing":
        return "unfinished"
    if replay.first_tick:
        return "recorded from the middle of a game"
    if replay.setup.rules:
        return "played with changed rules"
    if sizes is not None and replay.setup.players not in sizes:
        return "of another team size"
    return None


def _watch(replay: Replay, level: Level) -> Ledger:
    ledger = Ledger()
    if watcher := lens_of(level.game).watcher([level], np.zeros(1, np.intp), ledger):
        watcher.see_replay(replay)
        watcher.close()
    return ledger


def _free_label(level: Level, difficulty: str, chapters: Sequence[Chapter]) -> str:
    namesakes = [chapter for chapter in chapters if chapter.level.name == level.name]
    versions = sum(chapter.difficulty == difficulty for chapter in namesakes)
    notes = [difficulty] * (len(namesakes) > versions) + [f"version {versions + 1}"] * (
        versions > 0
    )
    return f"{level.name} ({', '.join(notes)})" if notes else level.name


def _result_for(chapter: Chapter, replay: Replay) -> Result:
    bots = tuple(replay.controllers[replay.first_tick])
    ticks_per_second = games[replay.game].ticks_per_second
    fresh = Result(chapter.label, chapter.level.name, bots, chapter.difficulty, ticks_per_second)
    series = chapter.named(fresh.team, "recorded")
    if series is None:
        chapter.series.append(series := Series(fresh.team, "recorded", []))
    if series.of_size(fresh.players) is None:
        series.results = sorted([*series.results, fresh], key=lambda result: result.players)
    return series.of_size(fresh.players) or fresh
