"""The flaws that any game's level can have. Each is raised only if chance would not explain it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..intervals import gap_interval, wilson_interval
from ..results import Result
from ..tally import Tally
from .chapters import Chapter, Finding

EASIER_BY = 0.05  # than the level before
PUNISHED_BY = 0.15  # against the other team sizes
TIMEOUTS_AT_LEAST = 0.05  # of the games, at the foot of the interval
_LOOKS = 10  # so a single test is at 99.5%


def find(chapters: Sequence[Chapter]) -> list[Finding]:
    """In the order of the levels."""
    earlier = {id(second): first for first, second in pairwise(chapters)}
    return [
        finding
        for chapter in chapters
        for finding in (
            *_easier_than_before(earlier.get(id(chapter)), chapter),
            *_off_target(chapter),
            *_punished_size(chapter),
            *_out_of_time(chapter),
            *chapter.lens.findings(chapter),
        )
    ]


def percent(rate: float) -> str:
    """Never 0% or 100% by rounding."""
    return "<1%" if 0 < rate < 0.005 else ">99%" if 0.995 <= rate < 1 else f"{rate:.0%}"


def of_games(count: int, games: int) -> str:
    return f"{percent(count / games)} of {games:,} game{'s' * (games != 1)}"


def teams_of(results: Sequence[Result]) -> str:
    *others, last = (str(result.players) for result in results)
    if not others:
        return "a lone player" if last == "1" else f"a team of {last}"
    return f"teams of {', '.join(others)} and {last}"


def gain(first: Tally, second: Tally, looks: int = _LOOKS) -> float:
    """How much more often the second wins, or 0 if that could be chance."""
    low, high = gap_interval((first.wins, first.episodes), (second.wins, second.episodes), looks)
    return second.win_rate - first.win_rate if low > 0 or high < 0 else 0


def _easier_than_before(before: Chapter | None, chapter: Chapter) -> Iterator[Finding]:
    if before is None or not chapter.is_in_order or _are_versions(before, chapter):
        return
    own, earlier = chapter.reference, before.reference
    sizes = [[result.players for result in series.results] for series in (own, earlier)]
    is_like_for_like = own.name == earlier.name and sizes[0] == sizes[1]
    if is_like_for_like and gain(earlier.whole, own.whole) >= EASIER_BY:
        yield chapter.finding(
            "easier_than_before",
            f"It is easier than {before.level.name}, which comes before it: {own.name} won "
            f"{of_games(own.whole.wins, own.whole.episodes)} here, and "
            f"{percent(earlier.whole.win_rate)} there. Swap the two, or tune one.",
            before=before.label,
            win_rate=own.whole.win_rate,
            win_rate_before=earlier.whole.win_rate,
            games=own.whole.episodes,
        )


def _are_versions(first: Chapter, second: Chapter) -> bool:
    """Of one level, and so in no order of play."""
    plans = [chapter.lens.floor_plan(chapter.level) for chapter in (first, second)]
    walls = [plan and plan.walls.tolist() for plan in plans]
    return first.level.name == second.level.name or (walls[0] is not None and walls[0] == walls[1])


def _off_target(chapter: Chapter) -> Iterator[Finding]:
    for result in chapter.reference.results:
        if result.target is not None and result.is_off_target:
            yield chapter.finding(
                "off_target",
                f"The campaign's target for {teams_of([result])} is {percent(result.target)}, but "
                f"{result.team} won {of_games(result.wins, result.episodes)}. Tune it.",
                players=result.players,
                target=result.target,
                win_rate=result.win_rate,
                games=result.episodes,
            )


def _punished_size(chapter: Chapter) -> Iterator[Finding]:
    """Against the others' mean and their median, so that no single size accuses another."""
    results = chapter.reference.results
    for result in results:
        others = sorted((other for other in results if other is not result), key=_rate)
        if not others:
            return
        median = others[(len(others) - 1) // 2]
        usual = min(median, Tally.of_all(others), key=_rate)
        meant = (median.target or 0) - (result.target or 0)
        if gain(result, usual) >= PUNISHED_BY + max(meant, 0):
            rates = ", ".join(percent(other.win_rate) for other in results if other is not result)
            yield chapter.finding(
                "punished_size",
                f"It punishes {teams_of([result])}: {chapter.reference.name} won "
                f"{of_games(result.wins, result.episodes)}, against {rates} at the other sizes. "
                "Give that size fewer enemies, or tune it.",
                players=result.players,
                win_rate=result.win_rate,
                usual_win_rate=usual.win_rate,
                games=result.episodes,
            )


def _out_of_time(chapter: Chapter) -> Iterator[Finding]:
    late = [
        result
        for result in chapter.reference.results
        if wilson_interval(result.outcomes["out_of_time"], result.episodes)[0] >= TIMEOUTS_AT_LEAST
    ]
    if late:
        whole = Tally.of_all(late)
        yield chapter.finding(
            "out_of_time",
            f"For {teams_of(late)}, time ran out in "
            f"{of_games(whole.outcomes['out_of_time'], whole.episodes)}. Either the limit of "
            f"{chapter.level.time_limit:g} s is tight, or the bots stall here: watch a game.",
            players=[result.players for result in late],
            out_of_time=whole.outcomes["out_of_time"],
            games=whole.episodes,
        )


def _rate(tally: Tally) -> float:
    return tally.win_rate
