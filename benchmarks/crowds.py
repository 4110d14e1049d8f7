"""Times Guild's frames in a real window, on one core, with a hundred enemies on the hero.

Without a display, run it under `xvfb-run -s "-screen 0 1920x1200x24"`.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from aims import Row, hold_to_aims
from viewer import SIZES, drive, post_key, timed_frame

from tabula_rasa import levels, render
from tabula_rasa.render.shell import Shell
from tabula_rasa.sim.guild import Mode, Spawn, Variant
from tabula_rasa.sim.guild.tables import KIND_CODES

import pygame  # isort: skip  (after the viewer, which keeps it quiet)

ENEMIES, FRAMES = 100, 1200
CROWDS = {"goblins": ["goblin"], "kobolds": ["kobold"], "of all 24 kinds": [*KIND_CODES]}


def crowded(kinds: Sequence[str]):
    """The dragon's lair, with everyone in the boss's cavern. Its map has them too, for replays."""
    level = levels.load("guild/dragon-lair")
    boss = next(spawn for spawn in level.spawns if spawn.variant == Variant.BOSS)
    floor = np.argwhere(~level.walls)[:, ::-1] * 32 + 16
    near = floor[np.argsort(np.hypot(*(floor - boss.place).T))].tolist()
    spawns = [Spawn(kinds[n % len(kinds)], 0, near[20 + 2 * n]) for n in range(ENEMIES)]
    document = level.document()
    layers = {layer["name"]: layer for layer in document["layers"]}
    layers["enemy_spawns"]["objects"] = [*map(_object, [*spawns, replace(boss, place=level.start)])]
    layers["hero_start"]["objects"] = [_object(replace(boss, place=near[1]))]
    layers["room_triggers"]["objects"] = layers["boss_door"]["objects"] = []
    return levels.from_document(document)


def _object(spawn: Spawn) -> dict[str, object]:
    values = {"type": spawn.kind, "variant": Variant.names()[spawn.variant]}
    properties = [{"name": name, "type": "string", "value": own} for name, own in values.items()]
    return {"x": spawn.place[0], "y": spawn.place[1], "point": True, "properties": properties}


def frame_times(level, size: tuple[int, int], folder: Path) -> list[float]:
    """The hero attacks all along and is sent somewhere new each second. Nobody can die."""
    times = []

    def script(shell: Shell) -> None:
        match = shell._screen.game.match
        match.state.enemies.health[:] = match.state.hero.health[:] = 10**6
        match.state.hero.stats[0] = 10**6
        post_key(pygame.KSCAN_SPACE)
        for frame in range(FRAMES):
            if frame % 60 == 0:
                goal = pygame.Vector2(size) / 2 + pygame.Vector2(150, 0).rotate(frame * 2)
                for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                    pygame.event.post(pygame.Event(kind, button=3, pos=goal))
            times.append(timed_frame(shell, 1 / 60 + 1e-9))
        assert (match.state.enemies.mode >= Mode.WATCHING).sum() == ENEMIES

    drive(lambda: render.play([level], start=0, seed=0, record_dir=folder), script, size)
    return times


def frames(folder: Path) -> Iterator[Row]:
    for name, kinds in CROWDS.items():
        for size, aim in SIZES.items():
            times = frame_times(crowded(kinds), size, folder)
            middle, slow, slowest = np.percentile(times, [50, 95, 99.9])
            figure = f"{slow:.1f} ms (median {middle:.1f}, one in 1,000 {slowest:.0f})"
            yield f"A frame at {size[0]} x {size[1]}: {ENEMIES} {name}", figure, slow < aim


if __name__ == "__main__":
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # mixed, but not heard
    sys.exit(hold_to_aims(__doc__, frames))
