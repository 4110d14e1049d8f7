"""Imports pygame without its banner, and without a trace in the environment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from ..sim import UserError


@contextmanager
def settings(**defaults: str) -> Iterator[None]:
    """Set environment variables for a moment. The user's own values come first."""
    added = {name: value for name, value in defaults.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


# On import, pygame sets the window class for good unless it has a value.
with settings(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEO_X11_WMCLASS="tabula-rasa"):
    _pygame = import_module("pygame")

if not getattr(_pygame, "IS_CE", False):  # the two packages overwrite each other's files
    raise UserError(
        "the viewer needs pygame-ce, and pygame has replaced it; "
        "run pip uninstall pygame pygame-ce, and then pip install pygame-ce"
    )
