"""What several of the guild's screens say of ranks, trophies and rewards."""

from dataclasses import replace

from ....sim.guild import hub
from ....sim.guild.profile import Profile, Things
from ....sim.guild.quests import Dungeon
from ....sim.guild.tables import GUILD
from ...text import counted


def rank_name(tier: int) -> str:
    return str(GUILD["ranks"][tier - 1])


def rank_needed(tier: int) -> str:
    return f"{rank_name(tier)} rank: {GUILD['reputation'][tier - 1]:,} reputation"


def reward(dungeon: Dungeon) -> str:
    return f"{dungeon.gold:,} gold and {dungeon.reputation:,} reputation"


def trophies_in(things: Things) -> dict[str, int]:
    return {name: count for name, count in things.items() if hub.item_of(name).kind}


def trophy_count(things: Things) -> str:
    return counted(sum(trophies_in(things).values()), "trophy").replace("phys", "phies")


def worth(profile: Profile, things: Things) -> int:
    """The gold that the trader would now pay for the trophies among some things."""
    return hub.sell_trophies(replace(profile, bag=things, run=None)).gold - profile.gold
