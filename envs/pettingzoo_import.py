"""Imports PettingZoo, and undoes its choice of an audio driver, which mutes pygame on Linux."""

import os

_DRIVER = "SDL_AUDIODRIVER"
_chosen = os.environ.get(_DRIVER)

import pettingzoo  # noqa: E402

os.environ.pop(_DRIVER, None)
if _chosen is not None:
    os.environ[_DRIVER] = _chosen

__all__ = ["pettingzoo"]
