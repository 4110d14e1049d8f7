import math

import numpy as np
import pytest

from tabula_rasa.sim import geometry

MOVES = np.arange(9)


def offsets(limit, count=2000):
    return np.random.default_rng(limit).integers(-limit, limit + 1, (2, count), np.int32)


@pytest.mark.parametrize("speed", [0, 1, 70, 120, 200, 450])
def test_every_move_has_the_same_speed_to_within_rounding(speed):
    velocity = geometry.velocity_of(MOVES, speed)
    assert np.hypot(*velocity).tolist() == pytest.approx([0] + [speed] * 8, abs=0.75)
    assert np.array_equal(velocity[:, 1:5], -velocity[:, 5:])


def test_a_moves_signs_give_the_move_back():
    assert geometry.move_of(geometry.MOVE_SIGNS).tolist() == MOVES.tolist()


def test_cross_is_positive_to_the_right_as_seen_on_the_screen():
    up, right = np.array([0, -1]), np.array([1, 0])
    assert (geometry.cross(up, right), geometry.cross(right, up)) == (1, -1)


@pytest.mark.parametrize("limit", [5, 3000, 64 * 96 * 30])
def test_lengths_are_exact_and_rounded_down(limit):
    vectors = offsets(limit)
    expected = [math.isqrt(x * x + y * y) for x, y in vectors.T.tolist()]
    assert geometry.length(vectors).tolist() == expected


def direction_of(offset):
    return geometry.scaled(offset, geometry.length(offset), geometry.UNIT_LENGTH)


def test_a_direction_favours_no_side_and_zero_stays_zero():
    vectors = offsets(64 * 96 * 30)

    direction = direction_of(vectors)
    assert np.array_equal(direction_of(-vectors), -direction)
    assert np.abs(direction - vectors / np.hypot(*vectors) * 1024).max() < 1.5
    assert not direction_of(np.zeros((2, 1), np.int32)).any()


@pytest.mark.parametrize("degrees", [10, 40, 45, 50, 60, 90, 180, 270, 360])
@pytest.mark.parametrize("limit", [300, 30_000])
def test_a_cone_agrees_with_trigonometry_to_a_tenth_of_a_degree(degrees, limit):
    vectors, facings = offsets(limit), direction_of(offsets(999))
    turn = np.degrees(np.abs(np.angle((vectors.T @ [1, 1j]) / (facings.T @ [1, 1j]))))
    inside = geometry.in_cone(vectors, facings, geometry.spread_of(degrees))
    is_clear_cut = np.abs(turn - degrees / 2) > 0.1
    assert np.array_equal(inside[is_clear_cut], (turn < degrees / 2)[is_clear_cut])


def test_a_cone_includes_its_edges_and_its_tip():
    vectors, right = np.array([[50, 50, 0, 50], [50, -50, 0, 51]]), np.array([[1], [0]])
    inside = geometry.in_cone(vectors, right, geometry.spread_of(90))
    assert inside.tolist() == [True, True, True, False]


def test_a_spread_gives_its_angle_back_to_within_a_degree():
    spreads = np.array([geometry.spread_of(degrees) for degrees in range(361)])
    assert np.abs(geometry.degrees_of(spreads) - np.arange(361)).max() <= 1


def test_no_whole_angle_is_near_a_rounding_tie_on_which_platforms_could_differ():
    exact = np.cos(np.radians(np.arange(361) / 2)) ** 2 * geometry.spread_of(0)
    assert np.abs(exact % 1 - 0.5).min() > 1e-6
