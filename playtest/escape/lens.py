"""Escape It in a report: its maps, and the missions at which explorers stall."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...sim.arrays import Ints
from ...sim.escape import Level, MissionKind
from ...sim.escape.tables import tables_of
from ..intervals import wilson_interval
from ..ledger import Ledger
from ..lens import FloorPlan, Lens, Mark
from ..report.chapters import Chapter, Finding
from ..report.findings import of_games
from .watcher import Watcher

STALLS_BELOW = 0.5  # of the games do a mission, at the top of the interval

_COUNTS = {"finds": "Picked up", "uses": "Interactions", "drops": "Dropped", "lives": "Lives lost"}
_MAPS = {"walked": "Walked", "used": "Interacted", "hurt": "Hurt", "lost": "Lost"}
_CAUSES = {
    "out_of_lives": "losing the last life",
    "too_late": "the theme's own ending",
    "out_of_time": "being stuck until time ran out",
}


class EscapeLens(Lens):
    skills = ("novice", "average", "expert")
    counts, maps, causes = _COUNTS, _MAPS, _CAUSES
    danger = "on the last life"

    def watcher(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> Watcher:
        return Watcher(levels, rows, ledger)

    def floor_plan(self, level: Level) -> FloorPlan:
        tables = tables_of(level.theme)
        marks = [Mark("S", "Start", level.start)]
        marks += [Mark("E", "Exit", (x, y)) for y, x in _places(level.tiles == tables.exit)]
        for y, x in _places(level.items):
            name = level.theme.item_names[level.items[y, x]]
            marks.append(Mark(name[:2], level.theme.item_look(name).label, (x, y)))
        return FloorPlan(~tables.is_walkable[level.tiles], marks)

    def findings(self, chapter: Chapter) -> Iterator[Finding]:
        yield from _stalls(chapter)
        yield from _strolls(chapter)


def _places(grid: Ints) -> list[list[int]]:
    places: list[list[int]] = np.argwhere(grid).tolist()
    return places


def _stalls(chapter: Chapter) -> Iterator[Finding]:
    """Only the first such mission, since the later ones may wait for it."""
    team, missions = chapter.reference, chapter.level.missions
    games, done = team.whole.episodes, team.whole.ledger.series("missions", len(missions)).tolist()
    for mission, count in zip(missions, done, strict=True):
        if wilson_interval(count, games)[1] < STALLS_BELOW:
            yield chapter.finding(
                "stalled_mission",
                f'Explorers stall at "{mission.description}": {team.name} did it in '
                f"{of_games(count, games)}. They neither plan ahead nor time their moves, so ask "
                "`solve` whether it can be done.",
                mission=mission.description,
                done=count,
                games=games,
            )
            return


def _strolls(chapter: Chapter) -> Iterator[Finding]:
    team = chapter.reference
    whole, level = team.whole, chapter.level
    is_only_an_exit = [mission.kind for mission in level.missions] == [MissionKind.ESCAPE]
    if is_only_an_exit and whole.wins == whole.episodes and not whole.ledger.total("uses"):
        yield chapter.finding(
            "stroll",
            f"Nothing needs doing: {team.name} won {of_games(whole.wins, whole.episodes)} "
            "without one interaction. Put an obstacle on the way, or add a mission.",
            games=whole.episodes,
        )


LENS = EscapeLens()
