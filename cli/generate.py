"""`tabula-rasa generate`."""

from pathlib import Path
from typing import Annotated

import typer

from . import theme_option
from .output import progress, say


def generate(
    context: typer.Context,
    seed: Annotated[
        int,
        typer.Option(
            metavar="S", min=0, help="The first seed. Those of the test set begin at 1000000."
        ),
    ] = 0,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, help="Levels, from seeds in a row.")
    ] = 1,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="TILES", help="One number, or 24x16. By default 20, 20x15 or, in Guild, 100."
        ),
    ] = None,
    loops: Annotated[
        int | None, typer.Option(metavar="N", help="The most walls to open. By default, by size.")
    ] = None,
    robots: Annotated[
        int | None, typer.Option(metavar="N", help="For a team of four. By default, by size.")
    ] = None,
    gates: Annotated[
        int | None, typer.Option(metavar="N", help="Of an escape room. By default, by size.")
    ] = None,
    theme_id: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Make escape rooms of that theme, or of --theme's."),
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(metavar="ENEMY", help="Make Guild dwellings of that kind, such as ogre."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose generator. By default, stealth.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="A new file, or a folder. Without it, the level is printed."
        ),
    ] = None,
) -> None:
    """Make valid levels from seeds."""
    from .. import levels
    from ..levels.files import JSON_GAME, JSON_SUFFIX, MAP_GAME, MAP_SUFFIX, SUFFIX
    from ..sim import UserError

    theme_id = theme_id or theme_option.given(context)
    given: dict[str, object] = {"size": size and _sides(size), "loops": loops, "robots": robots}
    given |= {"gates": gates, "theme": theme_id, "kind": kind}
    implied = JSON_GAME if theme_id or gates is not None else "stealth"
    game = (game or (implied if kind is None else MAP_GAME)).strip().lower()
    namings = {JSON_GAME: ("room", JSON_SUFFIX), MAP_GAME: ("dwelling", MAP_SUFFIX)}
    stem, suffix = namings.get(game, ("maze", SUFFIX))
    options = {name: value for name, value in given.items() if value is not None}
    seeds = range(seed, seed + count)
    is_one_file = out is None or (bool(out.suffix) and not out.is_dir())
    if is_one_file and count > 1:
        raise typer.BadParameter(f"{count} levels need a folder.", param_hint="--out")
    if out is None:
        print(levels.to_text(levels.generate(seed, game, **options)), end="")
        return
    paths = [out] if is_one_file else [out / f"{stem}-{number}{suffix}" for number in seeds]
    for path in filter(Path.exists, paths):
        raise UserError(f"{path}: already exists; remove it, or choose another --out")
    with progress("Generating") as on_progress:
        for done, (number, path) in enumerate(zip(seeds, paths, strict=True), start=1):
            levels.save(levels.generate(number, game, **options), path)
            on_progress(done, count)
    say(f"Wrote {paths[0]}" if count == 1 else f"Wrote {count} levels to {out}")


def _sides(size: str) -> int | list[int]:
    try:
        sides = [int(side) for side in size.lower().split("x")]
    except ValueError:
        raise typer.BadParameter("give a size such as 20 or 24x16.", param_hint="--size") from None
    return sides[0] if len(sides) == 1 else sides
