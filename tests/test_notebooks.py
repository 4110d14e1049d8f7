"""The notebook runs, at a small size."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "train-a-teammate.ipynb"


def test_the_notebook_trains_plots_and_shows_a_game(tmp_path, monkeypatch):
    level = 'format = 1\ngame = "stealth"\nname = "Hall"\ntime_limit = 8\nmap = "S....E"'
    (tmp_path / "hall.toml").write_text(level)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    notebook = nbformat.read(NOTEBOOK, 4)
    sizes, *cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    sizes.source += '\nMINUTES, GAMES, EPISODES, LEVELS = 0.05, 64, 2, ["hall.toml"]'
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [kind for cell in cells for output in cell.outputs for kind in output.get("data", ())]
    assert [kind for kind in shown if "image" in kind] == ["image/png", "image/png", "image/gif"]
