"""`tabula-rasa export`."""

from typing import Annotated

import typer

from .options import files_in
from .output import INTERRUPTED, complain, progress, say


def export(
    replays: Annotated[list[str], typer.Argument(metavar="REPLAY...", help="Files or folders.")],
    dataset: Annotated[
        str, typer.Option(metavar="ID", help="The new dataset's id, such as tabula-rasa/humans-v0.")
    ],
    observation: Annotated[
        str, typer.Option(metavar="KIND", help="vector, grid or pixels.")
    ] = "vector",
    reward: Annotated[str, typer.Option(metavar="KIND", help="shaped or sparse.")] = "shaped",
    action_repeat: Annotated[
        int,
        typer.Option(metavar="TICKS", min=1, help="In a step. Refused if it would lose an action."),
    ] = 1,
    only: Annotated[
        str | None, typer.Option(metavar="WHO", help="Only the seats of `human`, or of one bot.")
    ] = None,
) -> int:
    """Turn replays into a Minari dataset, with one episode for each seat."""
    from .. import envs
    from ..sim.replay_format import SUFFIX

    paths = files_in(replays, SUFFIX)
    try:
        with progress("Exporting") as on_progress:
            written = envs.export(
                paths,
                dataset,
                observation=observation.strip().lower(),
                reward=reward.strip().lower(),
                action_repeat=action_repeat,
                only=only,
                on_progress=on_progress,
            )
    except KeyboardInterrupt:
        complain(f"Interrupted; any replays that were finished are in {dataset}.")
        return INTERRUPTED
    say(
        f"Wrote {dataset} to {written.storage.data_path.parent}: "
        f"{written.total_episodes} episodes, {written.total_steps} steps"
    )
    return 0
