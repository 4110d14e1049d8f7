"""A training run's log: one line of JSON for each update."""

import json
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path

from ..sim.files import read_text

LOG = "progress.jsonl"
IMITATION, PPO = "imitation", "PPO"


@dataclass(frozen=True)
class Progress:
    stage: str  # "other seed N", IMITATION or PPO
    steps: int  # decisions learnt from, the other seeds' included
    seconds: float
    share_done: float
    env_share: float  # of the time so far, spent on games, partners, observations and rewards
    win_rates: dict[str, float | None]  # of the latest games, by level; None before the first

    @property
    def is_of_policy(self) -> bool:
        return self.stage in (IMITATION, PPO)

    def to_line(self) -> str:
        return json.dumps(asdict(self)) + "\n"


def read_progress(folder: str | PathLike[str]) -> list[Progress]:
    """The learning curve of a run, finished or not."""
    lines = read_text(Path(folder).expanduser() / LOG).split("\n")[:-1]
    return [Progress(**json.loads(line)) for line in lines]
