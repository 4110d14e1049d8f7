"""What the studio can lay over a replay."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from ...sim.guild import Mode
from ...sim.guild.codes import TILE_PIXELS
from ..colours import ACCENT, GOOD, INK
from . import palette
from .moment import Enemy, Moment
from .stage import Stage

NAMES = MAP, WALLS, TRIGGERS, STATES = "Map", "Walls", "Triggers", "States"


def draw(stage: Stage, moment: Moment, enemies: Sequence[Enemy]) -> None:
    dwelling, wanted = moment.dwelling, stage.view.overlays
    if WALLS in wanted:
        _draw_walls(stage, moment)
    if TRIGGERS in wanted:
        colours = [GOOD if entered else ACCENT for entered in moment.scene["rooms_entered"]]
        colours += [palette.PORTAL] * len(dwelling.exits)
        for box, colour in zip((*dwelling.rooms, *dwelling.exits), colours, strict=True):
            pygame.draw.rect(stage.canvas, colour, stage.frame.rect(box), 2)
    if STATES in wanted:
        for enemy in enemies:
            words = f"{Mode.names()[enemy.mode].replace('_', ' ')} {enemy.health}"
            stage.label(words, enemy.place + Vector2(0, enemy.radius + 10), 14, INK)
    if MAP in wanted:
        stage.ring(moment.hero, 9 / stage.scale, INK, 2 / stage.scale)


def _draw_walls(stage: Stage, moment: Moment) -> None:
    """The edges between wall and floor, as the rules have them."""
    level, seen = moment.dwelling.level, stage.frame.seen.inflate(64, 64)
    walls = level.walls if moment["door_open"] else level.walls | level.door
    for edges, start, way in (
        (walls[:, 1:] != walls[:, :-1], (1, 0), (0, TILE_PIXELS)),
        (walls[1:] != walls[:-1], (0, 1), (TILE_PIXELS, 0)),
    ):
        for y, x in zip(*(own.tolist() for own in edges.nonzero()), strict=True):
            if seen.collidepoint(corner := (Vector2(x, y) + start) * TILE_PIXELS):
                stage.line([corner, corner + way], palette.LOST)
