"""The stealth game in a report: its styles, maps, robots and findings."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from ...agents.stealth import AVERAGE, Habits, styled
from ...sim.arrays import Ints
from ...sim.stealth import Level
from ...sim.stealth.codes import ROBOT_NAMES, SEATS
from ...sim.stealth.level import MAX_ROBOTS
from ..intervals import wilson_interval
from ..ledger import Ledger
from ..lens import FloorPlan, Lens, Mark, Style, Threat
from ..report.chapters import Chapter, Finding
from ..report.findings import of_games, percent, teams_of
from .watcher import AMBUSH_SECONDS, IDENTITIES, Watcher

RUSH_WINS, RUSH_WINS_AT_LEAST = 0.9, 0.8  # the rate, and the foot of its interval
AMBUSHES_AT_LEAST = 0.15  # of a robot's games, at the foot of the interval
MET_AT_MOST = 0.05  # of a robot's games, at the top of the interval
GETS_THROUGH = 0.2  # with fewer wins, a robot may be unmet only because nobody came that far

_NAMES = ("spider", "shock-bot", "flame-bot")
_LETTERS = "s", "z", "f"
_COUNTS = {"cries": "Cries", "hits": "Hits", "swaps": "Swaps", "revives": "Revives"}
_MAPS = {"walked": "Walked", "seen": "Seen", "hurt": "Hurt", "lost": "Lost"}
_CAUSES = {
    "holder_down": "the holder going down",
    "baby_found": "a robot finding the baby",
    "all_down": "everyone going down",
    "out_of_time": "running out of time",
}


class StealthLens(Lens):
    skills = ("novice", "average", "expert")
    styles = (
        Style("sneak", "Goes the long way round, waits, and shoots only what comes near", "sneak"),
        Style("fighter", "Takes the direct way, and hunts robots from afar", "fighter"),
        Style("rusher", "Never waits or detours, and rests at the last moment", "rusher"),
        Style("first-timer", "Knows only the walls that the team has passed", "first-timer"),
        Style("rush", "Runs blindly for the exit", "rush", is_probe=True),
        Style(
            "never rests",
            "Never stops for the baby's sake",
            styled("never-rests", Habits(rests=False)),
            forgoes="resting",
        ),
        Style(
            "never swaps",
            "Keeps what it holds. Only a lone bot ever chooses to swap",
            styled("never-swaps", Habits(errand_steps=None)),
            forgoes="swapping",
        ),
        Style("never fights", "Its guns have no range", AVERAGE, {"gun_range": 0}, "fighting"),
    )
    counts, maps, causes = _COUNTS, _MAPS, _CAUSES
    danger = "being chased"

    def watcher(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> Watcher:
        return Watcher(levels, rows, ledger)

    def floor_plan(self, level: Level) -> FloorPlan:
        return FloorPlan(
            level.walls, [Mark("S", "Start", level.start), Mark("E", "Exit", level.exit)]
        )

    def threats(self, level: Level, ledger: Ledger) -> list[Threat]:
        names = "present", "met", "ambushes", "hearts", "defeats"
        series = [ledger.series(f"robot {name}", IDENTITIES).tolist() for name in names]
        return [
            Threat(
                f"{_NAMES[kind]} {spawn + 1}",
                f"{_LETTERS[kind]}{spawn + 1}",
                tile,
                *(counts[kind * MAX_ROBOTS + spawn] for counts in series),
            )
            for kind, name in enumerate(ROBOT_NAMES)
            for spawn, tile in enumerate(level.spawns.get(name, ()))
            if series[0][kind * MAX_ROBOTS + spawn]
        ]

    def findings(self, chapter: Chapter) -> Iterator[Finding]:
        yield from _rush_works(chapter)
        threats = self.threats(chapter.level, chapter.reference.whole.ledger)
        for threat in threats:
            yield from _ambushes(chapter, threat)
        yield from self._never_matter(chapter, threats)

    def essence(self, level: Level, difficulty: str) -> str:
        """The time limit, other tables and the spawns that only they use make no difference."""
        document = level.document()
        del document["difficulty"], document["name"], document["time_limit"]
        if difficulty not in level.difficulty:
            return ""
        for kind in ROBOT_NAMES:
            counts = [float(level.robot_count(difficulty, kind, n + 1)) for n in range(SEATS)]
            document["spawns"][kind] = counts, level.spawns.get(kind, ())[: math.ceil(max(counts))]
        return json.dumps(document, sort_keys=True)

    def _never_matter(self, chapter: Chapter, threats: Sequence[Threat]) -> Iterator[Finding]:
        """One that careful teams go round matters all the same, and a blind run shows it."""
        rush, team = chapter.style("rush"), chapter.reference
        blind = self.threats(chapter.level, rush.whole.ledger) if rush else []
        met = {
            threat.name
            for threat in [*threats, *blind]
            if wilson_interval(threat.met, threat.present)[1] > MET_AT_MOST
        }
        idle = [threat for threat in threats if threat.name not in met]
        if idle and team.whole.win_rate >= GETS_THROUGH:
            names = [f"{threat.name} at {list(threat.tile)}" for threat in idle]
            worst = max(idle, key=lambda threat: threat.met / threat.present)
            figure = f"saw or hurt someone in {of_games(worst.met, worst.present)} of {team.name}"
            text = f"{names[0].capitalize()} never matters: it {figure}. Move it"
            if len(idle) > 1:
                listed = ", ".join(names[:4]) + ", and more" * (len(idle) > 4)
                text = (
                    f"{len(idle)} robots never matter ({listed}): the busiest {figure}. Move them"
                )
            yield chapter.finding(
                "idle_robot", f"{text} nearer a route.", robots=[*map(asdict, idle)]
            )


def _rush_works(chapter: Chapter) -> Iterator[Finding]:
    rush = chapter.style("rush")
    easy = [
        result
        for result in (rush.results if rush else ())
        if result.win_rate >= RUSH_WINS and result.win_rate_ci[0] >= RUSH_WINS_AT_LEAST
    ]
    if easy:
        wins, games = sum(r.wins for r in easy), sum(r.episodes for r in easy)
        yield chapter.finding(
            "rush_works",
            f"Running blindly for the exit works for {teams_of(easy)}: it won "
            f"{of_games(wins, games)}. Lengthen the route, or put a robot on it.",
            players=[result.players for result in easy],
            wins=wins,
            games=games,
        )


def _ambushes(chapter: Chapter, threat: Threat) -> Iterator[Finding]:
    if wilson_interval(threat.ambushes, threat.present)[0] >= AMBUSHES_AT_LEAST:
        yield chapter.finding(
            "ambush",
            f"{threat.name.capitalize()} at {list(threat.tile)} ambushes the start: within "
            f"{AMBUSH_SECONDS} s it saw or hurt someone there in "
            f"{percent(threat.ambushes / threat.present)} of its {threat.present:,} games. "
            "Move its spawn further off.",
            robot=threat.name,
            tile=threat.tile,
            ambushes=threat.ambushes,
            games=threat.present,
        )


LENS = StealthLens()
