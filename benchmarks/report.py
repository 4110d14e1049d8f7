"""The speed benchmark's tables and plot."""

from dataclasses import dataclass
from pathlib import Path

from subjects import SUBJECTS

RATIOS = [
    ("vector", "smax"),
    ("generated", "vector"),
    ("sb3", "vector"),
    ("one-tick", "archers"),
    ("three-ticks", "archers"),
    ("pixels", "archers-image"),
    ("escape", "xminigrid"),
    ("escape-gym", "obstacles"),
    ("guild", "craftax"),
    ("guild-fighting", "craftax"),
]


@dataclass(frozen=True)
class Measure:
    subject: str
    batch: int
    steps_per_second: float  # of games, whatever their number of agents
    agents: int
    observation_size: int
    start_seconds: float  # from the first import to the end of the first step
    peak_mb: float


def markdown(headings: list[str], rows: list[list[str]]) -> str:
    rule = ["---", *["--:"] * (len(headings) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, rule, *rows])


def tables(measures: list[Measure]) -> str:
    best = {m.subject: m for m in sorted(measures, key=lambda m: m.steps_per_second)}
    ratios = [
        [
            f"{SUBJECTS[one].label} against {SUBJECTS[other].label}",
            f"{best[one].steps_per_second / best[other].steps_per_second:.2f}x",
        ]
        for one, other in RATIOS
        if one in best and other in best
    ]
    figures = ["Batch", "Steps/s", "Agent-steps/s", "Start", "Memory"]
    everyone = [
        [SUBJECTS[m.subject].label, str(m.agents), f"{m.observation_size:,}", *_figures(m)]
        for m in sorted(best.values(), key=lambda m: -m.steps_per_second)
    ]
    by_batch = [_figures(m) for m in measures if m.subject == "vector"]
    parts = [
        (["Ratio, each at its best batch size", ""], ratios),
        (["Environment", "Agents", "Observation", *figures], everyone),
        (["vector_env's batch", *figures[1:]], by_batch),
    ]
    return "\n".join(markdown(headings, rows) for headings, rows in parts if rows)


def _figures(measure: Measure) -> list[str]:
    rates = measure.steps_per_second, measure.steps_per_second * measure.agents
    rounded = [f"{float(f'{rate:.3g}'):,.0f}" for rate in rates]
    return [
        f"{measure.batch:,}",
        *rounded,
        f"{measure.start_seconds:.2f} s",
        f"{measure.peak_mb:,.0f} MB",
    ]


def plot(measures: list[Measure], path: Path) -> None:
    """Ours as one line, from `parallel_env` at a batch of one, among the peers."""
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5.2), layout="constrained")
    axes = figure.subplots()
    lines = {"Tabula Rasa": [m for m in measures if m.subject in ("three-ticks", "vector")]}
    for measure in measures:
        if SUBJECTS[measure.subject].home != "ours":
            lines.setdefault(SUBJECTS[measure.subject].label, []).append(measure)
    colours = ["black", *colormaps["tab10"].colors, "navy"]
    for (label, line), colour in zip(lines.items(), colours, strict=False):
        points = sorted((m.batch, m.steps_per_second) for m in line)
        style = {"lw": 3 if colour == "black" else 1.3, "marker": "o" if len(points) > 1 else "D"}
        axes.loglog(*zip(*points, strict=True), label=label, color=colour, **style)
    axes.set(xlabel="Games in the batch", ylabel="Steps a second, one core")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper", frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100)
