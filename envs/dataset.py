"""Replays as a Minari dataset: one episode for each seat, with every one of its actions."""

import json
import re
import shutil
import warnings
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from typing import Any

import minari
import numpy as np
from gymnasium.spaces import Discrete
from minari.data_collector import EpisodeBuffer
from minari.storage.datasets_root_dir import get_dataset_path

from .. import levels
from ..sim import Outcome, Replay, UserError, batch, games
from ..sim.arrays import Ints
from ..sim.errors import whole_number
from ..sim.events import NO_EVENTS
from .observers import Observer, observer_for
from .rewards import NAMES, Reward

_ID = re.compile(r"(\w[\w-]+/)*\w[\w-]*-v\d+", re.ASCII)


def export(
    replays: Sequence[str | PathLike[str]],
    dataset_id: str,
    *,
    observation: str = "vector",
    reward: str = "shaped",
    action_repeat: int = 1,
    only: str | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> minari.MinariDataset:
    """Verify each replay and write its seats' episodes, or those of the controller `only`.

    A failure leaves no dataset behind. Ctrl-C leaves one of the replays that were finished.
    """
    if not _ID.fullmatch(dataset_id):
        raise UserError(f"{dataset_id!r} is no dataset id; write one like tabula-rasa/humans-v0")
    folder = get_dataset_path(dataset_id)
    if folder.exists():
        raise UserError(
            f"the dataset {dataset_id} is already in {folder}; choose another name or version"
        )
    if reward not in NAMES:
        raise UserError(f"a dataset's reward is {' or '.join(NAMES)}, not {reward!r}")
    whole_number("action_repeat", action_repeat, 1)
    if not replays:
        raise UserError("there are no replays to export")

    game = games[Replay(replays[0]).game]
    observer = observer_for(game, observation)
    about = (
        f"{game.name}: {observation} observations, {reward} rewards, {action_repeat} ticks a step"
    )
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings(
                "ignore", ".*(is set to None|env_spec is None)"
            )  # author, and such
            dataset: minari.MinariDataset = minari.create_dataset_from_buffers(
                dataset_id,
                [],
                observation_space=observer.space,
                action_space=Discrete(game.action_count),
                description=f"{about}, rules version {game.rules_version}",
                jpeg_encoding=False,
            )
        for done, path in enumerate(replays, start=1):
            replay = Replay(path)
            if replay.game != game.name:
                raise UserError(
                    f"{path}: is a game of {replay.game}, and the first is of {game.name}"
                )
            dataset.update_dataset_from_buffer(
                list(_episodes(replay, observer, reward, action_repeat, only))
            )
            if on_progress:
                on_progress(done, len(replays))
        if not dataset.total_episodes:
            raise UserError(f"no seat in these replays was played{f' by {only}' if only else ''}")
    except Exception:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return dataset


def _episodes(
    replay: Replay, observer: Observer, reward: str, action_repeat: int, only: str | None
) -> Iterator[EpisodeBuffer]:
    played_by = [
        list(dict.fromkeys(names)) for names in zip(*replay.controllers.values(), strict=True)
    ]
    seats = [seat for seat, names in enumerate(played_by) if only is None or names == [only]]
    ticks = replay.actions.shape[1]
    if not (seats and ticks):
        return
    team_actions = _by_step(replay, action_repeat)
    game, (world, every_moment) = games[replay.game], replay.rerun(levels.of_replay(replay))
    moments = batch.take(every_moment, [*range(0, ticks, action_repeat), ticks])
    steps = moments.games - 1
    before, after = batch.take(moments, range(steps)), batch.take(moments, range(1, steps + 1))
    has_ended = after.outcome != Outcome.PLAYING
    terminations = has_ended & (after.outcome != Outcome.OUT_OF_TIME)
    padded = np.zeros((steps + 1, game.seats), np.int64)
    padded[:steps, : len(played_by)] = team_actions.T

    for seat in seats:
        watcher = np.full((1, steps + 1), seat)
        pay = Reward(game, world, reward, len(played_by)).pay(
            before, after, NO_EVENTS, watcher[:, 1:]
        )
        arrays: dict[str, Any] = {
            "observations": observer(world, moments, watcher)[:, 0],
            "actions": padded[:steps, seat],
            "rewards": pay[:, 0],
            "terminations": terminations,
            "truncations": (np.arange(steps) == steps - 1) & ~terminations,
        }
        options = {
            "replay": replay.path.name,
            "level": json.dumps(replay.level),
            "players": len(played_by),
            "difficulty": replay.setup.difficulty,
            "rules": json.dumps(replay.setup.rules),
            "seat": seat,
            "controller": ", ".join(played_by[seat]),
        }
        infos = {"tick": moments.tick, "team_actions": padded}
        yield EpisodeBuffer(seed=replay.seed, options=options, infos=infos, **arrays)


def _by_step(replay: Replay, action_repeat: int) -> Ints:
    """(players, steps). Refuses a step length at which anyone's action would be lost."""
    actions = replay.actions[:, ::action_repeat]
    differs = actions.repeat(action_repeat, axis=1)[:, : replay.actions.shape[1]] != replay.actions
    if differs.any():
        tick, seat = np.argwhere(differs.T)[0]
        raise UserError(
            f"{replay.path}: seat {seat} changes its action within a step of {action_repeat} "
            f"ticks, at tick {replay.first_tick + tick + 1}; export with an action repeat of 1"
        )
    return actions
