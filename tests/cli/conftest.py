import sys
from pathlib import Path

import pytest

from support.designs import HALL
from tabula_rasa import cli, render


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder with a level in it. Gives status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    Path("hall.toml").write_text(HALL)
    return lambda line: (cli.main(line.split()), *capsys.readouterr())


@pytest.fixture
def opened(monkeypatch):
    """What `play` asks of the viewer."""
    asked = {}
    monkeypatch.setattr(
        render, "play", lambda levels, **options: asked.update(options, levels=levels)
    )
    return asked
