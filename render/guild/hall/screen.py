"""The guild hall, in which the hero walks from station to station."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from .... import levels
from ....sim import Setup, UserError
from ....sim.guild import GAME, hub
from ....sim.guild.items import Item
from ....sim.guild.profile import Profile
from ....sim.guild.tables import ROSTER
from ... import text
from ...colours import ACCENT, INK
from ...commands import Command, command_of
from ...dialog import Dialog
from ...form import is_click
from ...keyboard import pressed
from ...page import Page
from ...settings_screen import open_settings
from ...shell import Action, Screen, Shell
from ...team import Team
from ..bindings import Verb
from . import look, plan, room, words
from .armory import Armory
from .bag import Bag
from .board import Board
from .career import Career
from .chest import Chest
from .counter import Counter, Visit
from .keepers import hero_of
from .ledger import Ledger
from .trader import Trader
from .walker import Walker

_ALONE = [0]  # the seats that people play
_NEAR = 84  # to a station's spot


class Hall(Screen):
    """`set_out` is told a dungeon's name. `way_out` is a label and an action."""

    def __init__(
        self,
        shell: Shell,
        career: Career,
        set_out: Callable[[str], None],
        way_out: tuple[str, Action],
    ) -> None:
        self._shell, self._career, self._way_out = shell, career, way_out
        self._walker, self._here = Walker(), partial(shell.show, self)
        self._visit = Visit(career, self._draw_room, self._here)
        self._counters: dict[str, Callable[[Visit], Counter]] = {
            plan.BOARD.name: partial(Board, set_out=set_out),
            plan.TRADER.name: Trader,
            plan.ARMORY.name: Armory,
            plan.CHEST.name: Chest,
            plan.LEDGER.name: Ledger,
        }
        self._chips = [
            look.Chip("Bag", FRect(700, 780, 92, 40), partial(self._open, Bag), "Bag"),
            look.Chip("Menu", FRect(798, 780, 90, 40), self._pause, "Menu"),
        ]
        self._errand: plan.Station | None = None  # which a click has sent the hero to
        self._pointer = Vector2(-1, -1)  # on the page
        self._room = pygame.Surface((0, 0))

    @property
    def _at_hand(self) -> plan.Station | None:
        place = self._walker.place
        return next((own for own in plan.STATIONS if place.distance_to(own.spot) < _NEAR), None)

    @property
    def _pointed_at(self) -> plan.Station | None:
        return next((own for own in plan.STATIONS if own.zone.collidepoint(self._pointer)), None)

    def handle(self, event: pygame.Event) -> None:
        command, key = command_of(event), pressed(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            page = Page.fitted(self._shell.window.canvas, plan.SIZE)
            self._pointer = page.from_pixels(event.pos)
            if is_click(event) or getattr(event, "button", None) == pygame.BUTTON_RIGHT:
                self._click()
        elif any(self._shell.controls.push(event, _ALONE)):
            return  # a walking key has no other job
        elif (command == Command.CONFIRM or key == pygame.KSCAN_E) and (near := self._at_hand):
            self._open(self._counters[near.name])
        elif Verb.of(event) == (Verb.BAG, True):
            self._open(Bag)
        elif command in (Command.BACK, Command.START):
            self._pause()

    def update(self, seconds: float) -> bool:
        controls = self._shell.controls
        steer = controls.steer(0, _ALONE)
        controls.forget_taps()
        has_changed = self._walker.walk(steer, seconds)
        if any(steer):
            self._errand = None
        elif self._errand and not self._walker.is_on_the_way:
            self._open(self._counters[self._errand.name])
        return has_changed

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_room(canvas)
        page, profile = Page.fitted(canvas, plan.SIZE), self._career.profile
        advice, advised = _advice(profile)
        for station in plan.STATIONS:
            is_lit = station in (self._at_hand, self._pointed_at)
            _sign(page, station, is_lit=is_lit, is_advised=station == advised)
        look.standing(page, profile)
        page.panel(FRect(0, 772, plan.SIZE[0], 56), look.WOOD, look.TRIM)
        has_pad = bool(self._shell.controls.gamepads.all)
        use, bag = "A" if has_pad else "Enter", Verb.BAG.label(on_pad=has_pad)
        walk = "the stick" if has_pad else self._shell.controls.keys(0).label
        keys = f"Walk with {walk}, or click where to go. {use} uses a station. {bag} opens the bag."
        if near := self._at_hand:
            advice = f"{near.name}: press {use}."
        look.write(page, advice, (16, 790), 25, ACCENT, 676)
        look.write(page, keys, (16, 813), 21, look.FADED, 676)
        for chip in self._chips:
            chip.draw(page, chip.box.collidepoint(self._pointer))

    def _draw_room(self, canvas: pygame.Surface) -> None:
        if self._room.size != canvas.size:
            self._room = room.picture(canvas.size)
        canvas.blit(self._room)
        page, walker = Page.fitted(canvas, plan.SIZE), self._walker
        hero = hero_of(self._career.profile, walker.step, faces_left=walker.faces_left)
        standing = [(piece.art, Vector2(piece.foot)) for piece in plan.PIECES]
        for art, foot in sorted(
            [*standing, (hero, walker.place + Vector2(0, 8))], key=lambda o: o[1].y
        ):
            page.art(art, foot)

    def _click(self) -> None:
        if chip := next((own for own in self._chips if own.box.collidepoint(self._pointer)), None):
            chip.press()
        else:
            self._errand = self._pointed_at
            self._walker.head_for(self._errand.spot if self._errand else self._pointer)

    def _open(self, counter: Callable[[Visit], Screen]) -> None:
        self._walker.stop()
        self._errand, self._pointer, self.menu_sound = None, Vector2(-1, -1), "choose"
        self._shell.show(counter(self._visit))

    def _pause(self) -> None:
        settings = partial(open_guild_settings, self._shell, self._pause)
        buttons = {"Resume": self._here, "Settings": settings} | dict([self._way_out])
        self._shell.show(Dialog(self, "Guild Hall", INK, [], buttons, escape=self._here))


def open_guild_settings(shell: Shell, back: Action) -> None:
    """With the first dwelling as their sample."""
    team = Team(GAME.name, [None])
    try:
        sample = team.new_match(levels.load(ROSTER[0].level_name), Setup(), 0)
    except UserError as error:
        shell.notify(str(error))
    else:
        open_settings(shell, team, sample.scene(), back=back)


def _advice(profile: Profile) -> tuple[str, plan.Station | None]:
    """What to do next, and where."""
    if words.trophies_in(profile.bag):
        return "Sell your trophies to the Trophy Trader for gold and reputation.", plan.TRADER
    if not profile.ledger.runs:
        return "Welcome, recruit! Go to the Quest Board and pick your first dungeon.", plan.BOARD
    if any(_is_better(profile, hub.item_of(name)) for name in profile.bag):
        return "There is better gear in your bag. Open it, and put that on.", None
    if any(own.price <= profile.gold and _is_better(profile, own) for own in hub.stock(profile)):
        return "You can afford better gear at the Armory.", plan.ARMORY
    if profile.lost:
        return "Your lost trophies still lie where you fell. See the Quest Board.", plan.BOARD
    return "The Quest Board has work for you.", plan.BOARD


def _is_better(profile: Profile, gear: Item) -> bool:
    worn = hub.worn_in(profile, gear.slot)
    return not worn or worn.tier < gear.tier


def _sign(page: Page, station: plan.Station, *, is_lit: bool, is_advised: bool) -> None:
    width = text.line(station.name, 25, INK, 1000).width + 26
    box = FRect(0, 0, width, 30).move_to(center=station.zone.midtop)
    edge = ACCENT if is_lit or is_advised else look.TRIM
    page.panel(box, ACCENT if is_lit else look.WOOD, edge, 7)
    page.text(station.name, box.center, 25, look.SOOT if is_lit else INK)
    if is_advised:
        page.panel(
            FRect(0, 0, 28, 28).move_to(center=(box.right + 8, box.centery)), ACCENT, look.SOOT, 14
        )
        page.text("!", (box.right + 8, box.centery + 1), 30, look.SOOT)
