"""The speaker, heard through SDL's disk driver, which writes what a device would have played."""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing

import numpy as np
import pygame
import pytest

from tabula_rasa.render import Cue, synth
from tabula_rasa.render.speaker import Speaker
from tabula_rasa.render.voices import MOST_REPEATS, MOST_VOICES, admit


def steady(seconds, level):
    return lambda: synth.ramp(seconds, level)


SOUNDS = {"short": steady(0.1, 0.2), "long": steady(20, 0.2)}
LOUD = {f"loud {number}": steady(0.2, 0.9) for number in range(40)}


@pytest.fixture
def speaker(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard"))
    with closing(Speaker()) as speaker:
        yield speaker
    pygame.mixer.quit()


@pytest.fixture
def heard(speaker, tmp_path):
    """Lets every sound end, and gives the (samples, 2) that were not silent."""

    def listen():
        while pygame.mixer.get_busy():
            time.sleep(0.01)
        speaker.close()
        pygame.mixer.quit()
        samples = np.fromfile(tmp_path / "heard", np.int16).reshape(-1, 2) / 32767
        return samples[samples.any(axis=1)]

    return listen


@pytest.mark.parametrize(
    ("pan", "gains"), [(-1, (1, 0)), (0, (0.707, 0.707)), (0.5, (0.383, 0.924)), (7, (0, 1))]
)
def test_a_cue_is_panned_with_constant_power_from_its_first_sample(speaker, heard, pan, gains):
    speaker.play(SOUNDS, [Cue("short", pan)])
    assert np.allclose(heard(), 0.2 * np.array(gains), atol=0.002)


def test_half_the_volume_is_a_quarter_of_the_amplitude(speaker, heard):
    speaker.volume = 0.5
    speaker.play(SOUNDS, [Cue("short", -1, volume=0.8)])
    assert heard().max() == pytest.approx(0.2 * 0.8 / 4, abs=0.002)


def test_a_din_is_turned_down_and_never_clips(speaker, heard):
    for name in LOUD:
        speaker.play(LOUD, [Cue(name, -1)])
    assert 0.5 < heard().max() < 0.96


def test_repeats_and_voices_are_capped_and_the_loudest_are_kept():
    repeats = admit([], SOUNDS, [Cue("short", -1, tenths / 10) for tenths in range(11)])
    assert [voice.left for voice in repeats] == [1, 0.9, 0.8][:MOST_REPEATS]
    assert admit(repeats, SOUNDS, [Cue("short")]) == []
    assert len(admit([], LOUD, map(Cue, LOUD))) == MOST_VOICES


def test_hushing_cuts_a_sound_short(speaker, heard):
    speaker.play(SOUNDS, [Cue("long")])
    speaker.hush()
    assert len(heard()) < len(SOUNDS["long"]()) / 2


def test_preparing_makes_each_sound_once_in_the_background_and_opens_nothing(speaker):
    makers = []
    sounds = {"noted": lambda: makers.append(threading.current_thread()) or np.zeros(9)}
    others = set(threading.enumerate())
    speaker.prepare(sounds)
    for thread in set(threading.enumerate()) - others:
        thread.join()
    assert not pygame.mixer.get_init()
    speaker.play(sounds, [Cue("noted")])
    assert [maker is threading.current_thread() for maker in makers] == [False]


def test_at_no_volume_the_device_is_left_alone(speaker):
    speaker.volume = 0
    speaker.play(SOUNDS, [Cue("short")])
    assert not pygame.mixer.get_init()


def test_resting_closes_the_mixer_once_it_is_quiet_and_playing_opens_it_again(speaker, heard):
    speaker.play(SOUNDS, [Cue("long")])
    speaker.rest()
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()
    speaker.rest()
    assert not speaker.is_silent
    assert not pygame.mixer.get_init()
    speaker.play(SOUNDS, [Cue("short")])
    assert len(heard()) == 0.1 * synth.RATE


def test_the_hosts_mixer_keeps_its_format_and_its_sounds(speaker):
    pygame.mixer.init(22_050, -16, 2, allowedchanges=0)
    own = pygame.mixer.Sound(buffer=bytes(4000))
    own.play(loops=-1)
    speaker.play(LOUD, list(map(Cue, LOUD)))
    speaker.hush()
    speaker.rest()
    speaker.close()
    assert (pygame.mixer.get_init(), pygame.mixer.get_num_channels()) == ((22_050, -16, 2), 8)
    assert own.get_num_channels() == 1


def test_a_speaker_outlives_the_hosts_pygame_quit(speaker, heard):
    speaker.play(SOUNDS, [Cue("short", -1), Cue("long", -1)])
    pygame.quit()
    speaker.hush()
    speaker.play(SOUNDS, [Cue("short", 1)])
    assert heard().any(axis=0).tolist() == [False, True]


@pytest.mark.parametrize("driver", ["none-such", "alsa"])
def test_without_a_device_nothing_is_printed_or_changed(driver):
    script = """if True:
        import os, sys
        before = dict(os.environ)
        from tabula_rasa.render import Cue
        from tabula_rasa.render.speaker import MENU_SOUNDS, Speaker
        speaker = Speaker()
        speaker.prepare(MENU_SOUNDS)
        speaker.play(MENU_SOUNDS, [Cue("move")])
        speaker.hush(), speaker.rest(), speaker.close()
        print(speaker.is_silent, dict(os.environ) == before, file=sys.stderr)
    """
    settings = os.environ | {"SDL_AUDIODRIVER": driver, "AUDIODEV": "none-such"}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("", "True True\n")
