"""Which of the stealth game's sounds a moment starts, and from where they are heard."""

import math
from collections.abc import Iterator, Sequence, Set

from ...sim import Events, Scene
from ...sim.geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL
from ...sim.stealth.codes import GUN_NAMES, Event, Item, Kind, Mode, Outcome
from ..painter import Cue
from .sound_recipes import SOUNDS

__all__ = ["SOUNDS", "cues"]

Place = Sequence[int]  # x and y, in units

_WIDEST_PAN = 0.85  # a sound in one ear only is tiring on headphones
_PAN_REACH = 260 * UNITS_PER_PIXEL  # to the side, at which the pan is widest
_EVENT_REACH = 700 * UNITS_PER_PIXEL  # at which a sound is faintest
_STEP_REACH = 340 * UNITS_PER_PIXEL  # about twice as far as a robot sees
_FAINTEST_FIGHT, _FAINTEST_NEWS = 0.2, 0.7  # news is of the baby, or of someone hurt or revived
_ROBOTS_HEARD = 3  # the nearest
_FUSS_CALM, _FRET_CALM = 35, 15  # percent

_ENDINGS = {Event.WON: "won", Event.LOST: "lost"}
_NEWS = {Event.HURT: "hurt", Event.DOWNED: "downed", Event.REVIVED: "revive", Event.CRIED: "yelp"}
# An event's sound, or its sounds by amount: a gun or a robot's kind.
_FIGHT: dict[int, str | Sequence[str]] = {
    Event.SHOT: GUN_NAMES,
    Event.CONFUSED: "wrong_gun",
    Event.DESTROYED: ("spider_beaten", "shock_beaten"),
    Event.DISABLED: "steam",
    Event.REIGNITED: "reignite",
    Event.SPOTTED: "spotted",
    Event.ATTACKED: ("bite", "charge", "flame"),
    Event.LIGHTNING: "lightning",
    Event.PICKED_UP: "pick_up",
    Event.SWAPPED: "swap",
}
# By kind: the ticks from one step to the next, and the sounds that take turns.
_GAITS = {
    Kind.SPIDER: (7, ("spider_step_0", "spider_step_1")),
    Kind.SHOCK: (16, ("shock_hum",)),
    Kind.FLAME: (13, ("flame_step_0", "flame_step_1")),
}


def cues(before: Scene, scene: Scene, events: Events, people: Set[int]) -> list[Cue]:
    """`people` are the seats that listen; without any, the whole team does."""
    tick, ears = int(scene["tick"]), _Ears(scene, people)
    found = list(_of_events(scene, events, ears)) if len(events) else []
    if int(before["tick"]) == tick - 1 and int(scene["outcome"]) == Outcome.PLAYING:
        found += [*_of_baby(before, scene, ears), *_of_robots(before, scene, ears)]
    # Two of a sound in step would only be one of twice the strength.
    return list({cue.sound: cue for cue in sorted(found, key=lambda cue: cue.volume)}.values())


class _Ears:
    """Loudness goes by the nearest listener, and side by their middle, as on a shared screen."""

    def __init__(self, scene: Scene, people: Set[int]) -> None:
        team: list[Place] = scene["player_place"].T.tolist()
        self._places = [place for seat, place in enumerate(team) if seat in people] or team

    def distance(self, place: Place) -> float:
        return min([math.dist(place, own) for own in self._places])

    def cue(self, sound: str, place: Place, faintest: float, reach: int = _EVENT_REACH) -> Cue:
        middle = sum(x for x, _ in self._places) / len(self._places)
        side = min(max((place[0] - middle) / _PAN_REACH, -1), 1)
        nearness = max(1 - self.distance(place) / reach, 0)
        return Cue(sound, _WIDEST_PAN * side, faintest + (1 - faintest) * nearness)


def _of_events(scene: Scene, events: Events, ears: _Ears) -> Iterator[Cue]:
    """Only this tick's: after a jump, `events` holds older ones too."""
    latest = events.where(events.tick == scene["tick"])
    for _, _, kind, actor, target, x, y, amount in latest.table.T.tolist():
        is_robots = kind in (Event.SPOTTED, Event.ATTACKED)  # their x and y are the player's
        place = scene["robot_place"][:, actor].tolist() if is_robots else (x, y)
        if kind in _ENDINGS:
            yield Cue(_ENDINGS[kind])
        elif kind in _NEWS:
            yield ears.cue(_NEWS[kind], place, _FAINTEST_NEWS)
        elif kind == Event.PICKED_UP and target == Item.BABY:
            yield ears.cue("coo", place, _FAINTEST_NEWS)
        elif names := _FIGHT.get(kind):
            name = names if isinstance(names, str) else names[amount]
            yield ears.cue(name, place, _FAINTEST_FIGHT)


def _of_baby(before: Scene, scene: Scene, ears: _Ears) -> Iterator[Cue]:
    """It wails once a second in a cry, and whimpers when it is carried on with little calm."""
    cry_ticks, calm = int(scene["cry_ticks"]), int(scene["calm_percent"])
    if cry_ticks:
        wails_left, ticks_over = divmod(cry_ticks + 4, TICKS_PER_SECOND)  # after the yelp
        if not ticks_over:
            yield ears.cue(f"cry_{wails_left % 3}", _baby_place(scene), _FAINTEST_NEWS)
    elif calm <= _FUSS_CALM:
        sound, period = ("fret", 20) if calm <= _FRET_CALM else ("fuss", 40)
        if int(scene["tick"]) % period == 0 and _baby_place(scene) != _baby_place(before):
            yield ears.cue(sound, _baby_place(scene), _FAINTEST_NEWS)


def _baby_place(scene: Scene) -> Place:
    carried = scene["player_place"] @ (scene["player_item"] == Item.BABY)
    place: Place = (carried + scene["item_place"][:, Item.BABY]).tolist()  # one of them is zero
    return place


def _of_robots(before: Scene, scene: Scene, ears: _Ears) -> Iterator[Cue]:
    """The nearest working robots' steps and hums, and a doused one's first try to light."""
    tick, modes = int(scene["tick"]), scene["robot_mode"].tolist()
    places, near = scene["robot_place"].T.tolist(), []
    for robot, mode in enumerate(modes):
        if mode == Mode.REIGNITING and before["robot_mode"][robot] != mode:
            yield ears.cue("sputter", places[robot], _FAINTEST_FIGHT)
        elif mode <= Mode.ATTACKING and (distance := ears.distance(places[robot])) < _STEP_REACH:
            near.append((distance, robot))
    for _, robot in sorted(near)[:_ROBOTS_HEARD]:
        kind = int(scene["robot_kind"][robot])
        period, sounds = _GAITS[kind]
        step, ticks_over = divmod(tick + 3 * robot, period)  # no two march in time
        if not ticks_over and (
            kind == Kind.SHOCK or places[robot] != before["robot_place"][:, robot].tolist()
        ):
            yield ears.cue(sounds[step % len(sounds)], places[robot], 0, _STEP_REACH)
