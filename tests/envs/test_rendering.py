"""The render modes."""

from copy import deepcopy

import numpy as np
import pygame
import pytest

from support.scenario import OPEN_FLOOR, Scenario, level_from, spider
from tabula_rasa import envs
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event


def picture(env):
    drawn = env.render()
    return drawn[0] if isinstance(drawn, tuple) else drawn


def test_frames_show_play_and_leave_it_alone(drive, front, game):
    driver = drive(front, render_mode="rgb_array", **game)
    frames, copies, log = [], [], []

    for _ in range(6):
        log += driver.play(1)
        frames.append(picture(driver.env))
        copies.append(frames[-1].copy())

    assert (frames[0].shape, frames[0].dtype) == ((512, 512, 3), np.uint8)
    assert all(frame.min() < frame.max() for frame in frames)
    assert not np.array_equal(frames[0], frames[-1])
    assert np.array_equal(frames, copies)
    assert log == drive(front, **game).play(6)


def test_text_is_the_same_on_every_front(drive, front, game):
    text = picture(drive(front, render_mode="ansi", **game).env)

    assert text.count("\n") > 2
    assert text == drive("gym", render_mode="ansi", **game).env.render()


def test_a_new_episode_shows_nothing_of_the_last(drive):
    level = level_from(OPEN_FLOOR, [spider(0, 0)])
    used, new = (drive("parallel", level, render_mode="rgb_array") for _ in range(2))
    Scenario(used.env.match).put_robot(0, (100, 26))
    used.step([Move.STAY] * 4)
    assert Event.SHOT in used.env.events.kind
    used.env.render()

    used.reset(0)

    assert np.array_equal(used.env.render(), new.env.render())


def test_a_batch_draws_each_of_its_games():
    env = envs.vector_env(num_envs=3, render_mode="rgb_array", level=["stealth/1", "stealth/2"])
    env.reset(seed=0)

    assert len({frame.tobytes() for frame in env.render()}) == 3


def test_the_frame_rate_is_that_of_the_steps():
    assert [envs.gym_env(action_repeat=n).metadata["render_fps"] for n in (1, 3)] == [30, 10]


def test_drawing_without_a_mode_warns(drive, front):
    with pytest.warns(UserWarning, match="render_mode"):
        assert drive(front).env.render() is None


@pytest.mark.usefixtures("dummy_display")
def test_a_window_opens_drains_its_events_and_closes_alone(drive, front, game):
    first, second = (drive(front, render_mode="human", **game) for _ in range(2))
    pygame.event.post(pygame.Event(pygame.USEREVENT))

    first.play(1)
    assert not pygame.event.peek(pygame.USEREVENT)
    deepcopy(first.env).close()
    first.env.close()
    first.env.close()

    assert second.env.render() is None
    assert pygame.display.get_init()
    second.env.close()
    assert not pygame.display.get_init()


@pytest.mark.parametrize("variables", [{}, {"SDL_AUDIODRIVER": "nonsense"}], ids=str)
def test_drawing_needs_no_display_and_leaves_sdl_as_it_was(run_python, variables):
    code = """
import os
from tabula_rasa import envs
env = envs.aec_env(render_mode="rgb_array", observation="pixels")
env.reset()
assert env.render().any()
import pygame
assert not pygame.display.get_init() and not pygame.mixer.get_init()
print({name: value for name, value in os.environ.items() if name.startswith("SDL_")})
"""
    assert run_python(code, **variables) == str(variables)
