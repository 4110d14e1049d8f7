"""Who stands where."""

from collections.abc import Sequence
from itertools import combinations, product

from ....sim.arrays import Bools
from ....sim.guild import Spawn, Variant
from ....sim.guild.codes import TILE_PIXELS
from ....sim.guild.level import Place
from ....sim.guild.tables import Kind
from ...dice import Dice
from .grids import Box, Tile, inland, tiles_of
from .plan import Plan

SAFE = 12  # tiles around the start that hold no enemy
_CORNERS_TRIED = 24


def cast(
    dice: Dice, kind: Kind, elites: Sequence[str], plan: Plan, free: Bools
) -> list[Spawn] | None:
    """Room by room, and the boss last. None, if a room is too small for its share."""
    rooms, (start_x, start_y) = plan.rooms[1:], plan.rooms[0].middle
    named = dict(zip((len(rooms) // 2, len(rooms) - 1), elites, strict=True))
    spawns, roomy = [], inland(free)
    for number, (room, count) in enumerate(
        zip(rooms, _shares(dice, kind.pack, len(rooms)), strict=True)
    ):
        names = [named[number]] if number in named else []
        names += [""] * count
        spots = [
            (x, y)
            for x, y in dice.shuffled(tiles_of(free & room.mask(free)))
            if (x - start_x) ** 2 + (y - start_y) ** 2 > (SAFE + 1) ** 2
        ]
        if len(spots) < len(names):
            return None
        beats = _beats(spots) if kind.patrols else []
        taken: list[Tile] = []
        for position, name in enumerate(names):
            beat = beats[position] if position < min(len(beats), (len(names) + 1) // 2) else ()
            rest = [spot for spot in spots if spot not in taken]
            best = min(rest, key=lambda s: (not roomy[s[1], s[0]], _crowding(s, room, taken)))
            taken.append(beat[0] if beat and beat[0] in rest else best)
            variant = Variant.ELITE if name else Variant.STANDARD
            patrol = tuple(map(_place, beat)) if taken[-1] in beat[:1] else ()
            spawns.append(Spawn(kind.id, variant, _place(taken[-1]), name, patrol))
    return [*spawns, Spawn(kind.id, Variant.BOSS, _place(plan.boss_room.middle), kind.boss)]


def _shares(dice: Dice, pack: int, rooms: int) -> list[int]:
    """The first room is light, and none has much more than a fifth."""
    shares, most = [max(2, pack // 12)] + [1] * (rooms - 1), (pack + 2) // 5
    tickets = [room for room in range(1, rooms) for _ in range(dice.choice((1, 2, 4)))]
    while sum(shares) < pack:
        shares[dice.choice([room for room in tickets if shares[room] < most])] += 1
    return shares


def _crowding(spot: Tile, room: Box, taken: Sequence[Tile]) -> int:
    """0 for a spot that is clear of the others and of the room's doorways."""
    x, y = spot
    core = room.grown(-(min(room.width, room.height) // 5))
    near = sum(max(abs(x - other_x), abs(y - other_y)) < 2 for other_x, other_y in taken)
    return 2 * near + (core.joined(Box(x, y, 1, 1)) != core)


def _beats(spots: Sequence[Tile]) -> list[tuple[Tile, ...]]:
    """The corners of the two largest rectangles, of those tried, that keep to the spots."""
    found, allowed = [], set(spots)
    for (x, y), (far_x, far_y) in combinations(spots[:_CORNERS_TRIED], 2):
        across = range(min(x, far_x), max(x, far_x) + 1)
        down = range(min(y, far_y), max(y, far_y) + 1)
        outline = {*product(across, (y, far_y)), *product((x, far_x), down)}
        if min(len(across), len(down)) > 2 and outline <= allowed:
            found.append((len(outline), ((x, y), (far_x, y), (far_x, far_y), (x, far_y))))
    return [corners for _, corners in sorted(found)[-2:]]


def _place(tile: Tile) -> Place:
    return tile[0] * TILE_PIXELS + TILE_PIXELS // 2, tile[1] * TILE_PIXELS + TILE_PIXELS // 2
