"""Campaigns: levels in order, with the win rates that they are meant to have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from ..sim import Level, UserError, games
from ..sim.bots import bot_names, kind_of_file, name_of
from ..sim.errors import is_list, unknown
from .files import BOM, LevelSpec, fold_keys, load, load_each, parse_with, shipped_file, text_of
from .lines import is_json
from .problems import is_plain_line

FORMAT = 1


@dataclass(frozen=True)
class Stage:
    """A level as it was asked for, by itself or through a campaign."""

    label: str
    level: Level
    source: str | None  # the shipped name or the path that it was read from
    targets: Mapping[str, tuple[float, ...]] = field(default_factory=dict)  # by table, then size
    bots: tuple[str, ...] = ()  # whose targets they are: one bot for all seats, or one for each
    campaign: str | None = None  # its name


@dataclass(frozen=True)
class Campaign:
    name: str
    stages: tuple[Stage, ...]

    @property
    def levels(self) -> list[Level]:
        return [stage.level for stage in self.stages]


def is_campaign(spec: object) -> bool:
    """False for what cannot be read, so that reading it as a level says why."""
    if not isinstance(spec, str | PathLike):
        return isinstance(spec, Campaign)
    if _dungeon(spec):
        return True
    try:
        return not is_json(text_of(spec).removeprefix(BOM)) and "levels" in _document(spec)
    except UserError:
        return False


def load_campaign(spec: Campaign | str | PathLike[str]) -> Campaign:
    """Read a shipped campaign by name, such as `stealth/campaign`, or a file, and its levels."""
    if isinstance(spec, Campaign):
        return spec
    if dungeon := _dungeon(spec):
        title, names = dungeon
        return Campaign(title, tuple(Stage(own, load(own), own, campaign=title) for own in names))
    document = _document(spec)
    try:
        return _read(document, spec)
    except UserError as error:
        raise UserError(f"{spec}: {error}") from error


def load_stages(levels: LevelSpec | Campaign | Sequence[LevelSpec | Campaign]) -> list[Stage]:
    """A level, a campaign, or a list of either."""
    specs: Sequence[Any] = levels if is_list(levels) else [levels]
    if not specs:
        raise UserError("the list of levels is empty")
    stages: list[Stage] = []
    for spec in specs:
        if is_campaign(spec):
            stages += load_campaign(spec).stages
        elif not isinstance(spec, str | PathLike):
            stages.append(Stage(load(spec).name, spec, None))
        elif len(held := load_each(spec)) == 1:
            stages.append(Stage(str(spec), held[0], str(spec)))
        else:
            stages += [Stage(f"{spec}: level {n}", own, None) for n, own in enumerate(held, 1)]
    return stages


def load_all(levels: LevelSpec | Sequence[LevelSpec]) -> list[tuple[str, Level]]:
    """As `load_stages`, but only each level and the label that it was asked for by."""
    return [(stage.label, stage.level) for stage in load_stages(levels)]


def checked_rates(value: object, seats: int) -> tuple[float, ...]:
    """One win rate for each team size, from one for all or a list."""
    rates: list[Any] = [*value] if is_list(value) else [value] * seats
    are_numbers = all(isinstance(rate, int | float) and type(rate) is not bool for rate in rates)
    if len(rates) != seats or not are_numbers or not all(0 <= rate <= 1 for rate in rates):
        raise UserError(
            f"a target is a win rate from 0 to 1, such as 0.6, or a list of {seats} by team size; "
            f"not {value!r}"
        )
    return tuple(map(float, rates))


def _dungeon(spec: str | PathLike[str]) -> tuple[str, list[str]] | None:
    """Guild's dungeons are campaigns, by the names that its quest board has for them."""
    if not (isinstance(spec, str) and (name := spec.strip().lower()).startswith("guild/")):
        return None
    from ..sim.guild.quests import level_lists  # noqa: PLC0415  (other games never wait for it)

    return level_lists().get(name)


def _document(source: str | PathLike[str]) -> dict[str, Any]:
    return parse_with(fold_keys, text_of(source).removeprefix(BOM), str(source))


def _read(document: dict[str, Any], source: str | PathLike[str]) -> Campaign:
    if "levels" not in document:
        raise UserError("is no campaign, since it has no [[levels]]")
    _check_keys(document, ("format", "name", "bots", "levels"))
    version, name, entries = document.get("format"), document.get("name"), document["levels"]
    if type(version) is not int or version != FORMAT:
        is_newer = isinstance(version, int) and version > FORMAT
        mend = "upgrade tabula-rasa" if is_newer else f"write format = {FORMAT}"
        raise UserError(f"format: this release reads campaigns of format {FORMAT}; {mend}")
    if not (isinstance(name, str) and 0 < len(name.strip()) <= 80 and is_plain_line(name)):
        raise UserError(
            'name: expected up to 80 characters in quotes, such as name = "Night Shift"'
        )
    if not (isinstance(entries, list) and entries):
        raise UserError("levels: expected a [[levels]] table for each level")
    bots, stages = _bots(document.get("bots"), Path(source).parent), []
    for number, entry in enumerate(entries, start=1):
        try:
            stages.append(_stage(entry, source, bots, name.strip()))
        except UserError as error:
            raise UserError(f"level {number}: {error}") from error
    if len(names := {stage.level.game for stage in stages}) > 1:
        raise UserError(f"levels: they must be of one game, not of {', '.join(sorted(names))}")
    game = games[names.pop()]
    if len(bots) > game.seats:
        raise UserError(f"bots: {game.name} has {game.seats} seats, not {len(bots)}")
    for bot in bots:
        if not (kind_of_file(bot) or bot in bot_names(game)):
            raise UserError(f"bots: {unknown('bot', bot, bot_names(game))}")
    return Campaign(name.strip(), tuple(stages))


def _stage(entry: object, campaign: str | PathLike[str], bots: tuple[str, ...], name: str) -> Stage:
    table = fold_keys(entry) if isinstance(entry, dict) else {"level": entry}
    _check_keys(table, ("level", "targets"))
    written, targets = table.get("level"), table.get("targets", {})
    if not (isinstance(written, str) and written.strip() and is_plain_line(written)):
        raise UserError('expected a file or a shipped name, such as level = "vault.toml"')
    if not isinstance(targets, dict):
        raise UserError("targets: name the robot table of each, as in targets.normal = 0.6")
    if shipped_file(campaign):
        source = f"{Path(campaign).parent.name.strip().lower()}/{Path(written).stem}"
    elif shipped_file(written):
        source = written.strip().lower()
    else:
        source = str(Path(campaign).parent / written.strip().replace("\\", "/"))
    level = load(source)
    rates = {own: checked_rates(rate, games[level.game].seats) for own, rate in targets.items()}
    return Stage(source, level, source, rates, bots, name)


def _bots(written: object, folder: Path) -> tuple[str, ...]:
    if written is None:
        return ()
    names = written.split(",") if isinstance(written, str) else written
    if not (is_list(names) and all(isinstance(name, str) and name.strip() for name in names)):
        raise UserError('bots: expected names such as "average" or "average,trained"')
    names = [str(folder / n) if kind_of_file(n) else n for n in map(name_of, names)]
    if any(":" in name and not kind_of_file(name) for name in names):
        raise UserError("bots: a campaign cannot name code to run; give that with --bots")
    return tuple(names)


def _check_keys(table: Mapping[str, Any], known: Sequence[str]) -> None:
    for key in table:
        if key not in known:
            raise UserError(unknown("key", key, known))
