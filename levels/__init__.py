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
from .generation import SEEDS, endless, generate, generated, generators, ladders
from .problems import LevelError, Problem
from .writing import save, to_text

__all__ = [
    "SEEDS",
    "Campaign",
    "LevelError",
    "LevelSpec",
    "Problem",
    "Stage",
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
    "load_stages",
    "of_replay",
    "parse",
    "readers",
    "save",
    "shipped",
    "shipped_campaigns",
    "to_text",
]
