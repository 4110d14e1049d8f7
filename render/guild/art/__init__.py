"""Guild's pictures: monsters, the hero, items and the cover. Each is read on first use."""

from ...art import Art
from .cover import cover
from .figures import hero, monster
from .icons import icon

__all__ = ["COVER", "hero", "icon", "monster"]

COVER: Art


def __getattr__(name: str) -> Art:
    if name != "COVER":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return cover()
