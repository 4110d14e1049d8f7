"""Cuts lots into jobs.

A batch lasts as long as its longest game, and each tick of it costs milliseconds whatever its
size. So the cheapest is one large job for each worker.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..sim import find_bot, games
from ..sim.bots import key_of
from ..sim.game import kin_of
from .jobs import Lot, distinct, open_match

JOB_GAMES = 12_288
SMALL_JOB_GAMES = 600  # not worth cutting in two
SHARED_JOB_GAMES = 2048  # of one team; beyond this another team's bots are only a burden to it
RECORDED_JOB_GAMES = 512  # a recording keeps some seconds of its batch in memory
# A float policy's choices can depend on its batch, so its jobs are cut as for a fixed number of
# workers: two up to this many games, and four beyond.
NOMINAL_JOB_GAMES = 4096


def check(lots: Sequence[Lot]) -> None:
    """Let mistakes surface before any work."""
    for kin in dict.fromkeys(kin_of(lot.level) for lot in lots):
        own = [replace(lot, episodes=range(1)) for lot in lots if kin_of(lot.level) == kin]
        for first in range(0, len(own), SMALL_JOB_GAMES):
            open_match(own[first : first + SMALL_JOB_GAMES])


def deal(lots: Sequence[Lot], workers: int, is_recorded: bool = False) -> Iterator[list[Lot]]:
    """The lots of each job. A team's lots are cut at the same episodes, and stay together."""
    teams: dict[object, list[Lot]] = {}
    for lot in lots:
        teams.setdefault((kin_of(lot.level), frozenset(map(key_of, lot.team))), []).append(lot)
    most = RECORDED_JOB_GAMES if is_recorded else JOB_GAMES
    free = [team for team in teams.values() if _is_same_in_any_batch(team[0])]
    limit = _even_share(sum(map(_size, free)), workers, most)

    small: dict[object, list[list[Lot]]] = {}
    for team in teams.values():
        if not any(team is other for other in free):
            nominal = 2 if _size(team) <= NOMINAL_JOB_GAMES else 4
            yield from _cut(team, _even_share(_size(team), nominal, min(most, NOMINAL_JOB_GAMES)))
        elif _size(team) > min(limit, SHARED_JOB_GAMES):
            yield from _cut(team, limit)
        else:
            small.setdefault(kin_of(team[0].level), []).append(team)
    for alike in small.values():
        jobs: list[list[Lot]] = [[] for _ in range(-(-sum(map(_size, alike)) // limit))]
        for team in alike:
            min(jobs, key=_size).extend(team)
        yield from filter(None, jobs)


def _is_same_in_any_batch(lot: Lot) -> bool:
    bots = [find_bot(games[lot.level.game], bot) for bot in distinct(lot.team, key_of).values()]
    return all(getattr(bot, "same_in_any_batch", False) for bot in bots)


def _size(lots: Sequence[Lot]) -> int:
    return sum(len(lot.episodes) for lot in lots)


def _even_share(total: int, workers: int, most: int) -> int:
    """The games in a job, so that all workers have as many jobs."""
    waves = max(-(-total // (workers * most)), 1)
    return min(max(-(-total // (workers * waves)), SMALL_JOB_GAMES), most)


def _cut(lots: Sequence[Lot], limit: int) -> Iterator[list[Lot]]:
    for first in range(0, len(lots), limit):
        group = lots[first : first + limit]
        parts = -(-_size(group) // limit)
        for part in range(parts):
            pieces = [replace(lot, episodes=_part_of(lot.episodes, part, parts)) for lot in group]
            if job := [piece for piece in pieces if piece.episodes]:
                yield job


def _part_of(episodes: range, part: int, parts: int) -> range:
    return episodes[len(episodes) * part // parts : len(episodes) * (part + 1) // parts]
