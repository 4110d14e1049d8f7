import numpy as np

from tabula_rasa.sim.maps import Maps
from tabula_rasa.sim.routes import NO_ROUTE, Routes

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def distances_from(grid, goal):
    floor = {(x, y) for y, x in np.argwhere(~grid).tolist()}
    found, queue = {goal: 0}, [goal]
    for x, y in queue:
        for cell in ((x + dx, y + dy) for dx, dy in SIDES):
            if cell in floor and cell not in found:
                found[cell] = found[x, y] + 1
                queue.append(cell)
    return found


def first_step(found, cell):
    onward = ((cell[0] + dx, cell[1] + dy) for dx, dy in SIDES)
    return next((c for c in onward if cell in found and found.get(c) == found[cell] - 1), cell)


def test_steps_and_first_steps_equal_a_plain_search_on_every_map_of_a_bank():
    generator = np.random.default_rng(0)
    grids = [generator.random(shape) < 0.3 for shape in ((7, 9), (12, 4), (1, 6), (8, 8))]
    maps = Maps(grids, 2)
    routes = Routes(maps)
    walled_off = 0
    for level, grid in enumerate(grids):
        floor = [(x, y) for y, x in np.argwhere(~grid).tolist()]
        tiles = maps.tile_at(maps.origins[level], np.transpose(floor) * 2)
        for goal, goal_tile in zip(floor, tiles, strict=True):
            found, goals = distances_from(grid, goal), np.full_like(tiles, goal_tile)
            assert routes.steps(tiles, goals).tolist() == [found.get(c, NO_ROUTE) for c in floor]
            onward = maps.centre_of(routes.next_tile(tiles, goals)) // 2
            assert [*map(tuple, onward.T.tolist())] == [first_step(found, c) for c in floor]
            walled_off += len(floor) - len(found)
    assert walled_off


def test_there_is_no_route_to_or_from_a_wall():
    maps = Maps([np.array([[False, True]])], 2)
    floor, wall = maps.origins, maps.origins + 1
    routes = Routes(maps)
    assert routes.steps(floor, wall)[0] == routes.steps(wall, floor)[0] == NO_ROUTE


def test_the_longest_winding_route_on_64_by_64_tiles_is_counted_in_full():
    grid = np.zeros((64, 64), np.bool_)
    grid[1::4, :-1] = grid[3::4, 1:] = True
    maps = Maps([grid], 2)
    end = maps.tile_at(maps.origins, np.array([[0], [63 * 2]]))
    assert Routes(maps).steps(maps.origins, end)[0] == np.count_nonzero(~grid) - 1
