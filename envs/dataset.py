"""Replays as a Minari dataset: one episode for each seat, with every one of its actions."""

import json
import os
import re
import shutil
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

import minari
import numpy as np
from gymnasium.spaces import Discrete
from minari.data_collector import EpisodeBuffer
from minari.storage.datasets_root_dir import get_dataset_path

from .. import levels
from ..sim import AnyGame, Outcome, Replay, UserError, batch, games
from ..sim.arrays import Ints
from ..sim.errors import whole_number
from ..sim.events import NO_EVENTS
from ..sim.interrupts import ctrl_c_goes_to
from .observers import Observer, observer_for
from .options import Replays
from .rewards import NAMES, Reward

_PATH_VARIABLE = "MINARI_DATASETS_PATH"
_ID = re.compile(r"(\w[\w-]+/)*\w[\w-]*-v\d+", re.ASCII)


def export(
    replays: Replays,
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
        raise UserError(
            f"{dataset_id!r} is no dataset id; write one like my-lab/people-v0, with two or more "
            "characters before any slash"
        )
    folder = get_dataset_path(dataset_id)
    if folder.exists():
        raise UserError(
            f"the dataset {dataset_id} is already in {folder}; choose another name or version"
        )
    if reward not in NAMES:
        raise UserError(f"a dataset's reward is {' or '.join(NAMES)}, not {reward!r}")
    whole_number("action_repeat", action_repeat, 1)
    paths = [replays] if isinstance(replays, str | PathLike) else list(replays)
    if not paths:
        raise UserError("there are no replays to export")

    game = games[Replay(paths[0]).game]
    observer = observer_for(game, observation)
    about = f"{observation} observations, {reward} rewards, {action_repeat} ticks a step"
    new_namespaces = [parent for parent in folder.parents if not parent.exists()]
    is_worth_keeping = False
    try:
        dataset = _empty_dataset(dataset_id, game, observer, about)
        for done, path in enumerate(paths, start=1):
            replay = Replay(path)
            if replay.game != game.name:
                raise UserError(f"{path}: is of {replay.game}, and the first is of {game.name}")
            episodes = list(_episodes(replay, observer, reward, action_repeat, only))
            with _interrupt_deferred():
                dataset.update_dataset_from_buffer(episodes)
                is_worth_keeping = dataset.total_episodes > 0
            if on_progress:
                on_progress(done, len(paths))
        if not is_worth_keeping:
            raise UserError(f"no seat in these replays was played{f' by {only}' if only else ''}")
    except Exception:
        is_worth_keeping = False
        raise
    finally:
        if not is_worth_keeping:
            _remove(folder, new_namespaces)
    return dataset


def _empty_dataset(
    dataset_id: str, game: AnyGame, observer: Observer, about: str
) -> minari.MinariDataset:
    with _absolute_datasets_path(), warnings.catch_warnings():
        # Minari asks for an author, a link and one environment; a set of replays has none.
        warnings.filterwarnings("ignore", r"(`\w+` is set to|env_spec is) None", UserWarning)
        dataset: minari.MinariDataset = minari.create_dataset_from_buffers(
            dataset_id,
            [],
            observation_space=observer.space,
            action_space=Discrete(game.action_count),
            description=f"{game.name}: {about}, rules version {game.rules_version}",
            requirements=[f"tabula-rasa>={version('tabula-rasa')}"],
            jpeg_encoding=False,
        )
    return dataset


@contextmanager
def _absolute_datasets_path() -> Iterator[None]:
    """Minari cannot write a dataset that it has opened by a relative path."""
    given = os.environ.get(_PATH_VARIABLE)
    if given is not None:
        os.environ[_PATH_VARIABLE] = str(Path(given).absolute())
    try:
        yield
    finally:
        if given is not None:
            os.environ[_PATH_VARIABLE] = given


def _remove(folder: Path, new_namespaces: list[Path]) -> None:
    """Also the namespaces that were made for it, unless another dataset has moved in."""
    shutil.rmtree(folder, ignore_errors=True)
    for namespace in new_namespaces:
        if not any(namespace.glob("*/")):
            shutil.rmtree(namespace, ignore_errors=True)


@contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Ctrl-C waits, since half a write would spoil the episodes before it too."""
    caught: list[int] = []
    with ctrl_c_goes_to(lambda number, _: caught.append(number)):
        yield
    if caught:
        signal.raise_signal(signal.SIGINT)


def _episodes(
    replay: Replay, observer: Observer, reward: str, action_repeat: int, only: str | None
) -> Iterator[EpisodeBuffer]:
    by_seat = zip(*replay.controllers.values(), strict=True)
    controllers = [", ".join(dict.fromkeys(names)) for names in by_seat]
    players = len(controllers)
    wanted = only and only.strip().lower()
    seats = [seat for seat, name in enumerate(controllers) if wanted in (None, name.lower())]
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
    padded[:steps, :players] = team_actions.T

    first_seat = np.zeros((1, steps), np.intp)  # the named rewards pay every seat alike
    pay = Reward(game, world, reward, players).pay(before, after, NO_EVENTS, first_seat)

    for seat in seats:
        watcher = np.full((1, steps + 1), seat)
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
            "players": players,
            "difficulty": replay.setup.difficulty,
            "rules": json.dumps(replay.setup.rules),
            "seat": seat,
            "controller": controllers[seat],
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
