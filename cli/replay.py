"""`tabula-rasa replay`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import data_dir, files_in
from .output import complain, progress, say
from .play import bot_choices
from .recordings import recording_in


def replay(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="One replay; to verify, any number or folders."),
    ],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play its actions again and compare; no window.")
    ] = False,
    video: Annotated[
        Path | None, typer.Option(metavar="OUT.mp4", help="Write an MP4 or a GIF; no window.")
    ] = None,
    size: Annotated[
        int, typer.Option(metavar="PIXELS", min=64, max=2048, help="Of the video.")
    ] = 480,
    speed: Annotated[float, typer.Option(metavar="X", min=0.1, max=16, help="Of the video.")] = 1,
    lights: Annotated[bool, typer.Option("--lights", help="Light the video's whole map.")] = False,
    follow: Annotated[
        bool, typer.Option("--follow", help="Keep the video close to the team.")
    ] = False,
    overlay: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Draw one over the video, such as cones; repeatable."),
    ] = None,
) -> int:
    """Watch a recorded game, verify it, or turn it into a video."""
    from .. import sim
    from ..sim.replay_format import SUFFIX

    if video is not None and video.suffix.lower() not in (".gif", ".mp4"):
        raise typer.BadParameter(f"{video} must end in .gif or .mp4.", param_hint="--video")
    paths = files_in(files, SUFFIX)
    is_shown = video is not None or not verify
    if is_shown and len(paths) > 1:
        raise typer.BadParameter(
            f"{len(paths)} replays can be verified, but only one shown; name it."
        )
    if verify and not all([_verifies(path) for path in paths]):  # noqa: C419  (every one is tried)
        return 1
    if is_shown:
        from .. import render

        recording = sim.Replay(paths[0])
        if video is None:
            choices = bot_choices(recording.game)
            with recording_in(None) as folder:
                render.watch(recording, bot_choices=choices, record_dir=folder, data_dir=data_dir())
        else:
            view = render.View(follows=follow, is_lit=lights, overlays={*(overlay or ())})
            with progress("Drawing") as on_progress:
                render.write_video(
                    recording, video, size=size, speed=speed, view=view, on_progress=on_progress
                )
            say(f"Wrote {video}")
    return 0


def _verifies(path: str) -> bool:
    from .. import levels, sim

    try:
        recording = sim.Replay(path)
        recording.verify(levels.of_replay(recording))
    except sim.UserError as error:
        complain(str(error))
        return False
    say(
        f"{path}: verified; {recording.summary}, "
        f"{recording.game} rules version {recording.rules_version}"
    )
    return True
