"""A report's data as JSON and as tables."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TypeAlias

from ...sim import games
from ...sim.recorder import safe_name
from ...sim.replay_format import SUFFIX
from ..results import Result
from . import digest
from .chapters import Chapter, Film, Series

if TYPE_CHECKING:
    from .study import Study

FORMAT = 1
KIND = "tabula-rasa playtest report"
HEADINGS = {  # of the tables that can be empty
    "findings": "level kind text",
    "differences": "first second team players episodes change is_real change_low change_high",
    "enemies": "level kind team players name present met ambushes hearts defeats x y",
    "maps": "level kind team players x y",
}

Row: TypeAlias = dict[str, Any]


def to_json(study: "Study") -> Row:
    cells = [
        (series.style is None, _cell(chapter, series, result))
        for chapter in study.chapters
        for series in chapter.series
        for result in series.results
    ]
    return {
        "kind": KIND,
        "format": FORMAT,
        **study.report.to_json(),
        "results": [cell for is_team, cell in cells if is_team],
        "styles": [cell for is_team, cell in cells if not is_team],
        "findings": [asdict(finding) for finding in study.findings],
        "levels": [_level(number, chapter) for number, chapter in enumerate(study.chapters, 1)],
        "left_out": study.left_out,
    }


def film_name(number: int, chapter: Chapter, film: Film) -> str:
    """`number` is the chapter's."""
    position = next(n for n, other in enumerate(chapter.films, 1) if other is film)
    return safe_name(f"{number} {chapter.level.name} {position} {film.outcome}") + SUFFIX


def to_tables(data: Row) -> dict[str, list[Row]]:
    """From `to_json`."""
    cells = [*data["results"], *data["styles"]]
    causes = dict.fromkeys(cause for level in data["levels"] for cause in level["causes"])
    keyed = [
        ({key: cell[key] for key in ("level", "kind", "team", "players")}, cell) for cell in cells
    ]
    return {
        "results": [_flat_cell(cell, causes) for cell in cells],
        "findings": [{key: f[key] for key in ("level", "kind", "text")} for f in data["findings"]],
        "differences": [_flat_difference(difference) for difference in data["differences"]],
        "enemies": [key | _flat_enemy(enemy) for key, cell in keyed for enemy in cell["enemies"]],
        "maps": [key | tile for key, cell in keyed for tile in _tiles(cell["maps"])],
        "timeline": [
            key | {"second": second} | dict(zip(cell["timeline"], shares, strict=True))
            for key, cell in keyed
            for second, shares in enumerate(zip(*cell["timeline"].values(), strict=True))
        ],
    }


def _cell(chapter: Chapter, series: Series, result: Result) -> Row:
    lens, ledger = chapter.lens, result.ledger
    return result.to_json() | {
        "kind": series.kind,
        "team": series.name,
        "seconds_to_win_quartiles": [result.second_of("won", share) for share in (0.25, 0.5, 0.75)],
        "per_game": {name: ledger.total(name) / result.episodes for name in lens.counts},
        "enemies": [asdict(threat) for threat in lens.threats(chapter.level, ledger)],
        "maps": {name: counts.tolist() for name, counts in digest.heat(chapter, result).items()},
        "timeline": {name: s.round(4).tolist() for name, s in digest.timeline(result).items()},
    }


def _level(number: int, chapter: Chapter) -> Row:
    game = games[chapter.level.game]
    return {
        "level": chapter.label,
        "name": chapter.level.name,
        "difficulty": chapter.difficulty,
        "game": game.name,
        "rules_version": game.rules_version,
        "causes": [
            name for name in game.outcomes.names().values() if name not in ("playing", "won")
        ],
        "reference": chapter.reference.name,
        "summary": digest.summary(chapter),
        "mechanics": [asdict(mechanic) for mechanic in digest.mechanics(chapter)],
        "typical_games": [
            {
                "bots": film.result.bots,
                "outcome": film.outcome,
                "seconds": film.seconds,
                "replay": film_name(number, chapter, film),
            }
            for film in chapter.films
        ],
    }


def _flat_cell(cell: Row, causes: dict[str, None]) -> Row:
    plain = "level name difficulty kind team players episodes wins win_rate"
    quartiles = zip(("q1", "median", "q3"), cell["seconds_to_win_quartiles"], strict=True)
    return {
        **{key: cell[key] for key in plain.split()},
        **dict(zip(("win_rate_low", "win_rate_high"), cell["win_rate_ci"], strict=True)),
        "target": cell["target"],
        "seconds_to_win": cell["seconds_to_win"],
        **{f"seconds_to_win_{name}": second for name, second in quartiles},
        **{cause: cell["losses"].get(cause, 0) for cause in causes},
        **{f"{name}_per_game": count for name, count in cell["per_game"].items()},
    }


def _flat_difference(difference: Row) -> Row:
    return {
        **dict(zip(("first", "second"), difference["levels"], strict=True)),
        "team": ",".join(difference["bots"]),
        **{key: difference[key] for key in ("players", "episodes", "change", "is_real")},
        **dict(zip(("change_low", "change_high"), difference["change_ci"], strict=True)),
    }


def _flat_enemy(enemy: Row) -> Row:
    rest = {key: value for key, value in enemy.items() if key not in ("tile", "mark")}
    return rest | dict(zip("xy", enemy["tile"], strict=True))


def _tiles(maps: dict[str, list[list[int]]]) -> Iterator[Row]:
    """Those with anything to show."""
    for y, rows in enumerate(zip(*maps.values(), strict=True)):
        for x, counts in enumerate(zip(*rows, strict=True)):
            if any(counts):
                yield {"x": x, "y": y} | dict(zip(maps, counts, strict=True))
