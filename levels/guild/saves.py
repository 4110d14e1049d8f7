"""A hero's profile on disk: one JSON file, which one window at a time may write."""

import json
import os
import secrets
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, ConfigDict, ValidationError

from ...sim import UserError
from ...sim.files import atomic_write, read_text
from ...sim.guild import hub
from ...sim.guild.codes import BAG_SLOTS
from ...sim.guild.items import ITEMS
from ...sim.guild.opening import MOST_LOST
from ...sim.guild.profile import Profile, Run, Things
from ...sim.guild.quests import DUNGEONS
from ...sim.guild.tables import KIND_CODES
from ...sim.random import SEED_LIMIT
from ...sim.recorder import unused_path

FILE_NAME = "guild-profile.json"
FORMAT = 1

_ITEMS = {item.name: item for item in ITEMS if item.name}
_LARGEST = 10**15  # of any tally


class _File(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    format: Literal[1]
    profile: Profile


def new_profile() -> Profile:
    return Profile(seed=secrets.randbelow(SEED_LIMIT))


def read(path: Path) -> Profile | None:
    """None if there is no file."""
    if not os.path.lexists(path):
        return None
    text = read_text(path)
    try:
        profile = _File.model_validate_json(text).profile
    except ValidationError as error:
        faults = {".".join(map(str, own["loc"])): own for own in error.errors()}
        where = "format" if "format" in faults else next(iter(faults))
        given, words = faults[where]["input"], faults[where]["msg"]
        if where == "format" and type(given) is int and given > FORMAT:
            raise UserError(f"{path} is from a later release; upgrade tabula-rasa") from None
        fault = f"{where.removeprefix('profile.')}: {words}" if where else words
    else:
        if not (fault := next(_faults(profile), "")):
            return profile
    fault = " ".join(fault.split())[:160]
    raise UserError(f"{path} is damaged ({fault}); mend it, or start a new hero")


class Save:
    """The sole right to write a profile's file, until `close` or the end of the process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_name(f".{path.name}.lock"))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise UserError("Your hero is in another window; close that one first.") from None
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error

    def close(self) -> None:
        self._lock.release()

    def write(self, profile: Profile) -> None:
        # A moment's arrays would take a line for each number, and it must not wait for the disk.
        is_in_play = bool(profile.run and profile.run.moment)
        content = {"format": FORMAT, "profile": profile}
        with atomic_write(self.path) as file:
            file.write(json.dumps(content, default=vars, indent=None if is_in_play else 1).encode())
            if not is_in_play:
                file.flush()
                os.fsync(file.fileno())

    def set_aside(self) -> Path | None:
        """Rename the file, if there is one, whether or not it can be read."""
        if not os.path.lexists(self.path):
            return None
        stem = f"{self.path.stem} until {time.strftime('%Y-%m-%d %H%M%S')}"
        try:
            return self.path.replace(unused_path(self.path.parent, stem, self.path.suffix))
        except OSError as error:
            raise UserError(f"cannot rename {self.path}: {error.strerror}") from error


def _faults(profile: Profile) -> Iterator[str]:
    """Only the first is of use: each check relies on those before it."""
    tallies = {name: getattr(profile, name) for name in ("gold", "reputation", "tickets")}
    ledger = dict(vars(profile.ledger))
    cleared = ledger.pop("dungeons")
    yield from _out_of_range("", {"seed": profile.seed}, 0, SEED_LIMIT - 1)
    yield from _out_of_range("", tallies)
    yield from _out_of_range("ledger.", ledger)
    yield from _unknown("ledger.dungeons", "dungeon", [*cleared], DUNGEONS)
    yield from _out_of_range("ledger.dungeons.", cleared)
    yield from _of_gear("gear", profile.gear)
    yield from _of_things("bag", profile.bag, BAG_SLOTS)
    yield from _of_things("chest", profile.chest, hub.CHEST_SLOTS)
    yield from _unknown("glut", "item", [*profile.glut], _ITEMS)
    yield from _out_of_range("glut.", profile.glut)
    yield from _unknown("prizes", "monster", [*profile.prizes], KIND_CODES)
    yield from _unknown("lost", "monster", [*profile.lost], KIND_CODES)
    for kind, pile in profile.lost.items():
        yield from _of_things(f"lost.{kind}.things", pile.things)
        yield from _out_of_range(f"lost.{kind}.place.", dict(zip("xy", pile.place, strict=True)))
    if profile.run:
        yield from _of_run(profile.run, profile.tickets)


def _of_run(run: Run, tickets: int) -> Iterator[str]:
    yield from _unknown("run.dungeon", "dungeon", [run.dungeon], DUNGEONS)
    yield from _out_of_range("run.", {"floor": run.floor}, 0, len(DUNGEONS[run.dungeon].floors) - 1)
    yield from _out_of_range("run.", {"ticket": run.ticket}, 0, max(tickets - 1, 0))
    if run.moment:
        haul, where = run.moment.haul, "run.moment.haul."
        yield from _unknown(f"{where}outcome", "outcome", [haul.outcome], {"playing": 0})
        yield from _of_gear(f"{where}gear", haul.gear)
        yield from _of_things(f"{where}bag", haul.bag, BAG_SLOTS)
        yield from _of_things(f"{where}lost", haul.lost)
        least = {"place": min(haul.place), "kills": min(haul.kills), "seconds": haul.seconds}
        yield from _out_of_range(where, least)


def _of_gear(where: str, gear: tuple[str, ...]) -> Iterator[str]:
    yield from _unknown(where, "item", [*gear], _ITEMS)
    slots = [_ITEMS[name].slot for name in gear]
    for name, slot in zip(gear, slots, strict=True):
        if not slot or slots.count(slot) > 1:
            yield f"{where}: there is no free slot to wear {name} in"


def _of_things(where: str, things: Things, slots: int | None = None) -> Iterator[str]:
    yield from _unknown(where, "item", [*things], _ITEMS)
    yield from _out_of_range(f"{where}.", things, 1, MOST_LOST)
    if slots and (taken := hub.slots_of(things)) > slots:
        yield f"{where}: it has {slots} slots, and this takes {taken}"


def _unknown(where: str, what: str, names: list[str], known: Mapping[str, object]) -> Iterator[str]:
    return (f"{where}: unknown {what} {name!r}" for name in names if name not in known)


def _out_of_range(
    prefix: str, numbers: Mapping[str, float], low: int = 0, high: int = _LARGEST
) -> Iterator[str]:
    for name, number in numbers.items():
        if not low <= number <= high:
            bound = f"at least {low}" if number < low else f"at most {high}"
            yield f"{prefix}{name}: must be {bound}, not {number}"
