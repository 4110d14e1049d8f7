"""A typical win and a typical loss of each level, as replays and as GIFs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ...sim import Replay
from ...sim.game import kin_of
from ..jobs import Job, Lot
from ..results import Result
from ..workers import Tell, Workers
from .chapters import Chapter, Film, Series

SIZE = 400  # pixels
SECONDS = 10  # that a film lasts at most; a longer game runs faster


def add_films(
    chapters: Sequence[Chapter], lots: Mapping[int, Lot], paths: Sequence[Path], crew: Workers
) -> None:
    """`lots` has those of the bots' results, by `id`, and `paths` the recorded games."""
    picks = [
        (chapter, series.kind, *pick)
        for chapter in chapters
        for series in _worth_showing(chapter)
        for pick in _typical(series)
    ]
    replays, again = {}, dict[object, list[Lot]]()
    for number, (chapter, kind, result, episode) in enumerate(picks):
        if kind == "recorded":
            replays[number] = paths[episode].read_bytes()
        else:
            lot = replace(lots[id(result)], episodes=range(episode, episode + 1), cell=number)
            again.setdefault(kin_of(chapter.level), []).append(lot)
    jobs = [Job(own, is_recorded=True) for own in again.values()]
    for job, yields in crew.play(jobs, lambda _: None):
        replays |= {lot.cell: own.replays[0] for lot, own in zip(job.lots, yields, strict=True)}
    shot = dict(crew.map(_shoot, replays.values()))
    for number, (chapter, _, result, _) in enumerate(picks):
        outcome, seconds, gif = shot[replays[number]]
        chapter.films.append(Film(result, outcome, seconds, replays[number], gif))


def _worth_showing(chapter: Chapter) -> list[Series]:
    """The reference, and the recorded team with the most games."""
    recorded = [series for series in chapter.series if series.kind == "recorded"]
    most = sorted(recorded, key=lambda series: -series.whole.episodes)[:1]
    return list(dict.fromkeys([chapter.reference, *most]))


def _typical(series: Series) -> Iterator[tuple[Result, int]]:
    """The median game of the size that has most of them: won, and lost to the commonest cause."""
    for outcome in ["won", *series.whole.losses][:2]:
        result = max(reversed(series.results), key=lambda result: result.outcomes[outcome])
        if (episode := result.typical(outcome)) is not None:
            yield result, episode


def _shoot(content: bytes, _: Tell) -> tuple[str, float, bytes | None]:
    from ... import render  # noqa: PLC0415  (pygame, which nothing else here needs)

    with TemporaryDirectory() as folder:
        path, gif = Path(folder, "game.replay"), Path(folder, "game.gif")
        path.write_bytes(content)
        replay = Replay(path)
        if replay.game not in render.painters:
            return replay.outcome, replay.seconds, None
        render.write_gif(replay, gif, size=SIZE, speed=min(max(replay.seconds / SECONDS, 1), 100))
        return replay.outcome, replay.seconds, gif.read_bytes()
