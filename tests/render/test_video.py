"""Replays as GIFs, as MP4s and in notebooks."""

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from tabula_rasa import render
from tabula_rasa.render.reel import Reel
from tabula_rasa.sim import UserError


def test_a_gif_shows_the_whole_replay_in_true_colours(replay, tmp_path):
    progress = []
    path = tmp_path / "new" / "game.gif"
    render.write_gif(replay, path, size=240, speed=2, on_progress=lambda *p: progress.append(p))

    with Image.open(path) as gif:
        frames = [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(gif)]
    assert progress == [(done, 26) for done in range(1, 27)]
    assert len(frames) == 26
    reel, canvas = Reel(replay), pygame.Surface((240, 240))
    for number in (0, 12):
        reel.paint(canvas, number * 0.12)
        errors = np.abs(frames[number] - pygame.surfarray.array3d(canvas).swapaxes(0, 1))
        assert errors.mean() < 2
        assert np.percentile(errors, 99.9) < 30
    assert not pygame.display.get_init()


def test_an_interrupted_gif_leaves_the_old_file(replay, tmp_path):
    def interrupt(done, due):
        raise KeyboardInterrupt

    path = tmp_path / "game.gif"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        render.write_gif(replay, path, size=64, on_progress=interrupt)
    assert path.read_text() == "old"
    assert set(tmp_path.iterdir()) == {path, replay.path}


@pytest.mark.parametrize("option", [{"size": 10}, {"speed": 0}, {"speed": float("nan")}])
def test_a_gif_of_impossible_size_or_speed_is_refused(replay, tmp_path, option):
    with pytest.raises(UserError, match=f"GIF's {next(iter(option))}"):
        render.write_gif(replay, tmp_path / "game.gif", **option)
