"""The least that the viewer needs of a game, for Thin Ice."""

import pygame

from support.thin_ice import GAME, Action
from tabula_rasa import render

WATER, ICE, SKATER = (10, 30, 70), (200, 230, 250), (220, 40, 40)
ACTIONS = {(0, -1): Action.UP, (1, 0): Action.RIGHT, (0, 1): Action.DOWN, (-1, 0): Action.LEFT}


class ThinIcePainter(render.Painter):
    title = "Thin Ice"

    def action(self, steer):
        return ACTIONS.get(steer)

    def see(self, scene, events):
        self.scene = scene

    def paint(self, canvas, caption, blend=1):
        ice = self.scene["ice"]
        cell = min(canvas.width / ice.shape[1], canvas.height / ice.shape[0])
        canvas.fill(WATER)
        for y, x in zip(*ice.nonzero(), strict=True):
            canvas.fill(ICE, (x * cell, y * cell, cell - 1, cell - 1))
        pygame.draw.circle(canvas, SKATER, ((self.scene["skater"] + 0.5) * cell).tolist(), cell / 3)


render.painters.register(GAME.name, ThinIcePainter)
