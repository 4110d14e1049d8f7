"""The stealth game's painter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

import numpy as np
import pygame

from ...sim import Events, Replay, Scene
from ...sim.events import NO_EVENTS
from ...sim.geometry import TICKS_PER_SECOND, move_of
from ...sim.stealth import Event
from ..colours import ACCENT, BAD, GOOD, MUTED, WHITE
from ..framing import Frame
from ..keyboard import Steer
from ..painter import Caption, Cue, Hint, Mark, Painter
from . import (
    acting,
    atmosphere,
    blows,
    effects,
    guide,
    hints,
    hud,
    jolts,
    overlays,
    palette,
    robots,
    seat_view,
    shots,
    sounds,
    team,
    text_view,
    threats,
    wayfinding,
)
from .following import MEMORY_TICKS, Following
from .moment import Moment, between, who_moves
from .overlays import CONES, ROUTES, STATES, Tracks, WayOut
from .viewport import Viewport

_LAYOUT = ("walls", "tile_size", "start", "exit")  # the arrays that a viewport is built from


class StealthPainter(Painter):
    title = "Tabula Rasa"
    tagline = "Carry the baby past the robots. Keep it calm, and keep to the dark."
    cover = guide.COVER
    tips = guide.TIPS
    seat_colours = palette.PLAYERS
    lead_does = "carries the baby"
    sounds = sounds.SOUNDS
    overlays = overlays.NAMES
    loss_reasons: ClassVar[Mapping[str, str]] = {
        "baby_found": "Baby was found!",
        "holder_down": "Baby holder down!",
        "all_down": "Everybody is down!",
    }
    marks: ClassVar[Mapping[int, Mark]] = {
        Event.SPOTTED: Mark("Spotted", MUTED),
        Event.SWAPPED: Mark("Swap", ACCENT),
        Event.DISABLED: Mark("Robot beaten", palette.ITEMS[2]),
        Event.DESTROYED: Mark("Robot beaten", palette.ITEMS[2]),
        Event.HURT: Mark("Hurt", (255, 140, 60)),
        Event.CRIED: Mark("Cry", WHITE),
        Event.REVIVED: Mark("Revived", (110, 160, 255)),
        Event.DOWNED: Mark("Down", (214, 110, 255)),
        Event.LOST: Mark("Lost", BAD),
        Event.WON: Mark("Won", GOOD),
    }

    def __init__(self) -> None:
        self._before: Scene = {}
        self._scene: Scene = {}
        self._events = NO_EVENTS  # that led up to the scene
        self._effects: list[effects.Effect] = []
        self._following = Following()
        self._replay: Replay | None = None
        self._stage: Viewport | None = None  # this and the next two are made when first needed
        self._way_out: WayOut | None = None
        self._tracks: Tracks | None = None
        self._seat_stages = seat_view.Stages()

    @classmethod
    def as_text(cls, scene: Scene) -> str:
        return text_view.describe(scene)

    def action(self, steer: Steer) -> int:
        return int(move_of(np.array(steer)))

    def foresee(self, replay: Replay) -> None:
        self._replay, self._tracks = replay, None

    def see(self, scene: Scene, events: Events) -> None:
        last, tick = self._scene, int(scene["tick"])
        is_same_level = _agree(scene, last, _LAYOUT)
        if not is_same_level:
            self._stage = self._way_out = None
        if is_same_level and _follows(scene, last):
            events = events.where(events.tick > last["tick"])
            self._before = last if tick == last["tick"] + 1 else scene
            unseen = int(last["tick"]) + 1
        else:
            self._before, self._effects, self._following, unseen = scene, [], Following(), 0
        for passed in (*self._skipped(unseen, tick), scene):
            self._following.see(passed)
        self._scene, self._events = scene, events
        self._effects = [
            effect
            for effect in (*self._effects, *effects.effects_of(events.where(events.tick <= tick)))
            if effect.age((tick - 1) / TICKS_PER_SECOND) < effects.LONGEST_SECONDS
        ]

    def paint(self, canvas: pygame.Surface, caption: Caption | None, blend: float = 1) -> None:
        if not canvas.get_rect():
            return
        view, stage = self.view, self._stage or Viewport(self._scene)
        self._stage = stage
        moving = who_moves(self._before, self._scene, blend)
        moment = between(self._before, self._scene, blend)
        acting.enliven(moment, moving, self._effects, stage.sight, view)
        top = hud.draw(canvas, moment, caption) if caption else 0
        area = canvas.subsurface(0, top, canvas.width, canvas.height - top)
        if not view.follows:
            frame = Frame.whole(area.size, stage.extent, stage.tile)
            stage.begin(area, frame, frame.scale)
            self._draw(stage, moment)
            return
        camera = self._following.camera(stage, area.size, view.people)
        frame = camera.frame(blend)
        if view.shakes:
            frame = jolts.shaken(frame, moment, self._effects, view.people)
        stage.begin(area, frame, camera.closest)
        self._draw(stage, moment)
        if view.flashes:
            jolts.flash(area, moment, self._effects, view.people)
        wayfinding.draw(stage, moment)

    def cues(self) -> Sequence[Cue]:
        return sounds.cues(self._before, self._scene, self._events, self.view.people)

    def hints(self) -> Sequence[Hint]:
        return hints.hints(between(self._scene, self._scene, 1), self.view.people)

    def paint_seats(self, scene: Scene, canvases: Mapping[int, pygame.Surface]) -> None:
        stage = self._seat_stages.get(scene, next(iter(canvases.values())).width)
        seat_view.paint(stage, between(scene, scene, 1), canvases)

    def _draw(self, stage: Viewport, moment: Moment) -> None:
        """The layers, from the floor up."""
        atmosphere.light(stage, moment)
        stage.settle(self.view)
        atmosphere.draw_ground(stage, moment)
        effects.draw(stage, moment, self._effects, blows.ON_THE_FLOOR + shots.ON_THE_FLOOR)
        threats.draw_ground(stage, moment)
        if ROUTES in self.view.overlays:
            self._draw_routes(stage, moment)
        if CONES in self.view.overlays:
            overlays.draw_cones(stage, moment)
        team.draw_ground(stage, moment)
        robots.draw(stage, moment)
        robots.draw_attacks(stage, moment)
        threats.draw(stage, moment)
        team.draw(stage, moment)
        atmosphere.draw(stage, moment)
        effects.draw(stage, moment, self._effects, shots.IN_THE_AIR + blows.IN_THE_AIR)
        team.draw_gauges(stage, moment)
        if STATES in self.view.overlays:
            overlays.draw_states(stage, moment)

    def _draw_routes(self, stage: Viewport, moment: Moment) -> None:
        self._way_out = self._way_out or WayOut(stage, moment.exit)
        self._way_out.draw(moment.baby)
        if self._replay:
            self._tracks = self._tracks or Tracks(self._replay)
            self._tracks.draw(stage, moment)

    def _skipped(self, since: int, tick: int) -> Iterator[Scene]:
        """The scenes that a jump in a replay leaves out, for the camera to come by."""
        if (replay := self._replay) and tick <= replay.last_tick:
            first = max(since, tick - MEMORY_TICKS, replay.first_tick)
            yield from map(replay.scene, range(first, tick))


def _agree(scene: Scene, last: Scene, names: Sequence[str]) -> bool:
    return bool(last) and all(np.array_equal(scene[name], last[name]) for name in names)


def _follows(scene: Scene, last: Scene) -> bool:
    """Whether `scene` can be the same game as `last`, on the same level, and no earlier."""
    return (
        int(scene["tick"]) >= int(last["tick"])
        and scene["player_hearts"].shape == last["player_hearts"].shape
        and _agree(scene, last, ["robot_kind"])
    )
