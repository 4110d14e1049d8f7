"""The notebooks run, at a small size."""

import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"


def outputs_of(name, sizes, folder):
    """`sizes` overrules the notebook's first code cell."""
    notebook = nbformat.read(FOLDER / name, 4)
    first, *cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    first.source += f"\n{sizes}"
    settings = os.environ | {"OMP_NUM_THREADS": "1", "TMPDIR": str(folder)}
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute(env=settings)
    return [kind for cell in cells for output in cell.outputs for kind in output.get("data", ())]


def test_one_trains_plots_and_shows_a_game(tmp_path):
    level = 'format = 1\ngame = "stealth"\nname = "Hall"\ntime_limit = 8\nmap = "S....E"'
    (tmp_path / "hall.toml").write_text(level)
    sizes = 'MINUTES, GAMES, EPISODES, LEVELS = 0.05, 64, 2, ["hall.toml"]'
    shown = outputs_of("train-a-teammate.ipynb", sizes, tmp_path)
    assert [kind for kind in shown if "image" in kind] == ["image/png", "image/png", "image/gif"]


def test_one_playtests_tunes_and_shows_the_maps(tmp_path):
    sizes = 'PLAYERS, EPISODES, TEAM, CHECK_EPISODES, STYLES = [1], 20, "rush", 100, False'
    shown = outputs_of("tune-a-level.ipynb", sizes, tmp_path)
    assert [kind for kind in shown if "plain" not in kind] == [
        "text/html",
        "image/png",
        "image/png",
    ]
    assert "[difficulty.tuned]" in next(tmp_path.glob("*/tuned.toml")).read_text()


def test_one_shows_plots_takes_over_and_exports_a_replay(tmp_path):
    level = 'format = 1\ngame = "stealth"\nname = "Den"\ntime_limit = 1\nmap = "S...E"\n'
    (tmp_path / "den.toml").write_text(f"{level}[spawns]\nspider = [[1, 0]]")
    sizes = 'LEVEL, OTHER_TEAMS, SIZE = "den.toml", ["rush"], 64'
    shown = outputs_of("watch-a-replay.ipynb", sizes, tmp_path)
    assert [kind for kind in shown if "plain" not in kind] == [
        "text/html",
        "image/png",
        "text/html",
    ]
    assert {path.suffix for path in tmp_path.glob("*/game.*")} == {".replay", ".mp4", ".gif"}


def test_one_proves_explores_and_plays_an_escape_room(tmp_path):
    shown = outputs_of("prove-a-room.ipynb", "EPISODES, SIZE = 4, 64", tmp_path)
    assert [kind for kind in shown if "plain" not in kind] == ["text/html", "image/png"]


def test_one_playtests_a_dwelling_and_settles_a_floor(tmp_path):
    sizes = "EPISODES, WORKERS, TUNES, SECONDS = 2, 1, False, 8"  # the tuner has tests of its own
    shown = outputs_of("balance-a-dwelling.ipynb", sizes, tmp_path)
    assert [kind for kind in shown if "plain" not in kind] == ["image/png"]
