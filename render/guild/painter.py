"""Guild's painter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

import pygame

from ...sim import Events, Replay, Scene
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.guild import Event
from ...sim.guild.codes import TILE_PIXELS
from ..colours import ACCENT, BAD, GOOD, MUTED
from ..framing import Frame
from ..keyboard import Steer
from ..painter import Caption, Cue, Hint, Mark, Painter, View
from . import (
    art,
    effects,
    figures,
    guide,
    missiles,
    overlays,
    palette,
    plain_views,
    scenery,
    sounds,
    threats,
)
from .cockpit import Cockpit
from .hud import MESSAGE_SECONDS, Hud
from .moment import Happening, Moment, happenings, latest
from .stage import Stage, scale_for
from .wayfinding import Wayfinder

_LONGEST_THREAT = 500  # pixels from an enemy out of view to what it may hit


class GuildPainter(Painter):
    title = "Guild"
    tagline = "Clear the monsters' dwellings, and bring their trophies home"
    cover = art.COVER
    tips = guide.TIPS
    sounds = sounds.SOUNDS
    overlays = overlays.NAMES
    uses_pointer = True
    banner_y = 0.82
    view = View(follows=True)
    loss_reasons: ClassVar = {"died": "You have fallen!", "retreated": "You retreated to the guild"}
    marks: ClassVar = {
        Event.KILLED: Mark("Kill", MUTED),
        Event.HURT: Mark("Hurt", palette.FIRE),
        Event.STUNNED: Mark("Stunned", palette.STUN),
        Event.PETRIFIED: Mark("Petrified", palette.STONE),
        Event.RETREATING: Mark("Retreat", palette.RALLY),
        Event.DOOR_OPENED: Mark("Door open", ACCENT),
        Event.ENRAGED: Mark("Boss phase", palette.LOST),
        Event.EXIT_OPENED: Mark("Boss slain", palette.PORTAL),
        Event.LOST: Mark("Lost", BAD),
        Event.WON: Mark("Won", GOOD),
    }

    def __init__(self) -> None:
        self._cockpit = Cockpit()
        self._is_live = self._is_replay = False
        self._scene: Scene = {}
        self._before: Scene = {}
        self._fresh: list[Happening] = []  # that led up to the scene
        self._news: list[Happening] = []  # that may still show
        self._scenery: scenery.Scenery | None = None  # made when first needed
        self._wayfinder: Wayfinder

    def action(self, steer: Steer) -> int | None:
        return self._cockpit.action(steer)

    def handle(self, event: pygame.Event, push: Steer) -> bool:
        return self._cockpit.handle(event, push)

    def elapse(self, seconds: float) -> bool:
        was_live, self._is_live = self._is_live, True
        return self._cockpit.bag.elapse(seconds) or not was_live

    def foresee(self, replay: Replay) -> None:
        self._is_replay = True

    def see(self, scene: Scene, events: Events) -> None:
        last, tick = self._scene, int(scene["tick"])
        is_same_game = bool(last) and last["level"] is scene["level"] and tick >= last["tick"]
        self._scene = scene
        self._before = last if is_same_game and tick == last["tick"] + 1 else scene
        moment = Moment(scene, self._before)
        if is_same_game:
            events = events.where(events.tick > last["tick"])
        else:
            self._news, self._wayfinder = [], Wayfinder(moment.dwelling, knows_all=self._is_replay)
        self._fresh = happenings(events.where(events.tick <= tick))
        earliest = (tick - 1) / TICKS_PER_SECOND - MESSAGE_SECONDS
        self._news = latest([own for own in (*self._news, *self._fresh) if own.time > earliest])
        self._wayfinder.see(moment)
        self._cockpit.see(moment, self._fresh)

    def paint(self, canvas: pygame.Surface, caption: Caption | None, blend: float = 1) -> None:
        if not canvas.get_rect():
            return
        moment, cockpit = Moment(self._scene, self._before, blend), self._cockpit
        news = [own for own in self._news if moment.time - own.time < effects.LONGEST_SECONDS]
        if cockpit.bag.is_open:  # or a jolt would stand still on the screen
            news = []
        self._draw(self._stage(canvas, moment, news), moment, news)
        if self.view.flashes:
            effects.flash(canvas, moment, news)
        if caption:
            hud = Hud(canvas, moment)
            hud.draw(caption.level_name or moment.dwelling.level.name, self._news)
            cockpit.buttons = hud.draw_buttons(cockpit.label if self._is_live else None)
            if overlays.MAP not in self.view.overlays:
                self._wayfinder.draw_map(hud.page, hud.map, moment)
            if cockpit.bag.is_open and moment.is_playing:
                cockpit.bag.draw(canvas, cockpit.label)

    def is_covered(self) -> bool:
        return self._cockpit.bag.is_open

    def cues(self) -> Sequence[Cue]:
        return sounds.cues(self._cockpit.pilot.moment, self._fresh)

    def hints(self) -> Sequence[Hint]:
        return [*guide.hints(self._cockpit.pilot.moment, self._cockpit.label)]

    def paint_seats(self, scene: Scene, canvases: Mapping[int, pygame.Surface]) -> None:
        for canvas in canvases.values():
            plain_views.paint_seat(canvas, Moment(scene))

    @classmethod
    def as_text(cls, scene: Scene) -> str:
        return plain_views.as_text(Moment(scene))

    def _stage(self, canvas: pygame.Surface, moment: Moment, news: Sequence[Happening]) -> Stage:
        """A dwelling is too large to be played whole, so only an overlay shows it so."""
        view = self.view
        if overlays.MAP in view.overlays:
            whole = Frame.whole(canvas.size, moment.dwelling.extent, TILE_PIXELS)
            return Stage(canvas, whole, replace(view, is_lit=True))
        frame = Frame.around(canvas.size, scale_for(canvas.size, view), moment.hero)
        self._cockpit.frame = frame
        return Stage(canvas, effects.shaken(frame, moment, news) if view.shakes else frame, view)

    def _draw(self, stage: Stage, moment: Moment, news: Sequence[Happening]) -> None:
        """The layers, from the floor up."""
        if not self._scenery or self._scenery.dwelling is not moment.dwelling:
            self._scenery = scenery.Scenery(moment)
        around = moment.enemies(stage.frame.seen.inflate(2 * _LONGEST_THREAT, 2 * _LONGEST_THREAT))
        seen = stage.frame.seen.inflate(200, 200)
        enemies = [enemy for enemy in around if seen.collidepoint(enemy.place)]
        self._scenery.draw(stage, moment)
        effects.draw(stage, moment, news, effects.ON_THE_FLOOR)
        threats.draw(stage, moment, around)
        missiles.draw_fires(stage, moment)
        scenery.draw_loot(stage, moment)
        self._cockpit.draw_marker(stage, moment)
        figures.draw(stage, moment, enemies, news)
        missiles.draw_shots(stage, moment)
        effects.draw(stage, moment, news, effects.IN_THE_AIR)
        if moment.is_playing:
            self._wayfinder.draw_pointers(stage, moment)
        figures.draw_signs(stage, moment, enemies)
        effects.draw(stage, moment, news, effects.WORDS)
        overlays.draw(stage, moment, enemies)
