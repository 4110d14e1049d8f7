"""The shipped levels; reading, checking, writing and generating levels; campaigns."""

from .campaigns import Campaign, Stage, is_campaign, load_all, load_campaign, load_stages
from .files import (
    LevelSpec,
    from_document,
    load,
    of_replay,
    parse,
    readers,
    shipped,
    shipped_campaigns,
)
from .generation import SEEDS, generate, generated, generators
from .problems import LevelError, Problem
from .writing import save, to_text

__all__ = [
    "SEEDS",
    "Campaign",
    "LevelError",
    "LevelSpec",
    "Problem",
    "Stage",
    "from_document",
    "generate",
    "generated",
    "generators",
    "is_campaign",
    "load",
    "load_all",
    "load_campaign",
    "load_stages",
    "of_replay",
    "parse",
    "readers",
    "save",
    "shipped",
    "shipped_campaigns",
    "to_text",
]
