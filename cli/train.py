"""`tabula-rasa train`."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import bot_list, level_files
from .output import INTERRUPTED, complain, plain, say

if TYPE_CHECKING:
    from ..agents.progress import Progress

RUNS = Path("runs")
LINE_SECONDS = 30  # between the lines of progress in a file or a pipe
MOST_RATES = 10  # that are shown


def train(
    levels: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LEVEL]...",
            help="Shipped names, files or folders. By default, all shipped and 400 generated.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new folder for the run. By default, one in `runs`."),
    ] = None,
    settings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A TOML file of settings. The options overrule it."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", min=0, help="By default, 0.")] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after so many decisions.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Stop after so much time.")
    ] = None,
    partners: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="`self` for self-play alone, or any of scripted, checkpoints, seeds, bots' names "
            "and policy files. By default, the first three.",
        ),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Go on from that run's last checkpoint.")
    ] = None,
) -> int:
    """Train a teammate. With no options, this makes the shipped one."""
    from ..sim import UserError

    if resume and (out or settings):
        raise typer.BadParameter(
            "a run goes on in its own folder, with the settings.toml there.", param_hint="--resume"
        )
    if not all(map(find_spec, ("stable_baselines3", "tensorboard"))):
        raise UserError("training needs the `train` extra: pip install -e '.[train]'")
    from ..agents import training
    from ..agents.policy import Policy
    from ..playtest import plots
    from ..sim import games

    given: dict[str, Any] = {
        "levels": level_files(levels) if levels else None,
        "seed": seed,
        "partners": None if partners is None else bot_list(partners, "--partners"),
    }
    changes = {name: value for name, value in given.items() if value is not None}
    if steps is not None or minutes is not None:
        changes |= {"steps": steps, "minutes": minutes}
    with _folder(resume or out) as folder, _display(folder) as show:
        if resume:
            outcome = training.resume(folder, show, **changes)
        else:
            chosen = training.Settings.load(settings) if settings else training.Settings()
            outcome = training.train(folder, chosen.replace(**changes), show)
    plots.save(plots.learning_curve(training.read_progress(folder)), folder / "curve.png")
    if outcome.progress:
        say(_line(outcome.progress))
    if outcome.was_interrupted:
        complain(f"Interrupted. To go on: tabula-rasa train --resume {shlex.quote(str(folder))}")
        return INTERRUPTED
    path = shlex.quote(str(outcome.policy_path))
    say(f"The policy is {outcome.policy_path}")
    policy = Policy.load(outcome.policy_path)
    if games[policy.game].seats > 1:
        say(f"  Play beside it:  tabula-rasa play --players 4 --bots {path}")
        say(f"  Score it:        tabula-rasa evaluate {path} trained")
    else:
        level = shlex.quote(policy.settings["levels"][0])
        say(f"  Watch it:  tabula-rasa play {level} --players 1 --bots {path}")
        say(f"  Score it:  tabula-rasa playtest {level} --bots {path}")
    return 0


@contextmanager
def _folder(chosen: Path | None) -> Iterator[Path]:
    """Without a choice, a new one. It is made at once, so that the next run takes another."""
    if chosen:
        yield chosen
        return
    for number in count(1):
        folder = RUNS / str(number)
        try:
            folder.mkdir(parents=True)
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise typer.BadParameter(
                f"cannot make {folder}: {error.strerror}.", param_hint="--out"
            ) from error
    try:
        yield folder
    finally:
        with suppress(OSError):
            folder.rmdir()  # if the run never began


@contextmanager
def _display(folder: Path) -> Iterator[Callable[["Progress"], None]]:
    """Bars on standard error if that is a terminal, and otherwise a line now and then."""
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table

    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    printed_at = -float(LINE_SECONDS)

    def show(progress: "Progress") -> None:
        nonlocal printed_at
        if console.is_terminal:
            bars = Table.grid(padding=(0, 2))
            shares = {"Done": progress.share_done, **_rates(progress, "Won: ")}
            for label, share in shares.items():
                bar = ProgressBar(
                    1, share, 30, complete_style="cyan" if label == "Done" else "green"
                )
                bars.add_row(plain(label), bar, f"{share:4.0%}")
            live.update(Group(plain(f"{folder}: {_status(progress)}"), bars), refresh=True)
        elif progress.seconds - printed_at >= LINE_SECONDS:
            printed_at = progress.seconds
            complain(_line(progress))

    start = plain(f"{folder}: getting the levels ready")
    with Live(start, console=console, transient=True, auto_refresh=False) as live:
        live.refresh()
        yield show


def _rates(progress: "Progress", prefix: str = "") -> dict[str, float]:
    rates = [(prefix + name, rate) for name, rate in progress.win_rates.items() if rate is not None]
    return dict(rates[-MOST_RATES:])


def _status(progress: "Progress") -> str:
    minutes, seconds = divmod(round(progress.seconds), 60)
    return (
        f"{progress.stage}, {progress.steps / 1e6:.1f} M steps in {minutes}:{seconds:02}, "
        f"{progress.env_share:.0%} of it in the environment"
    )


def _line(progress: "Progress") -> str:
    rates = ", ".join(f"{name} {rate:.0%}" for name, rate in _rates(progress).items())
    return f"{progress.share_done:.0%} done: {_status(progress)}" + f". Won: {rates}" * bool(rates)
