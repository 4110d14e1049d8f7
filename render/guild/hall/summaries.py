"""What a hero is told between two floors, and at the end of a run."""

from ....sim.guild import hub, quests
from ....sim.guild.codes import BAG_SLOTS
from ....sim.guild.profile import Haul, Profile, Run, Things
from ...art import Art
from ...colours import ACCENT, BAD, GOOD
from ...courses import Ending
from ...text import clock
from ..art import icon
from . import words

_MOST_PICTURES = 5


def crossroads(profile: Profile, run: Run) -> Ending:
    """Before the floor of `run`."""
    dungeon, kind = quests.DUNGEONS[run.dungeon], quests.dweller(run)
    lines = [
        f"Next: {kind.dwelling}, floor {run.floor + 1} of {len(dungeon.floors)}",
        f"At stake: {_valued(profile, profile.bag)}",
        f"Your bag has {BAG_SLOTS - hub.slots_of(profile.bag)} of {BAG_SLOTS} slots free.",
        f"To win: {words.reward(dungeon)}",
        "Go home, and the trophies are safe.",
    ]
    return Ending("Floor Cleared!", GOOD, lines, None, _picture(profile.bag))


def homecoming(after: Profile, run: Run, haul: Haul) -> Ending:
    """`after` is the profile once the floor of `run` is settled."""
    dungeon, kind = quests.DUNGEONS[run.dungeon], quests.dweller(run)
    tally = f"{kind.dwelling}: {sum(haul.kills)} slain in {clock(haul.seconds)}"
    brought = f"You bring {_valued(after, after.bag)}."
    if haul.outcome == "won":
        lines = [dungeon.name, f"Reward: {words.reward(dungeon)}", brought, tally]
        return Ending("Dungeon Cleared!", ACCENT, lines, None, _picture(after.bag))
    if haul.outcome != "died":
        lines = ["You are home safe.", brought, tally]
        return Ending("Retreated", ACCENT, lines, None, _picture(after.bag))
    fallen, lines = words.trophies_in(haul.bag), ["You had no trophies to lose."]
    if fallen:
        lines = [
            f"You dropped {words.trophy_count(fallen)}.",
            f"They lie in the {kind.dwelling}.",
            f"Go back for them: {words.worth(after, fallen):,} gold awaits.",
        ]
    lines += ["Your gear and gold are safe.", tally]
    return Ending("You Fell", BAD, lines, None, _picture(fallen))


def cut_short(run: Run, after: Profile) -> Ending:
    lines = [
        f"The {quests.dweller(run).dwelling} has changed.",
        "Your saved run no longer fits its map or rules.",
        "You are home, with all that you carried.",
        f"You bring {_valued(after, after.bag)}.",
    ]
    return Ending("Run Ended", ACCENT, lines, None, _picture(after.bag))


def _valued(profile: Profile, things: Things) -> str:
    gold = words.worth(profile, things)
    return f"{words.trophy_count(things)}, worth {gold:,} gold" if gold else "no trophies"


def _picture(things: Things) -> Art | None:
    """The dearest trophies, in a row."""
    items = sorted(map(hub.item_of, words.trophies_in(things)), key=lambda item: -item.price)
    arts = [*map(icon, items[:_MOST_PICTURES])]
    shapes = (
        art.placed(2 * column + 1 - len(arts), 0, scale=0.9 / art.reach)
        for column, art in enumerate(arts)
    )
    return Art("".join(shapes), 1, len(arts)) if arts else None
