"""A playtest with all that a report shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, TypeAlias

from ...levels import Stage, load_stages
from ...sim import UserError
from ...sim.errors import is_list
from ...sim.game import DEFAULT_DIFFICULTY
from ..lens import Style
from ..results import Difference, Report
from ..runner import (
    DEFAULT_BOT,
    Cell,
    Levels,
    OnProgress,
    Planner,
    Team,
    are_rivals,
    compare,
    fill,
    pairs_of,
    reference_of,
)
from ..workers import Workers
from .chapters import Chapter, Finding, Kind, Series
from .films import add_films
from .findings import find
from .recordings import Recordings

Source: TypeAlias = str | PathLike[str]
USUAL = Style(DEFAULT_BOT, "The usual way, to compare the others with", DEFAULT_BOT)


@dataclass(frozen=True)
class Study:
    chapters: list[Chapter]
    findings: list[Finding]
    differences: list[Difference]
    seed: int
    was_interrupted: bool
    left_out: dict[str, str]  # replays that do not count: the reason, by path
    campaign: str | None  # its name

    @property
    def report(self) -> Report:
        """The results of the teams and of the recorded games, without the styles."""
        results = [
            result
            for chapter in self.chapters
            for series in chapter.series
            if series.style is None
            for result in series.results
        ]
        return Report(results, self.seed, self.was_interrupted, self.differences)

    def to_json(self) -> dict[str, Any]:
        from .data import to_json  # noqa: PLC0415  (it imports this module)

        return to_json(self)

    def write(self, path: Source) -> list[Source]:
        """Write the page, and beside it the same data and the replays. Gives the paths."""
        from .files import write  # noqa: PLC0415

        return [*write(self, path)]

    def _repr_html_(self) -> str:
        from .page import framed  # noqa: PLC0415

        return framed(self)


def study(
    levels: Levels | None = None,
    *,
    teams: Sequence[Team] | None = None,
    players: int | Sequence[int] | None = None,
    episodes: int = 200,
    seed: int = 0,
    difficulty: str = DEFAULT_DIFFICULTY,
    rules: Mapping[str, float] | None = None,
    styles: bool = True,
    films: bool = True,
    replays: Source | Sequence[Source] = (),
    workers: int = 1,
    cluster: str | None = None,
    record: Source | None = None,
    on_progress: OnProgress | None = None,
) -> Study:
    """As `run`, but by default with every skill and style, and with maps, findings and films.

    Recorded games in `replays` stand beside the bots'. Given neither `levels` nor `teams`, no bot
    plays; given only `teams`, they play the replays' levels.
    """
    recordings = Recordings.find(replays if is_list(replays) else [replays])  # type: ignore[list-item]
    if levels is None and not recordings.paths:
        raise UserError("a study needs levels or replays")
    stages = [] if levels is None else load_stages(levels)
    chapters = [Chapter(s.label, s.level, difficulty, is_in_order=True) for s in stages]
    planner, cells = Planner(episodes, seed, rules), list[Cell]()

    recordings.add_to(chapters, [players] if isinstance(players, int) else players)
    if not chapters:
        path, reason = next(iter(recordings.left_out.items()))
        raise UserError(f"none of the replays counts; the first is {path}: {reason}")
    if levels is None and teams is not None:
        stages = [Stage(chapter.label, chapter.level, None) for chapter in chapters]
    for stage, chapter in zip(stages, chapters, strict=False):
        recorded, chapter.series = chapter.series, []
        cells += _plan_teams(planner, stage, chapter, teams, players)
        sizes = chapter.sizes
        chapter.series += recorded
        cells += _plan_styles(planner, stage, chapter, sizes, styles)

    differences = compare(
        [*_pairs(chapters, cells)] if levels is not None and are_rivals(stages) else []
    )
    with Workers(workers, cluster) as crew:
        was_interrupted = fill(
            cells, differences, crew, on_progress, record=record, is_watched=True
        )
        chapters = _without_the_unplayed(chapters)
        try:
            if films and not was_interrupted:
                add_films(chapters, {id(c.result): c.lot for c in cells}, recordings.paths, crew)
        except KeyboardInterrupt:
            was_interrupted = True
    played = [difference for difference in differences if difference.first.episodes]
    title = stages[0].campaign if len({stage.campaign for stage in stages}) == 1 else None
    return Study(
        chapters, find(chapters), played, planner.seed, was_interrupted, recordings.left_out, title
    )


def _plan_teams(
    planner: Planner,
    stage: Stage,
    chapter: Chapter,
    teams: Sequence[Team] | None,
    players: int | Sequence[int] | None,
) -> list[Cell]:
    """The first team that is named is the reference. By default, every skill plays beside it."""
    reference = reference_of(stage)
    chosen: Sequence[Any] = teams if is_list(teams) else [teams]
    if teams is None:
        chosen = list(dict.fromkeys([*chapter.lens.skills, reference]))
        players = len(reference) if is_list(reference) and players is None else players
    cells: list[Cell] = []
    for team in chosen:
        is_default = teams is None and team == reference
        own = planner.cells(stage, None if is_default else team, players, chapter.difficulty)
        name = ",".join(reference) if is_default and is_list(reference) else own[0].result.team
        cells += _add(chapter, name, "bots", own)
        if is_default or (teams is not None and not chapter.reference_name):
            chapter.reference_name = name
    return cells


def _plan_styles(
    planner: Planner, stage: Stage, chapter: Chapter, sizes: Sequence[int], are_wanted: bool
) -> Iterator[Cell]:
    """They are measured against the default bot, so that plays too. Probes always play."""
    styles = [
        s for s in chapter.lens.styles if are_wanted or (s.is_probe and not chapter.style(s.name))
    ]
    if styles and are_wanted:
        usual = chapter.named(DEFAULT_BOT, "bots")
        if usual is None or [result.players for result in usual.results] != sizes:
            cells = planner.cells(stage, DEFAULT_BOT, sizes, chapter.difficulty)
            yield from _add(chapter, DEFAULT_BOT, "style", cells, USUAL)
    for style in styles:
        cells = [
            Cell(
                replace(cell.lot, rules={**cell.lot.rules, **style.rules}),
                replace(cell.result, target=None),
            )
            for cell in planner.cells(stage, style.bot, sizes, chapter.difficulty)
        ]
        yield from _add(
            chapter, style.name, "restricted" if style.forgoes else "style", cells, style
        )


def _add(
    chapter: Chapter, name: str, kind: Kind, cells: list[Cell], style: Style | None = None
) -> list[Cell]:
    cells = sorted(cells, key=lambda cell: cell.result.players)
    chapter.series.append(Series(name, kind, [cell.result for cell in cells], style))
    return cells


def _pairs(chapters: Sequence[Chapter], cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell]]:
    cell_of = {id(cell.result): cell for cell in cells}
    for series in zip(*([s for s in c.series if s.kind == "bots"] for c in chapters), strict=False):
        yield from pairs_of([[cell_of[id(result)] for result in s.results] for s in series])


def _without_the_unplayed(chapters: Sequence[Chapter]) -> list[Chapter]:
    for chapter in chapters:
        for series in chapter.series:
            series.results = [result for result in series.results if result.episodes]
        chapter.series = [series for series in chapter.series if series.results]
    return [chapter for chapter in chapters if chapter.series]
