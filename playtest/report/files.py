"""Writes a report: the page, and beside it the JSON, the CSV and a folder with the rest."""

import csv
import io
import json
from collections.abc import Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ...sim import UserError
from ...sim.files import atomic_write, check_writable
from . import data, page

if TYPE_CHECKING:
    from .study import Study

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def paths_of(path: str | PathLike[str]) -> tuple[Path, Path, Path, Path]:
    """The page, the JSON, the CSV and the folder. Only an earlier report may be in their way."""
    html = Path(path).expanduser()
    if html.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{path}: a report's file name ends in .html")
    folder = html.with_name(f"{html.stem}-files")
    as_json, as_csv = html.with_suffix(".json"), html.with_suffix(".csv")
    check_writable(html)
    is_earlier = any(map(_is_a_report, (html, as_json)))
    for taken in html, as_json, as_csv, folder:
        is_ours = _is_a_report(taken) if taken is html else is_earlier
        if taken.exists() and taken.stat().st_size and not is_ours:
            raise UserError(f"{taken}: is in the report's way; remove it, or choose another name")
    return html, as_json, as_csv, folder


def write(study: "Study", path: str | PathLike[str]) -> Sequence[Path]:
    html, as_json, as_csv, folder = paths = paths_of(path)
    content = data.to_json(study)
    files = {
        as_json: json.dumps(content, separators=(",", ":")).encode(),
        html: page.render(study).encode(errors="replace"),
    }
    for name, rows in data.to_tables(content).items():
        files[as_csv if name == "results" else folder / f"{name}.csv"] = _as_csv(
            rows, data.HEADINGS.get(name, "")
        )
    for number, chapter in enumerate(study.chapters, 1):
        files |= {folder / data.film_name(number, chapter, f): f.replay for f in chapter.films}
    stale = {folder / Path(name).name for name in _earlier_replays(as_json)} - files.keys()
    for target, written in files.items():
        with atomic_write(target) as file:
            file.write(written)
    for replay in stale:
        replay.unlink(missing_ok=True)
    return paths


def _earlier_replays(as_json: Path) -> list[str]:
    try:
        levels = json.loads(as_json.read_bytes())["levels"]
        return [str(game["replay"]) for level in levels for game in level["typical_games"]]
    except (OSError, ValueError, LookupError, TypeError):
        return []


def _is_a_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return data.KIND.encode() in file.read(300)


def _as_csv(rows: Sequence[data.Row], headings: str) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, [*dict.fromkeys(chain(headings.split(), *rows))])
    writer.writeheader()
    writer.writerows({key: _as_text(value) for key, value in row.items()} for row in rows)
    # Without the mark, spreadsheets misread all but ASCII.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


def _as_text(value: object) -> object:
    """A spreadsheet must not take a name for a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
