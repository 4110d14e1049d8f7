"""A folder imports only those before it, and the core only NumPy and the standard library."""

import ast
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["sim", "levels", "render", "envs", "agents", "playtest", "cli"]


def imports_of(folder):
    """The project's folders, and the other packages, that a folder's files import."""
    ours, others = set(), set()
    for path in (ROOT / folder).rglob("*.py"):
        if not (path.parent / "__init__.py").exists():
            continue  # a theme's hooks are written as a user's are
        depth = len(path.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module, level = getattr(node, "module", None), getattr(node, "level", 0)
                names = [module] if module else [alias.name for alias in node.names]
                if level in (0, depth):
                    (ours if level else others).update(name.partition(".")[0] for name in names)
    return ours, others


@pytest.mark.parametrize("folder", LAYERS)
def test_a_folder_imports_only_those_before_it(folder):
    ours, others = imports_of(folder)
    assert ours <= set(LAYERS[: LAYERS.index(folder)])
    assert "tabula_rasa" not in others


def test_the_core_needs_only_numpy():
    assert imports_of("sim")[1] - sys.stdlib_module_names == {"numpy"}


def test_every_package_is_declared_for_the_wheel():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"][
        "packages"
    ]
    inits = [path for folder in LAYERS for path in (ROOT / folder).rglob("__init__.py")]
    assert sorted(declared) == sorted(
        ".".join(["tabula_rasa", *p.parent.relative_to(ROOT).parts]) for p in inits
    )


def test_the_extras_bring_only_one_pygame():
    assert metadata.packages_distributions()["pygame"] == ["pygame-ce"]


def test_the_other_pygame_is_named_as_the_cause(tmp_path):
    (tmp_path / "pygame.py").touch()
    script = "from tabula_rasa import cli; raise SystemExit(cli.main(['play']))"
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "needs pygame-ce" in done.stderr
