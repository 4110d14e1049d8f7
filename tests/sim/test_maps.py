from fractions import Fraction

import numpy as np
import pytest

from tabula_rasa.sim.maps import Maps

TILE = 12


def random_grids(seed):
    generator = np.random.default_rng(seed)
    return [generator.random(shape) < 0.25 for shape in ((5, 7), (8, 3), (6, 6))]


def floor_places(grid, count, generator, step=1):
    """(2, count): places on a lattice of `step` that touch no wall and are not on the rim."""
    height, width = grid.shape
    places = [
        (x, y)
        for x in range(step, width * TILE, step)
        for y in range(step, height * TILE, step)
        if not grid[(y - 1) // TILE : y // TILE + 1, (x - 1) // TILE : x // TILE + 1].any()
    ]
    return generator.choice(places, count).T.astype(np.int32)


def touches_tile(start, end, cell):
    """Clip the line to the closed square, in exact fractions."""
    enters, leaves = Fraction(0), Fraction(1)
    for a, b, low in zip(start, end, (cell[0] * TILE, cell[1] * TILE), strict=True):
        if max(a, b) < low or min(a, b) > low + TILE:
            return False
        if a != b:
            first, last = sorted([Fraction(low - a, b - a), Fraction(low + TILE - a, b - a)])
            enters, leaves = max(enters, first), min(leaves, last)
    return enters <= leaves


def overlaps_a_wall(grid, x, y, radius):
    ringed = np.pad(grid, 1, constant_values=True)
    rows = slice((y - radius) // TILE + 1, (y + radius - 1) // TILE + 2)
    return ringed[rows, (x - radius) // TILE + 1 : (x + radius - 1) // TILE + 2].any()


def test_a_bank_gives_back_each_grid_and_rings_it_with_wall():
    grids = random_grids(0)
    maps = Maps(grids, TILE)
    for level, grid in enumerate(grids):
        assert np.array_equal(maps.grid(level), grid)
        cells = np.mgrid[-1 : grid.shape[0] + 1, -1 : grid.shape[1] + 1][::-1]
        tiles = maps.tile_at(maps.origins[level], cells * TILE + 1)
        assert np.array_equal(maps.is_wall[tiles], np.pad(grid, 1, constant_values=True))
        assert np.array_equal(maps.centre_of(tiles), cells * TILE + TILE // 2)


@pytest.mark.parametrize("step", [1, 3], ids=["anywhere", "often through corners"])
def test_sight_equals_an_exact_reference_and_is_the_same_both_ways(step):
    generator, grids = np.random.default_rng(step), random_grids(step)
    maps = Maps(grids, TILE)
    for level, grid in enumerate(grids):
        start, end = (floor_places(grid, 1000, generator, step) for _ in range(2))
        origin, walls = np.full(1000, maps.origins[level]), np.argwhere(grid.T).tolist()
        expected = [
            not any(touches_tile(a, b, wall) for wall in walls)
            for a, b in zip(start.T.tolist(), end.T.tolist(), strict=True)
        ]
        assert 0 < sum(expected) < len(expected)
        assert maps.in_sight(origin, start, end).tolist() == expected
        assert maps.in_sight(origin, end, start).tolist() == expected


@pytest.mark.parametrize(
    ("start", "end"),
    [((6, 12), (30, 12)), ((6, 24), (30, 24)), ((12, 6), (12, 30)), ((24, 6), (24, 30))],
    ids=["top", "bottom", "left", "right"],
)
def test_a_line_along_any_face_of_a_pillar_is_blocked(start, end):
    maps = Maps([np.pad([[True]], 1)], TILE)
    assert not maps.in_sight(maps.origins, np.array([start]).T, np.array([end]).T)[0]


@pytest.mark.parametrize("radius", [1, 3, 5])
def test_sliding_equals_creeping_along_x_and_then_along_y(radius):
    generator, grids = np.random.default_rng(radius), random_grids(radius)
    maps = Maps(grids, TILE)
    for level, grid in enumerate(grids):
        places = floor_places(grid, 300, generator)
        places = places[:, [not overlaps_a_wall(grid, x, y, radius) for x, y in places.T]]
        moves = generator.integers(-6, 7, places.shape, np.int32)
        expected = places.T.copy()
        for place, move in zip(expected, moves.T, strict=True):
            for step in np.repeat(np.diag(np.sign(move)), np.abs(move), axis=0):
                if not overlaps_a_wall(grid, *(place + step), radius):
                    place[:] = place + step
        ends = maps.slide(maps.origins[level], places, moves, np.int32(radius))
        assert np.array_equal(ends.T, expected)
        assert (ends != places + moves).any()
