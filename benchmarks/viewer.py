"""Times the viewer in a real window, on one core, and holds it to its aims.

Without a display, run it under `xvfb-run -s "-screen 0 1920x1200x24"`.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import numpy as np
from aims import Row, hold_to_aims

from tabula_rasa import levels, render, sim
from tabula_rasa.render.shell import Shell
from tabula_rasa.sim.geometry import MOVE_DIRECTIONS

import pygame  # isort: skip  (after the viewer, which keeps it quiet)

SIZES = {(960, 960): 8, (1920, 1080): 16}  # and the aim for each, in ms
SEEDS = range(2)
MAZE = levels.generate(levels.SEEDS["test"][0], size=64)


def drive(launch: Callable[[], None], script: Callable[[Shell], None], size=(960, 960)) -> None:
    """Open the viewer as users do, and run `script` in the place of its loop."""

    def run(shell: Shell) -> None:
        shell.window.native.size = size
        for _ in range(2):
            time.sleep(0.2)
            pygame.event.clear()  # a lost focus would pause
            shell.frame(0)
        assert shell.window.canvas.size == size, "the desktop is too small"
        script(shell)

    with patch.object(Shell, "run", run):
        launch()


def post_key(scancode: int, *, is_down: bool = True) -> None:
    pygame.event.post(pygame.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, scancode=scancode))


def timed_frame(shell: Shell, seconds: float) -> float:
    began = time.perf_counter()
    shell.frame(seconds)
    return 1000 * (time.perf_counter() - began)


def play_times(level, mates: str, seed: int, size, folder: Path) -> list[float]:
    """Every frame of up to a minute's game. Off the clock, a bot presses the first seat's keys."""
    times = []

    def script(shell: Shell) -> None:
        match = shell._screen.game.match
        hands, seat = sim.find_bot(match.game, "average"), np.arange(4)[:, None] == 0
        memory = hands.start(match.world, match.state, seat)
        for frame in range(3600):
            if frame % (2 * hands.period) == 0:
                actions, memory = hands.act(match.world, match.state, seat, memory)
                x, y = MOVE_DIRECTIONS[:, actions[0, 0]]
                wanted = y < 0, x < 0, y > 0, x > 0
                for scancode, is_down in zip(render.DEFAULT_KEYS[0].scancodes, wanted, strict=True):
                    post_key(scancode, is_down=is_down)
            times.append(timed_frame(shell, 1 / 60 + 1e-9))
            if match.is_over[0]:
                return

    options = {"seats": [None, *[mates] * 3], "seed": seed, "record_dir": folder}
    drive(lambda: render.play([level], start=0, **options), script, size)
    return times


def frames(folder: Path) -> Iterator[Row]:
    sixth = levels.load("stealth/6")
    for name, level, mates in (
        ("level 6", sixth, "expert"),
        ("level 6", sixth, "trained"),
        ("a 64 x 64 maze, 64 robots", MAZE, "expert"),
    ):
        for size, aim in SIZES.items():
            seeds = SEEDS if level is sixth else SEEDS[:1]
            times = [ms for seed in seeds for ms in play_times(level, mates, seed, size, folder)]
            middle, slow, slowest = np.percentile(times, [50, 95, 99.9])
            figure = f"{slow:.1f} ms (median {middle:.1f}, one in 1,000 {slowest:.0f})"
            yield f"A frame at {size[0]} x {size[1]}: {name}, beside `{mates}`", figure, slow < aim


def replays(folder: Path) -> Iterator[Row]:
    for name, level in (("level 6", levels.load("stealth/6")), ("the maze", MAZE)):
        own = folder / name
        play_times(level, "expert", 0, (960, 960), own)
        replay = sim.Replay(next(own.iterdir()))
        kilobytes = replay.path.stat().st_size / 1000 * 60 / replay.seconds
        yield f"A minute's replay of {name}", f"{kilobytes:.0f} KB", kilobytes < 200
        times = []

        def script(shell: Shell, times: list[float] = times) -> None:
            for scancode in "SPACE", "1", "2", "3":
                post_key(getattr(pygame, f"KSCAN_{scancode}"))
            shell.frame(0)
            studio = shell._screen
            bar = studio.page.rect(studio.controls()[0].box)
            for x in np.random.default_rng(0).integers(bar.left, bar.right, 200).tolist():
                for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                    pygame.event.post(pygame.Event(kind, pos=(x, bar.centery), button=1))
                times.append(timed_frame(shell, 0))

        drive(lambda replay=replay: render.watch(replay), script, (1920, 1080))
        figure = f"{statistics.median(times):.0f} ms, at worst {max(times):.0f}"
        yield f"A seek in {name}, with all overlays, at 1920 x 1080", figure, max(times) < 50


def launch(folder: Path) -> Iterator[Row]:
    script = """if True:
        import os
        from tabula_rasa import cli
        from tabula_rasa.render.window import Window
        flip = Window.flip
        Window.flip = lambda window: (flip(window), os._exit(0))
        cli.main([])
    """
    environment, times = {**os.environ, "XDG_DATA_HOME": str(folder)}, []
    # With compiled modules, as pip leaves them. The first launch compiles, and is not the median.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", script], env=environment, check=True)
        times.append(time.perf_counter() - began)
    seconds = statistics.median(times)
    yield "From the command to the menu", f"{seconds:.2f} s", seconds < 1


def idling(folder: Path) -> Iterator[Row]:
    level, shares = levels.load("stealth/6"), []

    def script(shell: Shell, key: int) -> None:
        post_key(key)
        post_key(key, is_down=False)
        for seconds in (4, 5):  # to settle, and to measure
            began, used = time.perf_counter(), time.process_time()
            idle_for(shell, began + seconds)
        shares.append((time.process_time() - used) / (time.perf_counter() - began))

    def idle_for(shell: Shell, until: float) -> None:
        frame = shell.frame

        def timed(seconds: float) -> None:
            if time.perf_counter() > until:
                raise TimeoutError
            frame(seconds)

        with patch.object(shell, "frame", timed), suppress(TimeoutError):
            loop(shell)

    loop, up, escape = Shell.run, pygame.KSCAN_UP, pygame.KSCAN_ESCAPE
    drive(lambda: render.play([level]), lambda shell: script(shell, up))
    drive(lambda: render.play([level], start=0, record_dir=folder), lambda s: script(s, escape))
    replay = sim.Replay(next(folder.iterdir()))
    drive(lambda: render.watch(replay), lambda shell: script(shell, pygame.KSCAN_SPACE))
    figure = ", ".join(f"{share:.1%}" for share in shares)
    yield "A core's share: the menu, a paused game, a paused replay", figure, max(shares) < 0.01


if __name__ == "__main__":
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # mixed, but not heard
    sys.exit(hold_to_aims(__doc__, frames, replays, launch, idling))
