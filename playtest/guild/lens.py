"""Guild in a report: its styles, maps, enemies and findings."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...agents.guild import AVERAGE, ScriptedHero
from ...sim.arrays import Ints
from ...sim.guild import Level, Variant
from ...sim.guild import Style as Weapon
from ...sim.guild.codes import TILE_PIXELS
from ...sim.guild.tables import KIND_CODES, ROSTER
from ...sim.guild.world import exit_place
from ..intervals import wilson_interval
from ..ledger import Ledger
from ..lens import FloorPlan, Lens, Mark, Style, Threat
from ..report.chapters import Chapter, Finding
from ..report.findings import of_games
from .watcher import LOW_HEALTH, Watcher, groups_of

BOSS = "B"  # its mark
FEWEST_DEATHS = 20  # on which a finding about them rests
HARMLESS_BELOW = 0.2  # of the wins are hurt by the boss, at the top of the interval

_COUNTS = {"kills": "Kills", "hits": "Hits taken", "frozen": "Stuns", "trophies": "Pick-ups"}
_MAPS = {"walked": "Walked", "fought": "Killed", "hurt": "Hurt", "lost": "Died or left"}
_CAUSES = {"died": "death", "retreated": "retreat", "out_of_time": "running out of time"}
_BLIND = ScriptedHero("never-dodges", replace(AVERAGE.skill, attention=0), AVERAGE.temper)
_RESTLESS = ScriptedHero("never-rests", AVERAGE.skill, replace(AVERAGE.temper, rests_below=0))


class GuildLens(Lens):
    skills = ("novice", "average", "expert")
    styles = (
        Style("greedy", "Rests little, and never retreats", "greedy-average"),
        Style("bow", "With the tier's bow", AVERAGE, {"weapon": Weapon.RANGED}),
        Style("staff", "With the tier's staff", AVERAGE, {"weapon": Weapon.MAGIC}),
        Style("starting gear", "With what a new hero has", AVERAGE, {"gear_tier": 0}, "gear"),
        Style("never dodges", "Heeds no announcement or shot", _BLIND, forgoes="dodging"),
        Style("never rests", "Never waits to heal", _RESTLESS, forgoes="resting"),
    )
    counts, maps, causes = _COUNTS, _MAPS, _CAUSES
    danger = f"below {LOW_HEALTH}% health"
    meeting, harm = "Hurt the hero", "Damage"

    def watcher(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> Watcher:
        return Watcher(levels, rows, ledger)

    def floor_plan(self, level: Level) -> FloorPlan:
        marks = [
            Mark("S", "Start", _tile(level.start)),
            Mark("E", "Exit", _tile(exit_place(level))),
        ]
        return FloorPlan(level.walls, marks)

    def threats(self, level: Level, ledger: Ledger) -> list[Threat]:
        sizes, threats = Counter(groups_of(level)[: len(level.spawns)]), []
        series = [ledger.series(name, len(level.spawns)) for name in ("met", "damage", "deaths")]
        for number, (slot, size) in enumerate(sizes.items(), start=1):
            spawn = level.spawns[slot]
            kind = ROSTER[KIND_CODES[spawn.kind]].name
            name = f"a pack of {size} ({kind})" if size > 1 else spawn.name or f"a lone {kind}"
            met, damage, deaths = (int(own[slot]) for own in series)
            mark = BOSS if spawn.variant == Variant.BOSS else str(number)
            games = ledger.total("games")
            threats.append(Threat(name, mark, _tile(spawn.place), games, met, 0, damage, deaths))
        return threats

    def findings(self, chapter: Chapter) -> Iterator[Finding]:
        team = chapter.reference
        threats = self.threats(chapter.level, team.whole.ledger)
        boss = next(threat for threat in threats if threat.mark == BOSS)
        worst, deaths = max(threats, key=lambda t: t.defeats), sum(t.defeats for t in threats)
        is_most = deaths >= FEWEST_DEATHS and wilson_interval(worst.defeats, deaths)[0] > 0.5
        if is_most and worst is not boss:
            yield chapter.finding(
                "deadly_room",
                f"One fight is deadlier than all the rest, the boss too: {worst.name} at "
                f"{list(worst.tile)} caused {worst.defeats} of the {deaths} deaths of {team.name}. "
                "Thin it out.",
                tile=worst.tile,
                deaths=worst.defeats,
                games=team.whole.episodes,
            )
        wins = team.whole.wins
        if wins and wilson_interval(min(boss.met, wins), wins)[1] < HARMLESS_BELOW:
            yield chapter.finding(
                "harmless_boss",
                f"The boss hardly matters: it hurt {team.name} in "
                f"{of_games(boss.met, boss.present)}. Give it a closer room, or another kind.",
                hurt=boss.met,
                games=boss.present,
            )

    def essence(self, level: Level, difficulty: str) -> str:
        """Its look, its name and its other tables make no difference."""
        parts = level.tier, level.start, level.exits, level.rooms, repr(level.spawns)
        grids = level.walls.tolist(), level.door.tolist()
        return json.dumps([parts, grids, level.difficulty.get(difficulty)])


def _tile(place: tuple[int, int]) -> tuple[int, int]:
    return place[0] // TILE_PIXELS, place[1] // TILE_PIXELS


LENS = GuildLens()
