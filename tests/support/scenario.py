"""Stealth situations for tests: a picture, an action and a consequence, in pixels and seconds.

A picture is a level's map with more letters:

    s z f   a spider, a shock-bot, a flame-bot, each on patrol
    g m w   the goo, EMP and water guns, if nobody carries them
    2 3 4   where the second, third and fourth players (seats 1 to 3) stand

Places are pixels from the centre of the start tile, x to the right and y downwards. Robots are
numbered by kind (spiders, shock-bots, flame-bots), the picture's first, in reading order.
Only this module knows the fields of a state; all that it reports comes from scenes and events.
"""

import math
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from tabula_rasa import levels
from tabula_rasa.sim import Match, Move, Setup, batch
from tabula_rasa.sim.events import join_events
from tabula_rasa.sim.geometry import MOVE_DIRECTIONS
from tabula_rasa.sim.stealth import GAME, Item, Kind

UNITS = 30  # to a pixel
TICKS = 30  # to a second
ROBOT_LETTERS = {"spider": "s", "shock": "z", "flame": "f"}
GUN_LETTERS = {"goo": "g", "emp": "m", "water": "w"}

# Walls are 624 px to either side of the start, and 432 px above and below it.
OPEN_FLOOR = """
    ###############
    #Egmw.........#
    #.............#
    #.............#
    #.............#
    #......S......#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
"""


class Posted(NamedTuple):
    """A robot that stands at a place until something rouses it."""

    kind: int
    place: tuple[float, float]
    facing: int


class Logged(NamedTuple):
    tick: int
    actor: int
    target: int
    place: tuple[float, float]
    amount: int


def spider(x, y, facing=Move.LEFT):
    return Posted(Kind.SPIDER, (x, y), facing)


def shock(x, y, facing=Move.LEFT):
    return Posted(Kind.SHOCK, (x, y), facing)


def flame(x, y, facing=Move.LEFT):
    return Posted(Kind.FLAME, (x, y), facing)


def polar(pixels, degrees):
    """The place at a distance from the start, `degrees` clockwise from right."""
    return pixels * math.cos(math.radians(degrees)), pixels * math.sin(math.radians(degrees))


def cells_of(picture, letter):
    rows = picture.split()
    return [[x, y] for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == letter]


def level_from(picture, posted=(), extra=""):
    """Read a picture with the real parser. `extra` is TOML for the end of the file."""
    rows = "\n".join(picture.split()).translate(str.maketrans("szfgmw234", "." * 9))
    lines = ["format = 1", 'game = "stealth"', 'name = "Picture"', f'map = """\n{rows}\n"""']
    lines.append("[spawns]")
    for kind, (name, letter) in enumerate(ROBOT_LETTERS.items()):
        waiting = cells_of(picture, "E") * sum(robot.kind == kind for robot in posted)
        lines.append(f"{name} = {cells_of(picture, letter) + waiting}")
    lines.append("[guns]")
    for name, letter in GUN_LETTERS.items():
        lines += [f"{name} = {cell}" for cell in cells_of(picture, letter)]
    return levels.parse("\n".join([*lines, extra]))


def scenario(picture, *posted, players=None, holding=None, seats=(), seed=0, **rules):
    """One game on a picture, with no time limit.

    `holding` is what seat 0 has instead of the baby, `seats` names bots as `Match` does, and
    any other keyword overrides a rule. `players` defaults to as many as the picture shows.
    """
    drawn = {seat: cells_of(picture, str(seat + 1)) for seat in (1, 2, 3)}
    drawn = {seat: cells[0] for seat, cells in drawn.items() if cells}
    setup = Setup(players=players or max(drawn, default=0) + 1, rules=rules)
    game = Scenario(
        Match([level_from(picture, posted)], [setup], [seed], seats, time_limit=math.inf)
    )
    for seat, cell in drawn.items():
        game.put_player(seat, game.centre_of(cell))
    kinds = game.scene["robot_kind"]
    for kind in {robot.kind for robot in posted}:
        robots = [robot for robot in posted if robot.kind == kind]
        for number, robot in zip(
            np.flatnonzero(kinds == kind)[-len(robots) :], robots, strict=True
        ):
            game.put_robot(number, robot.place, robot.facing)
    if holding is not None:
        game.give(0, holding)
    return game


def open_floor(*posted, mates=(), **options):
    """A scenario far from any wall or spare gun, with seats 1 and up at the places `mates`."""
    game = scenario(OPEN_FLOOR, *posted, **{"players": len(mates) + 1, **options})
    for seat, place in enumerate(mates, start=1):
        game.put_player(seat, place)
    return game


class Scenario:
    """The first game of a match. Bots keep the memory with which they started."""

    def __init__(self, match):
        self.match = match
        self._origin = match.scene()["start"]
        self._events = []

    # Setting up

    def put_player(self, seat, place):
        self._state.players.place[:, seat, 0] = self._units(place)
        self._carry_baby()

    def put_robot(self, number, place, facing=Move.LEFT):
        """Stand a robot somewhere until something rouses it."""
        robots = self._state.robots
        robots.place[:, number, 0] = self._units(place)
        robots.facing[:, number, 0] = MOVE_DIRECTIONS[:, facing]
        robots.velocity[:, number, 0] = 0
        robots.leg_ticks[number, 0] = 30_000

    def lay(self, item, place):
        """Put an item on the ground, out of anyone's hands."""
        players, items = self._state.players, self._state.items
        players.item[players.item == item] = Item.NOTHING
        items.place[:, item, 0] = self._units(place)
        items.is_on_ground[item, 0] = True

    def give(self, seat, item):
        """Hand a player an item, or nothing. What it held is laid in the exit tile."""
        players = self._state.players
        if (held := self.player(seat).item) != Item.NOTHING:
            self.lay(held, self._pixels(self.scene["exit"]))
        if item != Item.NOTHING:
            players.item[players.item == item] = Item.NOTHING
            players.item[seat, 0] = item
            self._state.items.is_on_ground[item, 0] = False
        self._carry_baby()

    def turn(self, seat, facing):
        self._state.players.facing[seat, 0] = facing

    def set_hearts(self, seat, hearts):
        """At 0 the player is down, and what it held lies where it fell."""
        player = self.player(seat)
        self._state.players.hearts[seat, 0] = hearts
        if not hearts and player.item != Item.NOTHING:
            self.lay(player.item, player.place)

    def set_calm(self, points):
        self._state.calm[0] = round(points * TICKS)

    def upset_baby(self):
        """Play the one tick in which a cry starts, wherever the baby is."""
        self.set_calm(-1000)
        self.wait(ticks=1)

    # Acting

    def hold(self, *moves, seconds=0, ticks=0):
        """Hold one move for each of the first seats. The rest stand still, unless they are bots."""
        actions = np.zeros((GAME.seats, 1), np.int16)
        actions[: len(moves), 0] = moves
        self._events.append(self.match.advance(actions, ticks + round(seconds * TICKS)))

    def wait(self, seconds=0, *, ticks=0):
        self.hold(seconds=seconds, ticks=ticks)

    def watch(self, look, *moves, seconds=0, ticks=0):
        """As `hold`, and give what `look()` says after each tick."""
        seen = []
        for _ in range(ticks + round(seconds * TICKS)):
            self.hold(*moves, ticks=1)
            seen.append(look())
        return seen

    def robot_speeds(self, *moves, number=0, seconds=0, ticks=0):
        """As `hold`, and give a robot's speed in each tick, in pixels a second."""
        places = [self.robot(number).place]
        places += self.watch(lambda: self.robot(number).place, *moves, seconds=seconds, ticks=ticks)
        return [round(math.hypot(*step) * TICKS) for step in np.diff(places, axis=0)]

    # Looking

    @property
    def scene(self):
        return self.match.scene()

    @property
    def outcome(self):
        return int(self.scene["outcome"])

    @property
    def calm(self):
        """In percent, rounded up."""
        return int(self.scene["calm_percent"])

    @property
    def is_crying(self):
        return bool(self.scene["cry_ticks"])

    @property
    def held(self):
        """Each seat's item."""
        return self.scene["player_item"].tolist()

    @property
    def hearts(self):
        return self.scene["player_hearts"].tolist()

    @property
    def modes(self):
        return self.scene["robot_mode"].tolist()

    @property
    def lying(self):
        """The place of each item on the ground."""
        scene = self.scene
        items = np.flatnonzero(scene["item_on_ground"]).tolist()
        return {item: self._pixels(scene["item_place"][:, item]) for item in items}

    @property
    def potential(self):
        return float(GAME.potential(self.match.world, self._state)[0])

    def player(self, seat=0):
        """The scene's `player_*` entries for one seat, such as `.place` and `.hearts`."""
        return self._body("player_", seat)

    def robot(self, number=0):
        """The scene's `robot_*` entries for one robot, such as `.place` and `.mode`."""
        return self._body("robot_", number)

    def centre_of(self, cell):
        """The place of the centre of the tile [x, y]."""
        return self._pixels((np.array(cell) + 0.5) * self.scene["tile_size"])

    def events(self, kind):
        """Every event of one kind so far."""
        events = join_events(self._events)
        return [
            Logged(tick, actor, target, self._pixels((x, y)), amount)
            for _, tick, _, actor, target, x, y, amount in events.where(
                events.kind == kind
            ).table.T.tolist()
        ]

    def ticks_of(self, kind):
        """When the events of one kind happened. The first tick played is 1."""
        return [event.tick for event in self.events(kind)]

    def observation(self, seat=0):
        """One seat's observation by field name."""
        values = GAME.observe(self.match.world, self._state, np.array([[seat]]))[0, 0].tolist()
        return {field.name: v for field, v in zip(GAME.observation_fields, values, strict=True)}

    @property
    def _state(self):
        return self.match.state

    def _units(self, place):
        return self._origin + np.rint(np.multiply(place, UNITS)).astype(int)

    def _pixels(self, units):
        return tuple(((units - self._origin) / UNITS).tolist())

    def _carry_baby(self):
        if Item.BABY in self.held:
            holder = self.held.index(Item.BABY)
            self._state.items.place[:, Item.BABY, 0] = self._state.players.place[:, holder, 0]

    def _body(self, prefix, number):
        body = SimpleNamespace()
        for name, array in self.scene.items():
            if name.startswith(prefix) and array.ndim:
                value = array[..., number]
                is_place = name.endswith(("_place", "_mark"))
                value = self._pixels(value) if is_place else value.tolist()
                setattr(body, name.removeprefix(prefix), value)
        return body


def wander(match, ticks, seed=0):
    """Play a batch with random moves that each last a while. Gives the state at every tick."""
    generator = np.random.default_rng(seed)
    shape = GAME.seats, match.state.games
    actions, states = np.zeros(shape, np.int16), [match.state]
    for _ in range(ticks):
        fresh = np.maximum(generator.integers(-2, 9, shape), Move.STAY).astype(np.int16)
        actions = np.where(generator.random(shape) < 0.07, fresh, actions)
        match.advance(actions)
        states.append(match.state)
    return states


def films(match, states):
    """For each game, its scenes over `states`: arrays in units that end in the ticks axis."""
    stacked = batch.map_arrays(lambda *arrays: np.stack(arrays, axis=-2), *states)
    return [
        GAME.scenes(
            match.world, batch.map_arrays(lambda array, game=game: array[..., game], stacked)
        )
        for game in range(states[0].games)
    ]
