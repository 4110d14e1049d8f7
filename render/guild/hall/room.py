"""The hall's floor, walls and light, which never change."""

from random import Random

import pygame
from pygame import FRect

from ...colours import Colour, dim
from ...page import Page
from ...soft_light import glow
from . import furniture, plan
from .look import SOOT

_PLANK: Colour = (158, 110, 66)
_STONE: Colour = (138, 124, 112)
_BEAM: Colour = (84, 54, 32)
_RUG: Colour = (140, 36, 46)
_BRAID: Colour = (226, 178, 88)
_DUSK: Colour = (150, 136, 138)  # the light far from any fire
_FIRE: Colour = (104, 84, 40)
_WALL_TOP = 64


def picture(size: tuple[int, int]) -> pygame.Surface:
    canvas = pygame.Surface(size, depth=32)
    canvas.fill(SOOT)
    page, floor = Page.fitted(canvas, plan.SIZE), FRect(plan.FLOOR)
    wall = FRect(floor.left, _WALL_TOP, floor.width, floor.top - _WALL_TOP)
    whole = FRect(0, _WALL_TOP, plan.SIZE[0], floor.bottom + floor.left - _WALL_TOP)
    _courses(page, whole, dim(_STONE, 0.62), 48, 32)
    _courses(page, wall, _STONE, 52, 128 / 6)
    _courses(page, floor, _PLANK, 150, 544 / 24)
    for depth in (6, 14, 24):  # the wall's shadow
        shade = page.rect(FRect(floor.topleft, (floor.width, depth)))
        canvas.fill((218, 212, 212), shade, pygame.BLEND_MULT)
    for top in (wall.top, wall.bottom - 12):
        page.panel(FRect(wall.left, top, wall.width, 12), _BEAM, dim(_BEAM, 0.5), 0)
    _carpet(page)
    for art, place in plan.ON_THE_WALL:
        page.art(art, place)
    _light(page, whole)
    return canvas


def _courses(page: Page, box: FRect, colour: Colour, length: float, height: float) -> None:
    """Staggered rows of stones or planks."""
    chance = Random(length)
    page.canvas.set_clip(page.rect(box))
    page.canvas.fill(dim(colour, 0.58))
    for row in range(round(box.height / height)):
        x = box.left - chance.uniform(0, length)
        while x < box.right:
            own = FRect(x, box.top + row * height, length * chance.uniform(0.8, 1.3), height)
            page.panel(own.inflate(-1.6, -1.6), dim(colour, chance.uniform(0.84, 1)), radius=2)
            x = own.right
    page.canvas.set_clip(None)


def _carpet(page: Page) -> None:
    for rug in FRect(400, 250, 96, 486), FRect(328, 384, 240, 176):
        page.panel(rug, _RUG, dim(_RUG, 0.5), 4)
        page.panel(rug.inflate(-14, -14), _RUG, _BRAID, 2)
    page.panel(FRect(350, 406, 196, 132), dim(_RUG, 0.78), None, 40)
    page.art(furniture.CREST, (448, 470), 2.1, opacity=0.85)
    page.panel(FRect(384, 734, 128, 34), dim(_BEAM, 0.6), None, 0)
    for left in (392, 449):  # the doors
        page.panel(FRect(left, 738, 55, 28), _PLANK, _BEAM, 2)


def _light(page: Page, room: FRect) -> None:
    light = pygame.Surface(page.canvas.size, depth=32)
    light.fill((255, 255, 255))
    light.fill(_DUSK, page.rect(room))
    fires = [((448, 220), 330), ((66, 130), 130), ((830, 130), 130), ((726, 660), 130)]
    fires += [(brazier.base.center, 170) for brazier in plan.BRAZIERS]
    fires += [(station.spot, 150) for station in plan.STATIONS]
    for place, radius in fires:
        pool = glow("pool", radius * page.scale, _FIRE)
        light.blit(pool, pool.get_rect(center=page.to_pixels(place)), None, pygame.BLEND_ADD)
    page.canvas.blit(light, special_flags=pygame.BLEND_MULT)
