"""The shipped levels; reading, checking, writing and generating levels; campaigns."""

from .campaigns import Campaign, Stage, is_campaign, load_all, load_campaign, load_stages
from .files import (
    LevelSpec,
    from_document,
    load,
    load_each,
    of_replay,
    parse,
    readers,
    shipped,
    shipped_campaigns,
)
from .generation import SEEDS, endless, generate, generated, generators, ladders
from .problems import LevelError, Problem
from .theming import add_theme, check_theme, load_theme, new_theme, themes
from .writing import save, to_text

__all__ = [
    "SEEDS",
    "Campaign",
    "LevelError",
    "LevelSpec",
    "Problem",
    "Stage",
    "add_theme",
    "check_theme",
    "endless",
    "from_document",
    "generate",
    "generated",
    "generators",
    "is_campaign",
    "ladders",
    "load",
    "load_all",
    "load_campaign",
    "load_each",
    "load_stages",
    "load_theme",
    "new_theme",
    "of_replay",
    "parse",
    "readers",
    "save",
    "shipped",
    "shipped_campaigns",
    "themes",
    "to_text",
]
