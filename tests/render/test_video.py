"""Replays as GIFs, as MP4s and in notebooks."""

import base64
import subprocess
import sys
from xml.etree import ElementTree

import av
import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from support.scenario import open_floor, spider
from tabula_rasa import cli, render
from tabula_rasa.render import inline
from tabula_rasa.render.reel import Reel
from tabula_rasa.sim import Move, Replay, UserError

FORMATS = pytest.mark.parametrize("suffix", [".gif", ".mp4"])


@pytest.fixture
def ambush(tmp_path):
    """Half a second of quiet, and then a spider that comes from the left."""
    game = open_floor(spider(-400, 0, Move.RIGHT))
    game.match.record(0, tmp_path / "ambush.replay")
    game.wait(0.5)
    game.put_robot(0, (-119, 0), Move.RIGHT)
    game.wait(0.4)
    game.match.stop_recording()
    return Replay(tmp_path / "ambush.replay")


def pictures_of(path):
    with av.open(f"file:{path}") as video:
        return [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]


def painted(replay, size, seconds):
    canvas = pygame.Surface((size, size))
    Reel(replay).paint(canvas, seconds)
    return pygame.surfarray.array3d(canvas).swapaxes(0, 1)


def test_a_gif_shows_the_whole_replay_in_true_colours(replay, tmp_path):
    progress = []
    path = tmp_path / "new" / "game.gif"
    render.write_gif(replay, path, size=240, speed=2, on_progress=lambda *p: progress.append(p))

    with Image.open(path) as gif:
        frames = [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(gif)]
    assert progress == [(done, 26) for done in range(1, 27)]
    assert len(frames) == 26
    for number in (0, 12):
        errors = np.abs(frames[number] - painted(replay, 240, number * 0.12))
        assert errors.mean() < 2
        assert np.percentile(errors, 99.9) < 30
    assert not pygame.display.get_init()


def test_an_mp4_is_what_browsers_play_in_true_colours_at_an_even_size(replay, tmp_path):
    path = tmp_path / "new" / "game.MP4"
    render.write_video(replay, str(path), size=239, speed=2)

    with av.open(path) as mp4:
        video = mp4.streams.video[0]
        assert (video.codec_context.name, video.average_rate) == ("h264", 30)
        assert next(mp4.decode(video)).format.name == "yuv420p"
        assert len(mp4.streams.audio) == (replay.game == "stealth")  # the other game is mute
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    pictures = pictures_of(path)
    assert len(pictures) == 45 + 45  # three seconds at twice the speed, and the outcome
    for number in (0, 15):
        assert np.abs(pictures[number] - painted(replay, 240, number / 15)).mean() < 4
    assert not pygame.display.get_init()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("speed", [0.5, 1, 2])
def test_an_mp4s_sound_comes_when_and_where_things_happen(ambush, tmp_path, speed):
    render.write_video(ambush, tmp_path / "game.mp4", size=64, speed=speed)
    with av.open(tmp_path / "game.mp4") as mp4:
        left, right = np.hstack([piece.to_ndarray() for piece in mp4.decode(audio=0)])
    assert np.argmax(np.abs(left) > 0.02) / 44_100 == pytest.approx(16 / 30 / speed, abs=0.01)
    assert left.std() > 1.5 * right.std()


def test_a_fast_mp4_is_mute(ambush, tmp_path):
    render.write_video(ambush, tmp_path / "game.mp4", size=64, speed=3)
    with av.open(tmp_path / "game.mp4") as mp4:
        assert not mp4.streams.audio


@FORMATS
def test_a_video_is_drawn_through_the_view_that_the_command_asks_for(
    ambush, tmp_path, monkeypatch, suffix
):
    painter, views = render.painters["stealth"], []
    monkeypatch.setattr(painter, "overlays", ("Cones", "Routes"))
    monkeypatch.setattr(painter, "paint", lambda self, *_: views.append(self.view))
    path = tmp_path / f"game{suffix}"
    options = ["--size", "64", "--lights", "--follow", "--overlay", "cones"]
    assert cli.main(["replay", str(ambush.path), "--video", str(path), *options]) == 0
    assert views[-1] == render.View(follows=True, is_lit=True, overlays={"Cones"})
    assert pictures_of(path)[0].shape == (64, 64, 3)


@FORMATS
@pytest.mark.parametrize("share", [0, 1])
def test_a_cancelled_video_leaves_the_old_file(ambush, tmp_path, suffix, share):
    def cancel(done, due):
        if done >= share * due:
            raise KeyboardInterrupt

    path = tmp_path / f"game{suffix}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        render.write_video(ambush, path, size=64, speed=2, on_progress=cancel)
    assert path.read_text() == "old"
    assert set(tmp_path.iterdir()) == {path, ambush.path}


@FORMATS
@pytest.mark.parametrize(
    ("option", "complaint"),
    [
        ({"size": 10}, "size is from 64 to 2048"),
        ({"speed": 0}, "speed is from"),
        ({"speed": float("nan")}, "speed is from"),
        ({"view": render.View(overlays={"Smells"})}, "overlay.*'Smells'"),
    ],
)
def test_an_impossible_video_is_refused(ambush, tmp_path, suffix, option, complaint):
    with pytest.raises(UserError, match=complaint):
        render.write_video(ambush, tmp_path / f"game{suffix}", **option)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("game.avi", r"end in \.gif or \.mp4"), ("ambush.replay/game.mp4", "cannot write")],
)
def test_an_impossible_path_is_refused(ambush, tmp_path, name, complaint):
    with pytest.raises(UserError, match=complaint):
        render.write_video(ambush, tmp_path / name)
    assert list(tmp_path.iterdir()) == [ambush.path]


def test_a_player_holds_the_video_and_keeps_a_levels_name_as_text(ambush, tmp_path):
    ambush.level["name"] = name = '<script>alert("&")</script>'
    html = render.show(ambush, size=64, speed=2)._repr_html_()
    video, caption = ElementTree.fromstring(html.replace("controls playsinline", ""))
    assert caption.text == f"{name}, unfinished after 0.9 s, at 2 times the speed"
    (tmp_path / "shown.mp4").write_bytes(base64.b64decode(video.get("src").partition(",")[2]))
    assert pictures_of(tmp_path / "shown.mp4")[0].shape == (64, 64, 3)


def test_a_long_game_is_sped_up_unless_a_speed_is_given(ambush, monkeypatch):
    monkeypatch.setattr(inline, "_LONGEST_SECONDS", 0.3)
    assert render.show(ambush, size=64).caption.endswith("at 3 times the speed")
    assert render.show(ambush, size=64, speed=1).caption.endswith("after 0.9 s")


def test_a_replay_shows_itself_and_loads_the_viewer_only_then(ambush):
    script = """if True:
        import sys
        from tabula_rasa import sim
        replay = sim.Replay(sys.argv[1])
        assert "pygame" not in sys.modules
        assert "<video" in replay._repr_html_()
        replay.game = "one with no painter"
        assert replay._repr_html_() is None
    """
    command = [sys.executable, "-c", script, ambush.path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
