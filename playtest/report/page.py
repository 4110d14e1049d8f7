"""The report's page. It needs nothing from outside itself."""

import base64
import html
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2
import numpy as np

from ...sim.arrays import Bools, Floats, Ints
from ..tally import Tally
from . import data, digest
from .chapters import Chapter, Series
from .findings import gain, percent, teams_of

if TYPE_CHECKING:
    from .study import Study

SHADES = 8  # of a map
CHART = 560, 170  # the plot's own width and height
FEWEST_GOING_ON = 0.03  # the chart ends where fewer games are left; the rest is noise


@dataclass(frozen=True)
class Panel:
    """Some games that the reader can pick to look into."""

    group: Series
    title: str
    tally: Tally
    is_chosen: bool


def render(study: "Study") -> str:
    helpers = {
        function.__name__.lstrip("_"): function
        for function in (_panels, _shades, _chart, gain, teams_of, data.film_name)
    }
    return fill("page.html", study=study, digest=digest, **helpers)


def fill(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "base64": _base64, "outline": _outline}
    environment.filters["file_name"] = lambda path: Path(path).name  # the page may be passed on
    version = metadata.version("tabula-rasa")
    return environment.get_template(template).render(kind=data.KIND, version=version, **values)


def framed(study: "Study") -> str:
    """For a notebook, whose own styles it must leave alone."""
    style = "width:100%;height:900px;border:0"
    return f'<iframe style="{style}" srcdoc="{html.escape(render(study))}"></iframe>'


def _panels(chapter: Chapter) -> Iterator[Panel]:
    for series in chapter.series:
        is_reference, has_several = series is chapter.reference, len(series.results) > 1
        name = series.name + " (recorded)" * (series.kind == "recorded")
        if has_several:
            yield Panel(series, f"{name}, all team sizes", series.whole, is_reference)
        for result in series.results:
            title = f"{name}, {teams_of([result])}"
            yield Panel(series, title, result, is_reference and not has_several)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _outline(tiles: Bools) -> str:
    """An SVG path that fills them, a run of tiles at a time."""
    edges = np.diff(np.pad(tiles, ((0, 0), (1, 1))).astype(np.int8))
    (rows, starts), ends = (edges > 0).nonzero(), (edges < 0).nonzero()[1]
    return "".join(f"M{x} {y}H{end}v1H{x}z" for y, x, end in zip(rows, starts, ends, strict=True))


def _shades(counts: Ints) -> Iterator[tuple[float, str]]:
    """Opacities and paths. They go by the root of the count, so that the rare still shows."""
    shade = np.ceil(np.sqrt(counts / max(counts.max(), 1)) * SHADES)
    for step in np.unique(shade[shade > 0]).tolist():
        yield step / SHADES, _outline(shade == step)


def _chart(tally: Tally) -> dict[str, object]:
    shares = digest.timeline(tally)
    (width, height), going_on = CHART, shares["going_on"]
    seconds = max(int(np.count_nonzero(going_on >= FEWEST_GOING_ON)), 1)

    def line(values: Floats) -> str:
        every = -(-len(values) // width)
        points = [*enumerate(values.tolist())][::every]
        return " ".join(f"{x * width / seconds:.0f},{(1 - y) * height:.0f}" for x, y in points)

    steps = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14400)
    step = next((step for step in steps if seconds <= 8 * step), seconds)
    return {
        "width": width,
        "height": height,
        "going_on": line(going_on[: seconds + 1]),
        "lost": line(shares["lost"][: seconds + 1]),
        "in_danger": line(shares["in_danger"][:seconds]) if tally.ledger.total("glances") else "",
        "ticks": [(second, second * width / seconds) for second in range(0, seconds + 1, step)],
    }
