"""The `tactical` observation: what the screen and a known map tell a player, ready to act on.

Directions, and the policy's moves, are in the frame of the observer's tile; see `atlas`.
"""

from functools import partial

import numpy as np

from ....sim.arrays import Bools, Indices
from ....sim.geometry import Move
from ....sim.observations import Block, Layout
from ....sim.stealth import State, World
from ....sim.stealth.codes import GUN_NAMES, ROBOT_NAMES, SEATS
from ...senses import Percept
from . import team
from .atlas import LONGEST_RUN, LOOK_AHEAD, MOVES
from .outlook import Outlook
from .recall import Recall
from .robots import ROBOTS_SHOWN, Robots

_FULL = 100  # floats are kept in hundredths
_Share = partial(Block, full=_FULL)
_Signed = partial(Block, full=_FULL, signed=True)

_XY = ("x", "y")
_MOVES = tuple(Move.names().values())
_SIDES = _MOVES[1::2]
_ITEMS = (*GUN_NAMES, "baby")
_MATES = tuple(map(str, range(team.MATES_SHOWN)))
_ROBOTS = tuple(map(str, range(ROBOTS_SHOWN)))
_TARGETS = ("prey", "menace")

LAYOUT = Layout(
    Block("self.holds", _ITEMS),
    *(
        _Share(f"self.{name}")
        for name in ("hearts", "invincible", "reloading", "swapping", "stood")
    ),
    *(Block(f"self.{name}") for name in ("loaded", "still", "stuck")),
    *(_Signed(f"self.{name}", _XY) for name in ("facing", "in_tile")),
    Block("wall", _MOVES[1:]),
    Block("floor", _SIDES, full=LONGEST_RUN),
    Block("exit.way", _SIDES),
    Block("exit.ahead", _XY, tuple(map(str, LOOK_AHEAD)), full=max(LOOK_AHEAD), signed=True),
    _Share("way.merit", _SIDES),
    _Share("way.risk", ("shortest", "best")),
    *(_Signed(f"baby.{name}", _XY) for name in ("way", "pull", "onward")),
    *(
        _Share(f"baby.{name}")
        for name in ("route", "near", "calm", "fretful", "crying", "to_exit", "by_exit")
    ),
    *(Block(f"baby.{name}") for name in ("on_ground", "will_last")),
    Block("baby.lead", full=team.LEAD, signed=True),
    _Signed("gun.way", _XY, GUN_NAMES),
    _Share("gun.route", GUN_NAMES),
    _Signed("underfoot.pull", _XY),
    _Share("underfoot.near"),
    Block("underfoot.item", _ITEMS),
    Block("team.standing", full=SEATS - 1),
    Block("team.strangers"),
    _Share("team.clock"),
    Block("team.holds", GUN_NAMES),
    _Share("holder.hearts"),
    Block("holder.stranger"),
    _Signed("holder.heading", _XY),
    _Signed("holder.on_course"),
    *(_Signed(f"mate.{name}", _XY, _MATES) for name in ("pull", "facing")),
    *(
        _Share(f"mate.{name}", _MATES)
        for name in ("near", "close", "faces_me", "approach", "hearts")
    ),
    *(Block(f"mate.{name}", _MATES) for name in ("in_reach", "still", "has_baby", "stranger")),
    _Signed("caller.way", _XY),
    _Signed("caller.aim"),
    *(_Share(f"caller.{name}") for name in ("near", "waited", "approach", "stopped_near")),
    *(Block(f"caller.{name}") for name in ("in_reach", "has_baby", "found_me_standing")),
    _Signed("downed.way", _XY),
    *(_Share(f"downed.{name}") for name in ("route", "reviving")),
    *(Block(f"downed.{name}") for name in ("in_reach", "stranger", "my_turn")),
    Block("robot.kind", ROBOT_NAMES, _ROBOTS),
    *(_Signed(f"robot.{name}", _XY, _ROBOTS) for name in ("way", "pull", "facing")),
    *(_Signed(f"robot.{name}", _ROBOTS) for name in ("faces_me", "faced")),
    *(Block(f"robot.{name}", _ROBOTS) for name in ("is_prey", "in_range", "searching", "hunting")),
    *(_Share(f"robot.{name}", _ROBOTS) for name in ("route", "near", "by_baby", "on_route")),
    *(
        _Share(f"robot.{name}", _ROBOTS)
        for name in ("attacking", "reloading", "confused", "out", "hits")
    ),
    _Signed("target.way", _XY, _TARGETS),
    *(_Share(f"target.{name}", _TARGETS) for name in ("route", "by_baby", "on_route")),
    Block("menace.kind", ROBOT_NAMES),
    *(_Share(f"robots.{name}", ROBOT_NAMES) for name in ("left", "in_the_way")),
    _Share("lightning.strikes", _MOVES),
)


class Tactical:
    name = "tactical"
    version = 1
    fields = LAYOUT.fields

    def start(self, state: State) -> Recall:
        return Recall.blank(state)

    def perceive(
        self, world: World, state: State, seats: Bools, me: Indices, memory: Recall
    ) -> Percept:
        eyes, recall = Outlook(world, state, seats, me), memory.after(state)
        robots = Robots(eyes)
        values = {
            **team.body(eyes, recall),
            **team.items(eyes),
            **team.mates(eyes, recall),
            **recall.caller(eyes),
            **team.downed(eyes),
            **robots.nearest(),
            **robots.elsewhere(),
            **robots.lightning(),
            **robots.ways_round(),
        }
        raw = {
            name: (value * np.float32(_FULL) if value.dtype.kind == "f" else value)[..., None, :]
            for name, value in values.items()
        }
        return Percept(LAYOUT.assemble(raw, 1, len(me))[:, 0], MOVES[eyes.frame], recall)


TACTICAL = Tactical()
