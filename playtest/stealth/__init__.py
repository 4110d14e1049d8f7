"""The stealth game's exam: its partners, its measures and its drills."""

from dataclasses import replace

from ...agents.stealth import AVERAGE, EXPERT, NOVICE, GoodPlayer, Habits, Rush, Skill
from ...sim import Bot
from ...sim.geometry import TICKS_PER_SECOND
from ..exam import Drill, Exam, Measure
from .conduct import watch_conduct
from .drills import drill_revive, drill_swap

_MINUTE = 60 * TICKS_PER_SECOND

# Each is an object of its own, so that it stays a stranger to a policy of the same name.
PARTNERS: dict[str, Bot] = {
    "expert": replace(EXPERT),
    "average": replace(AVERAGE),
    "novice": replace(NOVICE),
    "clumsy": GoodPlayer("clumsy", Skill(reaction=10, precision=0.5, attention=0.15)),
    "keeper": GoodPlayer("keeper", replace(AVERAGE.skill, habits=Habits(heeds_swaps=False))),
    "rush": Rush(),
}

EXAM = Exam(
    version=1,
    partners=PARTNERS,
    roles=("holder", "escort"),
    referee=watch_conduct,
    measures={
        "blocking": Measure("Blocking, s a game", "blocking", scale=1 / TICKS_PER_SECOND),
        "unwanted_swaps": Measure("Unwanted swaps a game", "unwanted_swaps"),
        "baby_taken": Measure("Baby taken", "baby_taken", "partner_held", is_share=True),
        "revives": Measure("Partners revived", "revives", "partners_downed", is_share=True),
        "turns_back": Measure("Turns back a minute", "turns_back", "ticks_standing", _MINUTE),
    },
    drills={
        "hand_over": Drill("The holder walks up: swap in 4 s", PARTNERS["average"], 0, drill_swap),
        "swap": Drill("An escort walks up: swap in 4 s", PARTNERS["average"], 1, drill_swap),
        "revive": Drill("An escort goes down: revived", PARTNERS["average"], 1, drill_revive),
    },
)
