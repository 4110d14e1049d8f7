"""The minimap, and the pointers that lead to what is left to do."""

import math
from itertools import compress
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Vector2

from ...sim.guild import Mode
from ...sim.guild.codes import TILE_PIXELS
from ..colours import EDGE, NIGHT, WHITE, Colour
from ..page import Page
from . import palette
from .dwelling import Dwelling
from .moment import Moment
from .routes import Cell, Floor, Route, cell_of, middle_of
from .stage import Stage

LAST_FEW = 8  # enemies, from which on they are marked
_SIGHT = 12  # tiles to each side that the hero reveals
_POINTS_BEYOND = 200  # pixels; what is nearer needs no pointer
_LOOK_AHEAD = 5  # tiles along the route
_FLOOR, _DOOR = (112, 112, 132), palette.DANGER


class Lead(NamedTuple):
    places: list[Vector2]
    colour: Colour


def leads(moment: Moment) -> list[Lead]:
    """The last few enemies, or the boss, or the exit; and any lost trophies."""
    dwelling, found = moment.dwelling, []
    if moment["exit_open"]:
        found.append(Lead([dwelling.exit], palette.PORTAL))
    elif not moment["left"]:
        found.append(Lead([moment.place_of(dwelling.boss)], palette.GOLD))
    elif moment["left"] <= LAST_FEW:
        living = (moment.scene["enemy_mode"] > Mode.SEALED).nonzero()[0].tolist()
        found.append(Lead([*map(moment.place_of, living)], palette.DANGER))
    if lost := [loot.place for loot in moment.loot if loot.is_lost]:
        found.append(Lead(lost[:1], palette.LOST))
    return found


class Wayfinder:
    """It remembers where the hero has been, in one game."""

    def __init__(self, dwelling: Dwelling, *, knows_all: bool) -> None:
        self._dwelling = dwelling
        self._is_known = np.full(dwelling.level.walls.shape, knows_all)
        self._tiles = dwelling.floors[1].bounds  # the part of the map that is shown
        self._visited: set[Cell] = set()
        self._rooms: set[int] = set()
        self._picture: tuple[object, pygame.Surface] | None = None  # and what it was drawn for
        self._routes: dict[Colour, Route] = {}

    def see(self, moment: Moment) -> None:
        if not self._visited:
            self._retrace(moment)
        self._visit(cell_of(moment.hero))
        for room in {*moment.scene["rooms_entered"].nonzero()[0].tolist()} - self._rooms:
            self._rooms.add(room)
            self._reveal(self._dwelling.rooms[room])

    def draw_pointers(self, stage: Stage, moment: Moment) -> None:
        """Each points along the route, and not through walls."""
        hero = moment.hero
        for places, colour in leads(moment):
            if min(map(hero.distance_to, places)) < _POINTS_BEYOND:
                continue
            goals, route = {*map(cell_of, places)}, self._routes.get(colour)
            if not (route and route.floor is moment.floor and route.goals == goals):
                route = self._routes[colour] = Route(moment.floor, goals)
            if (onward := route.ahead(cell_of(hero), _LOOK_AHEAD)) != cell_of(hero):
                way = (middle_of(onward) - hero).normalize()
                middle, wing = hero + way * (78 + 4 * math.sin(6 * moment.time)), way.rotate(90)
                dart = [13 * way, 10 * wing - 8 * way, -3 * way, -10 * wing - 8 * way]
                stage.polygon([middle + 1.3 * point for point in dart], NIGHT)
                stage.polygon([middle + point for point in dart], colour)

    def draw_map(self, page: Page, box: FRect, moment: Moment) -> None:
        page.panel(box, NIGHT, EDGE)
        shown = FRect([side * TILE_PIXELS for side in self._tiles])
        area = page.rect(shown.fit(box.inflate(-14, -14)))
        key = area.size, moment["door_open"]
        if not self._picture or self._picture[0] != key:
            self._picture = key, self._drawn(area.size, is_shut=not moment["door_open"])
        page.canvas.blit(self._picture[1], area)

        def dot(place: Vector2, radius: float, colour: Colour) -> None:
            centre = area.topleft + (place - shown.topleft) * area.width / shown.width
            pygame.draw.circle(page.canvas, NIGHT, centre, (radius + 1) * page.scale)
            pygame.draw.circle(page.canvas, colour, centre, radius * page.scale)

        for places, colour in leads(moment):
            for place in places:
                dot(place, 3.6 + 0.7 * math.sin(6 * moment.time), colour)
        dot(moment.hero, 3, WHITE)

    def _retrace(self, moment: Moment) -> None:
        """A resumed game holds no trail, so the shortest ways between its rooms stand in."""
        level, rooms = self._dwelling.level, self._dwelling.rooms
        is_entered, walls = moment.scene["rooms_entered"].astype(bool), level.walls.copy()
        for room in compress(rooms, ~is_entered):
            walls[_tiles_of(room.inflate(-TILE_PIXELS, -TILE_PIXELS))] = True
        start = cell_of(Vector2(level.start))
        back = Route(Floor(walls, start), [start])
        middles = [moment.floor.nearest(Vector2(own.center)) for own in compress(rooms, is_entered)]
        for place in (moment.hero, *middles):
            cell = cell_of(place)
            while cell not in self._visited:
                self._visit(cell)
                cell = back.ahead(cell, _LOOK_AHEAD)

    def _visit(self, cell: Cell) -> None:
        if cell not in self._visited:
            self._visited.add(cell)
            self._reveal(FRect(middle_of(cell), (0, 0)).inflate([2 * _SIGHT * TILE_PIXELS] * 2))

    def _reveal(self, box: FRect) -> None:
        if not (part := self._is_known[_tiles_of(box)]).all():
            part[:], self._picture = True, None

    def _drawn(self, size: tuple[int, int], *, is_shut: bool) -> pygame.Surface:
        level = self._dwelling.level
        shades = self._is_known * (~level.walls * (1 + level.door * is_shut))
        tiles = pygame.Surface(shades.shape[::-1], depth=32)
        colours = np.array([tiles.map_rgb(own) for own in (NIGHT, _FLOOR, _DOOR)], np.uint32)
        pygame.surfarray.blit_array(tiles, colours[shades.T])
        return pygame.transform.smoothscale(tiles.subsurface(self._tiles), size)


def _tiles_of(box: FRect) -> tuple[slice, slice]:
    """The rows and columns that it touches."""
    left, top, right, bottom = (
        max(int(side // TILE_PIXELS), 0) for side in (*box.topleft, *box.bottomright)
    )
    return slice(top, bottom + 1), slice(left, right + 1)
