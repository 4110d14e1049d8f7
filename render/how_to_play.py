"""The page of a game's tips."""

from pygame import FRect

from .colours import ACCENT, NIGHT
from .form import Form
from .page import Page
from .painter import Painter
from .shell import Action
from .widgets import Button, Control


class HowToPlay(Form):
    size = (880, 740)

    def __init__(self, painter: type[Painter], *, back: Action) -> None:
        super().__init__("Back", escape=back)
        self._tips = painter.tips
        self._back = Button("Back", FRect(320, 664, 240, 56), back)

    def controls(self) -> list[Control]:
        return [self._back]

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("How to Play", (440, 48), 60)
        for number, tip in enumerate(self._tips):
            row, column = divmod(number, 2)
            box = FRect(14 + 431 * column, 90 + 141 * row, 421, 131)
            page.panel(box)
            page.art(tip.picture, (box.left + 58, box.centery), 50 / tip.picture.reach)
            page.text(tip.heading, (box.left + 116, box.top + 23), 27, ACCENT, anchor="midleft")
            page.paragraph(tip.words, FRect(box.left + 116, box.top + 38, 297, 88), 23)
