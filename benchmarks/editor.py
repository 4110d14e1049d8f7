"""Times the editor: how soon bots answer an edit, its frames meanwhile, and its cost when idle.

Without a display, set SDL_VIDEODRIVER=dummy. The idle figures need Linux.
"""

import argparse
import multiprocessing
import os
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from report import markdown

from tabula_rasa.playtest.critic import Playtester

TARGET_SECONDS = 3
IDLE_SECONDS = 4  # after as many for the window to fall idle


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="stealth/6")
    parser.add_argument("--size", type=int, nargs=2, default=[1920, 1080], metavar=("W", "H"))
    options = parser.parse_args()
    with closing(Playtester()) as playtester, TemporaryDirectory() as folder:
        from tabula_rasa.render.editor import EditorScreen, Source  # as late as in the command
        from tabula_rasa.render.shell import Shell

        with closing(Shell("Benchmark", Path(folder))) as shell:
            shell.window.native.size = options.size
            screen = EditorScreen(shell, Source.open(options.level, "stealth"), playtester)
            screen.show()
            editor = screen.editor
            rows = {"Opening, team of 2": follow(shell, editor)}
            for players in 1, 2, 4:
                editor.work.players = players
                erase(editor, (players, 0))  # a niche in the outer wall
                rows[f"An edit, team of {players}"] = follow(shell, editor)
            idle = idle_shares(shell)

    headings = ["After", "First range, s", "First figure, s", "Settled, s"]
    headings += ["Frames: 95% under, ms", "Worst, ms"]
    print(markdown(headings, [[name, *(f"{n:.1f}" for n in row)] for name, row in rows.items()]))
    print(f"Idle: the editor takes {idle[0]:.1%} of a core, and its worker {idle[1]:.1%}.")
    return int(max(row[1] for row in rows.values()) > TARGET_SECONDS)


def erase(editor: Any, cell: tuple[int, int]) -> None:
    import pygame

    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        place = editor.canvas.rect_of(cell).center
        pygame.event.post(pygame.Event(kind, pos=place, button=pygame.BUTTON_RIGHT))


def follow(shell: Any, editor: Any) -> list[float]:
    """Seconds to the first verdict, the first figure and the last; then the drawn frames' times."""
    began, moments, frames = time.perf_counter(), {}, []
    while "final" not in moments:
        seconds, start = shell.window.keep_pace(60), time.perf_counter()
        shell.frame(seconds)
        frames.append(1000 * (time.perf_counter() - start))
        if editor.review.failure or editor.work.problems:
            sys.exit(editor.review.failure or editor.work.problems[0].message)
        if verdict := editor.review.verdict:
            stages = ["first", *["figure"] * (not verdict.is_rough), *["final"] * verdict.is_final]
            moments = dict.fromkeys(stages, time.perf_counter() - began) | moments
    drawn = [frame for frame in frames if frame > 1]
    seconds_to = [moments[stage] for stage in ("first", "figure", "final")]
    return [*seconds_to, float(np.percentile(drawn, 95)), max(drawn)]


def idle_shares(shell: Any) -> Any:
    """Of a core: the editor's, in the shell's own loop, and its worker's."""
    import pygame

    (worker,) = multiprocessing.active_children()
    marks = []

    def mark() -> None:
        marks.append([time.process_time(), cpu_seconds(worker.pid)])

    pygame.time.set_timer(pygame.QUIT, 2000 * IDLE_SECONDS, 1)
    timer = threading.Timer(IDLE_SECONDS, mark)
    timer.start()
    shell.run()
    mark()
    return np.diff(marks, axis=0)[0] / IDLE_SECONDS


def cpu_seconds(pid: int | None) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    sys.exit(main())
