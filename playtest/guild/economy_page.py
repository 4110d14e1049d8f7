"""Careers as tables of text, for a terminal and for a page."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from ...sim.files import atomic_write
from ...sim.guild.tables import GUILD
from ..report import data, files, page
from .career import PLANS
from .economy import Economy, Row

_RANKS = GUILD["ranks"]


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    headings: list[str]
    labels: int  # the first columns; the rest are figures
    rows: list[list[str]]


def tables(economy: Economy) -> list[Table]:
    """Those that have rows."""
    plans = "; ".join(f'"{name}" {words}' for name, words in PLANS.items())
    own = [
        Table(
            "Hours in dungeons, and runs, to each rank",
            f"Medians; deaths and retreats are means for a career. The plan {plans}.",
            ["Bot", "Plan", *_RANKS[1:], "Last boss", "Finished", "Deaths", "Retreats"],
            2,
            [*map(_pace, economy.pace())],
        ),
        Table(
            "Income an hour",
            "As sold, so with the fall in demand, and with the rewards for dungeons.",
            ["Bot", "Rank", "Dungeon's tier", "Runs", "Gold", "Reputation"],
            2,
            [*map(_income, economy.income())],
        ),
        Table(
            "Pushing on",
            "What the next floor adds a minute, against the first floor of a new run.",
            ["Bot", "Gear", "Bag", "Floors", "Died", "Pays"],
            3,
            [*map(_pushing, economy.pushing_on())],
        ),
    ]
    return [table for table in own if table.rows]


def write(economy: Economy, path: str | PathLike[str]) -> list[Path]:
    html, as_json, *_ = files.paths_of(path)
    contents = {
        html: page.fill("careers.html", economy=economy, tables=tables(economy)),
        as_json: json.dumps({"kind": data.KIND} | economy.to_json()),
    }
    for target, text in contents.items():
        with atomic_write(target) as file:
            file.write(text.encode(errors="replace"))
    return [*contents]


def _pace(row: Row) -> list[str]:
    goals = [own for name, own in row.items() if name.startswith(("tier", "last"))]
    return [
        row["bot"],
        row["plan"],
        *(f"{own['hours']:.1f} h, {own['runs']:.0f}" if own else "-" for own in goals),
        f"{row['finished']} of {row['careers']}",
        f"{row['deaths']:.1f}",
        f"{row['retreats']:.1f}",
    ]


def _income(row: Row) -> list[str]:
    figures = row["tier"], row["runs"], row["gold_an_hour"], row["reputation_an_hour"]
    return [row["bot"], _RANKS[row["rank"] - 1], *(f"{own:,.0f}" for own in figures)]


def _pushing(row: Row) -> list[str]:
    return [
        row["bot"],
        "the tier's" if row["is_geared"] else "poorer",
        "nearly full" if row["is_bag_nearly_full"] else "has room",
        str(row["floors"]),
        f"{row['died']:.0%}",
        f"{row['gain']:.0%}",
    ]
