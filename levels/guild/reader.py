"""From a Tiled map with its files inside it to a checked dwelling."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ...sim.errors import unknown
from ...sim.guild import Level, Spawn, Variant
from ...sim.guild.codes import MAX_ENEMIES, MAX_ROOMS, MAX_SIDE
from ...sim.guild.tables import ROSTER
from ..files import MAX_BYTES
from ..problems import LevelError, Problem, cut
from ..tiled.embedding import TOO_LARGE
from ..tiled.maps import Map
from ..tiled.schema import name_of, property_list
from .layers import EXITS, ROOMS, SPAWNS, START, Mark, lacking, layer_problems, marks_on
from .plan import Plan
from .properties import MAX_NAME, Settings, is_name, table_of

MAX_EXITS = 256
MAX_WAYPOINTS = 256  # of one patrol

_KINDS = {kind.id: kind for kind in ROSTER}
_NAMED = {kind.name.lower(): kind for kind in ROSTER} | _KINDS
_VARIANTS = {name: code for code, name in Variant.names().items() if code != Variant.HALF}


def read(document: Mapping[str, Any]) -> Level:
    """Raises `LevelError`, with all the problems that there are."""
    tiled = Map(document)
    settings = Settings(tiled.file.properties, document)
    problems = [*settings.problems, *_unread_files(tiled), *layer_problems(tiled)]
    if unfit := [*_unfit(tiled)]:
        raise LevelError(unfit + problems)
    plan = Plan(tiled)
    marks = {layer: marks_on(tiled, layer) for layer in (START, SPAWNS, ROOMS, EXITS)}
    if crowded := [*_crowded(marks)]:
        raise LevelError(crowded + problems)

    cast = [(mark, _variant_of(mark, problems)) for mark in marks[SPAWNS]]
    spawns = [_spawn_of(mark, variant, plan, problems) for mark, variant in cast]
    bosses = [mark for mark, variant in cast if variant == Variant.BOSS]
    pack = [mark for mark, variant in cast if variant not in (Variant.BOSS, None)]
    absent = lacking(tiled, "objectgroup")
    problems += [own for own in _miscounted(marks, bosses) if own.key[0] not in absent]
    problems += [own for mark in (*marks[START], *marks[SPAWNS]) for own in plan.misplaced(mark)]
    if len(marks[START]) == 1 and not plan.fault_at(marks[START][0].place):
        problems += plan.unreached(marks[START][0].place, pack, bosses, marks[EXITS])
    if problems:
        raise LevelError(problems)

    checked = tuple(filter(None, spawns))
    (boss,) = (spawn for spawn in checked if spawn.variant == Variant.BOSS)
    return Level(
        text=_text_of(document),
        name=settings.name or _KINDS[boss.kind].dwelling,
        tier=settings.tier or max(_KINDS[spawn.kind].tier for spawn in checked),
        time_limit=settings.time_limit,
        difficulty=settings.difficulty,
        walls=plan.walls,
        door=plan.door,
        start=plan.roomy(marks[START][0].place),
        exits=tuple(mark.box for mark in marks[EXITS]),
        rooms=tuple(mark.box for mark in marks[ROOMS]),
        spawns=checked,
    )


def _unfit(tiled: Map) -> Iterator[Problem]:
    if (orientation := tiled.file.orientation) != "orthogonal":
        message = f"the map is {cut(orientation)!r}, and Guild plays only orthogonal ones"
        yield Problem(("orientation",), f"{message}; change it in Tiled's Map Properties")
    rows, columns = tiled.shape
    if not (0 < rows <= MAX_SIDE and 0 < columns <= MAX_SIDE):
        message = f"it is {columns} x {rows} tiles, and a side can be 1 to {MAX_SIDE}; resize it"
        yield Problem((), message)


def _unread_files(tiled: Map) -> Iterator[Problem]:
    files = [(own.source, "tileset") for own in tiled.file.tilesets]
    files += [(own.template, "template") for sheet in tiled.sheets for own in sheet.layer.objects]
    for name, kind in dict.fromkeys(files):
        if name:
            cause = f"the {kind} {cut(name)!r} is missing, or is no Tiled {kind}"
            yield Problem((), f"{cause}; put it there, counting from the map's folder")


def _crowded(marks: Mapping[str, list[Mark]]) -> Iterator[Problem]:
    for layer, most in {SPAWNS: MAX_ENEMIES, ROOMS: MAX_ROOMS, EXITS: MAX_EXITS}.items():
        if (count := len(marks[layer])) > most:
            yield Problem((layer,), f"holds {count} objects, and the limit is {most}; remove some")
    for mark in marks[SPAWNS]:
        if len(mark.thing.polygon or mark.thing.polyline or ()) > MAX_WAYPOINTS:
            yield mark.problem(f"a path can have {MAX_WAYPOINTS} points at most; remove some")


def _miscounted(marks: Mapping[str, list[Mark]], bosses: list[Mark]) -> Iterator[Problem]:
    for layer, noun, found in ((START, "start", marks[START]), (SPAWNS, "boss", bosses)):
        if len(found) > 1:
            ids = cut(", ".join(str(mark.thing.id) for mark in found))
            yield Problem((layer,), f"a level has one {noun}, not objects {ids}; keep one")
    if not marks[START]:
        yield Problem((START,), "is empty; add a point where the hero starts")
    if not bosses:
        yield Problem((SPAWNS,), "has no boss; set one enemy's property variant to boss")
    if not marks[EXITS]:
        yield Problem((EXITS,), "is empty; add a rectangle where the hero leaves")


def _variant_of(mark: Mark, problems: list[Problem]) -> int | None:
    written = str(mark.tiled.properties_of(mark.thing).get("variant", "")).strip() or "standard"
    if written.lower() not in _VARIANTS:
        problems.append(mark.problem(unknown("variant", cut(written), _VARIANTS)))
    return _VARIANTS.get(written.lower())


def _spawn_of(mark: Mark, variant: int | None, plan: Plan, problems: list[Problem]) -> Spawn | None:
    """The object's class stands in for a missing `type`."""
    given = mark.tiled.properties_of(mark.thing).get("type", "")
    written = str(given).strip() or mark.tiled.class_of(mark.thing).strip()
    if not (kind := _NAMED.get(written.lower())):
        missing = "it has no type; add a property type, such as goblin"
        problems.append(mark.problem(unknown("type", cut(written), _KINDS) if written else missing))
    name = mark.thing.name.strip() if variant != Variant.STANDARD else ""
    if not is_name(name):
        problems.append(mark.problem(f"a name is one line of up to {MAX_NAME} characters"))
    if not kind or variant is None:
        return None
    name = name or (kind.boss if variant == Variant.BOSS else "")
    return Spawn(kind.id, variant, plan.roomy(mark.place), name, tuple(map(plan.roomy, mark.path)))


def _text_of(document: Mapping[str, Any]) -> str:
    """Without the name and the strengths, which the level holds for itself."""
    kept = {key: own for key, own in document.items() if key not in ("game", "name", "difficulty")}
    kept["properties"] = [
        entry
        for entry in property_list(document.get("properties"))
        if name_of(entry) != "name" and table_of(name_of(entry)) is None
    ]
    try:
        text = json.dumps({"images": {}} | kept, sort_keys=True, separators=(",", ":"))
    except (TypeError, ValueError) as error:
        raise LevelError([Problem((), f"holds what JSON cannot: {error}")]) from None
    if len(text) > MAX_BYTES:
        raise LevelError([TOO_LARGE])
    return text
