"""The column beside the map: the verdict or the problems, the trial, and the property forms."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...levels import Problem
from ...levels.problems import MAX_DESCRIBED
from ...levels.verdicts import Showing, Verdict
from .. import text
from ..colours import ACCENT, BAD, EDGE, GOOD, INK, MUTED, NIGHT, mix
from .canvas import Canvas, heat, hottest
from .fields import Note, Press, Row, Rows
from .forms import ROW, draw_rows
from .kit import Cell
from .review import Review
from .ui import TEXT, Ui
from .work import Work

WIDTH = 330
SELECTED = "Selected"
_CARD, _TABS = 172, 32  # heights
_PROOF_SHARE = 0.36  # of the panel's height, for a card that lists what a proof found


class Panel:
    def __init__(
        self, work: Work, review: Review, canvas: Canvas, watch: Callable[[Showing], None]
    ) -> None:
        self._work, self._review, self._canvas, self._watch = work, review, canvas, watch
        self._tab: str | None = None
        self._seen: Cell | None = None  # the selection that the designer has turned away from

    def draw(self, ui: Ui, box: FRect) -> None:
        box, review = box.inflate(-24, 0), self._review
        rows = [*review.trial_rows(), *review.bot_rows()]
        card_height = box.height * _PROOF_SHARE if review.is_by_proof else _CARD
        forms_top = box.top + card_height + 12 + ROW * len(rows)
        rows = [*review.trial_rows()] if self._work.problems else rows  # they need the room
        trial = FRect(box.left, forms_top - 4 - ROW * len(rows), box.width, ROW * len(rows))
        card = FRect(box.topleft, (box.width, trial.top - 8 - box.top))
        ui.page.panel(card, NIGHT, BAD if self._work.problems else None)
        inner = card.inflate(-22, -14)
        if self._work.problems:
            self._draw_problems(ui, inner)
        elif self._review.failure:
            again = Row("", [Press("Try again", self._review.retry)])
            draw_rows(ui, "failure", [Note(self._review.failure, BAD), again], inner)
        elif review.is_by_proof:
            self._draw_proof(ui, inner)
        else:
            self._draw_verdict(ui, inner)
        draw_rows(ui, "trial", rows, trial)
        self._draw_forms(ui, FRect(box.left, forms_top, box.width, box.bottom - forms_top))

    def _draw_verdict(self, ui: Ui, box: FRect) -> None:
        page, review = ui.page, self._review
        verdict = review.verdict or Verdict("", lines=["Starting…"], is_rough=True)
        ink = INK if verdict.is_final else MUTED if verdict.is_rough else mix(MUTED, INK, 0.6)
        size = 60 if len(verdict.headline) < 6 else 44
        headline, right = (box.left, box.top + 24), box.right
        page.text(verdict.headline, headline, size, ink, anchor="midleft", width=box.width * 0.56)
        page.text(verdict.aside, (right, box.top + 13), 21, MUTED, anchor="midright")
        if review.before:
            was = f"was {review.before.headline}"
            page.text(was, (right, box.top + 33), 21, ACCENT, anchor="midright", width=120)
        bar = FRect(box.left, box.top + 52, box.width, 8)
        page.panel(bar, EDGE, radius=2)
        page.panel(FRect(bar.topleft, (bar.width * verdict.good, 8)), GOOD, radius=2)
        lost = bar.width * verdict.bad
        page.panel(FRect(bar.right - lost, bar.top, lost, 8), BAD, radius=2)
        for number, line in enumerate(verdict.lines):
            place, colour = (box.left, bar.bottom + 17 + 22 * number), MUTED if number else INK
            page.text(line, place, TEXT, colour, anchor="midleft", width=box.width)
        if counts := review.counts:
            self._draw_legend(ui, FRect(box.left, box.bottom - 26, box.width, 24), counts)

    def _draw_proof(self, ui: Ui, box: FRect) -> None:
        verdict = self._review.verdict or Verdict("Starting…", is_rough=True)
        ink = GOOD if verdict.good else BAD if verdict.bad else MUTED if verdict.is_rough else INK
        ui.page.text(verdict.headline, (box.left, box.top + 20), 40, ink, anchor="midleft")
        ui.page.text(verdict.aside, (box.right, box.top + 22), 24, INK, anchor="midright")
        watch = self._watch
        buttons = [
            Row("", [Press(own.words, partial(watch, own), "See it in the replay studio (F6)")])
            for own in verdict.showings
            if not own.cell
        ]
        spots = [
            Note(own.words, ACCENT, partial(watch, own), "Click to watch it happen")
            for own in verdict.showings
            if own.cell
        ]
        rows: Rows = [*buttons, *map(Note, verdict.lines), *spots]
        draw_rows(ui, "proof", rows, FRect(box.left, box.top + 44, box.width, box.height - 44))

    def _draw_legend(self, ui: Ui, box: FRect, counts: dict[Cell, int]) -> None:
        words = f"{self._review.map_title} on a tile: 1 to {hottest(counts):,}"
        ui.page.text(words, box.midleft, TEXT, MUTED, anchor="midleft", width=box.width - 64)
        for step in range(5):
            swatch = FRect(box.right - 60 + 12 * step, box.centery - 6, 12, 12)
            ui.page.panel(swatch, heat(step / 4), radius=0)

    def _draw_problems(self, ui: Ui, box: FRect) -> None:
        problems = self._work.problems
        heading = text.counted(len(problems), "problem")
        ui.page.text(heading, (box.left, box.top + 13), 30, BAD, anchor="midleft")
        rows = [row for problem in problems[:MAX_DESCRIBED] for row in self._rows_of(problem)]
        draw_rows(ui, "problems", rows, FRect(box.left, box.top + 28, box.width, box.height - 28))

    def _rows_of(self, problem: Problem) -> Rows:
        work, cell = self._work, problem.cell
        show = partial(self._show, cell) if cell and self._canvas.holds(cell) else None
        note = Note(f"{'.'.join(problem.key)}: {problem.message}", INK, show, "Click to find it")
        if edit := work.kit.removal(work.document, problem):
            return [note, Row("", [Press("Remove it", partial(work.change, "removing", edit))])]
        return [note]

    def _show(self, cell: Cell) -> None:
        self._work.selected = cell
        self._canvas.reveal(cell)

    def _draw_forms(self, ui: Ui, box: FRect) -> None:
        work = self._work
        forms = dict(work.kit.forms(work))
        shown = self._tab if self._tab in forms else next(iter(forms))
        if work.selected != self._seen:  # so that coming back to it shows it again
            self._seen = None
        if work.selected and (properties := work.kit.properties(work, work.selected)):
            forms[SELECTED] = properties
            shown = shown if work.selected == self._seen else SELECTED
        pitch = box.width / len(forms)
        ui.page.panel(FRect(box.left, box.top + _TABS - 1, box.width, 1), EDGE, radius=0)
        for number, title in enumerate(forms):
            tab = FRect(box.left + pitch * number, box.top, pitch, _TABS)
            is_hot = ui.spot(tab, partial(self._choose, title))
            ink = ACCENT if title == shown else INK if is_hot else MUTED
            ui.page.text(title, tab.center, 23, ink, width=pitch - 2)
            if title == shown:
                ui.page.panel(FRect(tab.left, tab.bottom - 3, pitch, 3), ACCENT, radius=0)
        top = box.top + _TABS + 8
        draw_rows(ui, shown, forms[shown], FRect(box.left, top, box.width, box.bottom - top))

    def _choose(self, title: str) -> None:
        if title == SELECTED:
            self._seen = None
        else:
            self._tab, self._seen = title, self._work.selected
