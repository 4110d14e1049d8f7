"""Guild's tests are pictures of small dwellings."""

import numpy as np

from support import tiled_maps
from tabula_rasa import levels, sim
from tabula_rasa.sim.guild import Event, Level, Mode, Spawn, Variant, items
from tabula_rasa.sim.guild.aims import aim_of

PIXEL = 30  # units
VARIANTS = {"e": Variant.STANDARD, "E": Variant.ELITE, "B": Variant.BOSS}


def dwelling(picture, kind="goblin", rooms=None, tier=1, **others):
    """`#` is wall, `D` the door, `H` the hero and `X` the exit. `e`, `E` and `B` are the kind's
    standard, elite and boss; `others` gives more letters their kinds. Without a `B`, the boss is
    walled in. `rooms` are (left, top, right, bottom) in tiles; by default the map is one.
    """
    rows = picture.split()
    if "B" not in picture:
        rows += ["#" * len(rows[0]), "BX".ljust(len(rows[0]), "#")]
    grid = np.array([[*row] for row in rows])

    def places(letter):
        return [(x * 32 + 16, y * 32 + 16) for y, x in np.argwhere(grid == letter).tolist()]

    letters = {letter: (kind, variant) for letter, variant in VARIANTS.items()}
    letters |= {letter: (own, Variant.STANDARD) for letter, own in others.items()}
    spawns = [Spawn(*own, place) for letter, own in letters.items() for place in places(letter)]
    rooms = [(0, 0, *grid.shape[::-1])] if rooms is None else rooms
    return Level(
        text="{}",
        name="Picture",
        tier=tier,
        time_limit=600,
        difficulty={"classic": 100},
        walls=grid == "#",
        door=grid == "D",
        start=places("H")[0],
        exits=tuple((x - 16, y - 16, x + 16, y + 16) for x, y in places("X")),
        rooms=tuple(tuple(32 * side for side in room) for room in rooms),
        spawns=tuple(spawns),
    )


def arena(kind, distance, letter="e", **options):
    """An open floor, with the enemy that many tiles to the right of the hero."""
    rows = [["."] * 31 for _ in range(21)]
    rows[10][10], rows[10][10 + distance], rows[0][0] = "H", letter, "X"
    return dwelling(" ".join(map("".join, rows)), kind, **options)


def den_of(*kinds, boss="goblin", **properties):
    """A real map of 8 x 6 tiles, with a pillar, and a row of those kinds in the first room."""
    spawns = [tiled_maps.enemy(n, 2, kind) for n, kind in enumerate(kinds, start=1)]
    document = tiled_maps.den(
        enemy_spawns=[*spawns, tiled_maps.enemy(7, 0, boss, "boss")],
        room_triggers=[tiled_maps.box(0, 0, 160, 96)],
        collusion=[tiled_maps.box(96, 128)],
    )
    document |= {"game": "guild", "properties": tiled_maps.properties(**properties)}
    return levels.from_document(document)


class Fight:
    """One game. By default the hero has bare hands, no criticals and health to spare."""

    def __init__(self, level, seed=0, carried=None, **rules):
        setup = sim.Setup(
            rules={"crit": 0, "health": 5000} | rules, carried={"gear": []} | (carried or {})
        )
        self.match = sim.Match([level], [setup], [seed])
        self.log, self.track = [], [self.scene]

    @property
    def scene(self):
        return self.match.scene()

    @property
    def outcome(self):
        return self.match.game.outcomes.names()[int(self.scene["outcome"])]

    @property
    def bag(self):
        return items.named(self.scene["bag"])

    def place(self, enemy=None):
        """In pixels: the hero's, or an enemy's."""
        own = self.scene["hero_place"] if enemy is None else self.scene["enemy_place"][:, enemy]
        return own / PIXEL

    def gap(self, enemy=0):
        return float(np.hypot(*self.place(enemy) - self.place()))

    def mode(self, enemy=0):
        return Mode.names()[int(self.scene["enemy_mode"][enemy])]

    def series(self, name):
        """(..., ticks so far)."""
        return np.stack([scene[name] for scene in self.track], axis=-1)

    def hold(self, action=0, seconds=None, ticks=1):
        """`action` can be a function of the fight."""
        for _ in range(ticks if seconds is None else round(seconds * 30)):
            chosen = action(self) if callable(action) else action
            self.log.append(self.match.advance(np.array([[chosen]], np.int16)))
            self.track.append(self.scene)
        return self

    def until(self, kind, action=0, seconds=30):
        """Up to the next event of a kind, which it gives."""
        for _ in range(round(seconds * 30)):
            self.hold(action)
            if len(found := self.log[-1].where(self.log[-1].kind == kind)):
                return found
        raise AssertionError(f"no {Event.names()[kind]} within {seconds} s")

    def events(self, kind):
        events = sim.events.join_events(self.log)
        return events.where(events.kind == kind)


def attack(enemy=0, move=0):
    """A function of the fight, for `hold`."""
    return lambda fight: move + 9 * aim_of((fight.place(enemy) - fight.place())[:, None])[0]
