"""Pictures of an evaluation, of a training run and of a level's maps."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ..agents.progress import Progress
from ..sim import UserError
from ..sim.files import atomic_write
from .report.digest import heat
from .report.study import Study
from .scores import Evaluation, Score

KINDS = ("png", "svg", "pdf")
PANELS_IN_A_ROW = 3
_LONGEST_TITLE = 44  # characters


def cross_play(evaluation: Evaluation) -> Figure:
    """One matrix for each policy, on one scale."""
    scores = evaluation.scores
    across = min(len(scores), PANELS_IN_A_ROW)
    down, partners = -(-len(scores) // across), len(scores[0].matrix)
    size = 5 * across + 1, (1.7 + 0.55 * partners) * down + 0.4
    figure = Figure(size, layout="constrained")
    panels = figure.subplots(down, across, squeeze=False).ravel()
    for axes in panels[len(scores) :]:
        axes.set_axis_off()
    for axes, score in zip(panels, scores, strict=False):
        _draw_matrix(axes, score)
    figure.colorbar(panels[0].images[0], ax=panels, format=PercentFormatter(1), label="Games won")
    figure.suptitle(f"Games won, with 95% intervals, on {len(evaluation.levels)} levels")
    return figure


def learning_curve(log: Sequence[Progress]) -> Figure:
    """The recent win rates of a run's policy, without those of its other seeds."""
    figure = Figure((8, 4.5), layout="constrained")
    axes = figure.subplots()
    own = [progress for progress in log if progress.is_of_policy]
    minutes = [progress.seconds / 60 for progress in own]
    for label in dict.fromkeys(label for progress in own for label in progress.win_rates):
        rates = np.array([progress.win_rates.get(label) for progress in own], float)
        axes.plot(minutes, rates, label=label, linewidth=1.2)
    axes.set(xlabel="Minutes of training", ylabel="Training games won", ylim=(-0.02, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    if axes.lines:
        for text in figure.legend(loc="outside right upper", frameon=False).get_texts():
            text.set_parse_math(False)
    return figure


def maps(study: Study) -> Figure:
    """A row for each level: the maps of its reference team."""
    rows = [(chapter, heat(chapter, chapter.reference.whole)) for chapter in study.chapters]
    if not (rows := [row for row in rows if row[1]]):
        raise UserError("the reports of this game have no maps")
    across = max(len(own) for _, own in rows)
    figure = Figure((3.2 * across, 3 * len(rows)), layout="constrained")
    for panels, (chapter, own) in zip(
        figure.subplots(len(rows), across, squeeze=False), rows, strict=True
    ):
        plan = chapter.lens.floor_plan(chapter.level)
        assert plan is not None
        for axes, (name, counts) in zip(panels, own.items(), strict=False):
            shown = np.ma.array(counts, mask=plan.walls & (counts == 0))
            axes.imshow(shown, cmap="Reds", norm=PowerNorm(0.5, 0, max(counts.max(), 1)))
            axes.set(facecolor="#4a5065", xticks=[], yticks=[], title=chapter.lens.maps[name])
            for mark in plan.marks:
                axes.text(*mark.tile, mark.text, ha="center", va="center", weight="bold")
        panels[0].set_ylabel(chapter.level.name, parse_math=False)
    return figure


def kind_of(path: str | PathLike[str]) -> str:
    kind = Path(path).suffix[1:].lower()
    if kind not in KINDS:
        raise UserError(f"{path}: a plot's file name ends in .png, .svg or .pdf")
    return kind


def save(figure: Figure, path: str | PathLike[str]) -> None:
    with atomic_write(Path(path).expanduser()) as file:
        figure.savefig(file, format=kind_of(path), dpi=120)


def _draw_matrix(axes: Axes, score: Score) -> None:
    rows = [[cell.figure() for cell in row.values()] for row in score.matrix.values()]
    rates = np.array([[won.value for won in row] for row in rows] or [[None]], float)
    axes.imshow(rates, cmap="YlGnBu", vmin=0, vmax=1, aspect="auto")
    for y, row in enumerate(rows):
        for x, won in enumerate(row):
            if won.value is not None and won.interval:
                ink, (low, high) = "white" if won.value > 0.55 else "black", won.interval
                axes.text(x, y, f"{won.value:.1%}", color=ink, ha="center", va="bottom", size=11)
                span = f"{low * 100:.0f}\N{EN DASH}{high:.0%}"
                axes.text(x, y + 0.08, span, color=ink, ha="center", va="top", size=8)
    axes.set_xticks(range(len(score.columns)), [f"{role},\n{n}" for role, n in score.columns])
    axes.set_yticks(range(len(rows)), list(score.matrix))
    axes.set(xlabel="The policy's part in the team", ylabel="Partner")
    axes.tick_params(length=0)
    name = score.policy
    name = name if len(name) <= _LONGEST_TITLE else "…" + name[1 - _LONGEST_TITLE :]
    alone = score.alone.figure().value
    axes.set_title(
        name if alone is None else f"{name}\nin every seat: {alone:.1%}", parse_math=False
    )
