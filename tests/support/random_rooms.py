"""Forest rooms thrown together at random, and a plain exhaustive search to judge them by."""

import numpy as np

from tabula_rasa import levels, sim
from tabula_rasa.sim.escape import GAME


def random_room(seed, width, height, *, trees=None):
    """Patches of trees, water and snow, with hazards, items and missions strewn over them.

    Given its share of `trees`, an axe lies by the start, or hardly any dense room could be won.
    """
    luck, area = np.random.default_rng(seed), width * height
    has_axe_at_hand = trees is not None
    trees = luck.uniform(0.05, 0.45) if trees is None else trees
    grid = np.where(luck.random((height, width)) < trees, "T", ".")
    for symbol in luck.choice([*"~~*"], luck.integers(2 + area // 60)):
        x, y = luck.integers(width), luck.integers(height)
        for _ in range(luck.integers(1, 2 + area // 5)):
            grid[y, x] = symbol
            x, y = np.clip(np.array([x, y]) + luck.integers(-1, 2, 2), 0, (width - 1, height - 1))
    things = [symbol for symbol in "kabrnsw" if luck.random() < (0.85 if area > 50 else 0.4)]
    things += [*luck.choice([*"^^BBF"], luck.integers(3 + area // 30))]
    cells = luck.permutation(area)
    for cell, symbol in zip(cells, ["S", "E", *things], strict=False):
        grid.flat[cell] = symbol
    if has_axe_at_hand and (beside := cells[0] + (1 if cells[0] % width == 0 else -1)) != cells[1]:
        grid.flat[beside] = "a"
    wishes = [{"type": "extinguish"}] * ("^" in grid) + [{"type": "rescue"}] * ("F" in grid)
    wishes += [{"type": "collect", "targetId": str(luck.choice(["rope", "sweater", "wood"]))}]
    wishes += [{"type": "reach", "targetId": f"{cells[-1] % width},{cells[-1] // width}"}]
    missions = [wishes[n] for n in luck.permutation(len(wishes)) if luck.random() < 0.4]
    document = {
        "name": f"Random {seed}",
        "lives": int(luck.integers(1, 4)),
        "inventoryCapacity": int(luck.choice([1, 2, 3, 8] if area <= 50 else [2, 3, 4, 8, 8])),
        "fixedOrder": bool(luck.random() < 0.3),
        "missions": [*missions, {"type": "escape"}],
        "legend": {"E": {"type": "car", "config": {"needsKey": "k" in things}}},
        "grid": ["".join(row) for row in grid],
    }
    return levels.from_document(document)


def can_be_won(level, most_states=20_000):
    """By every action in every state, masked or not, with no digest. None if there are too many."""
    world = GAME.build([level])
    frontier, known = GAME.reset(world, [sim.Setup()], [0]), set()
    while frontier.games:
        parents, actions = np.divmod(
            np.arange(frontier.games * GAME.action_count), GAME.action_count
        )
        after = GAME.step(world, sim.batch.take(frontier, parents), actions[None])[0]
        if (after.outcome == sim.Outcome.WON).any():
            return True
        parts = (
            after.tiles,
            after.items,
            after.config,
            after.bag,
            after.cell,
            after.lives,
            after.deeds,
        )
        rows = (
            np.vstack([part.reshape(-1, after.games) for part in parts]).astype(np.int16).T.copy()
        )
        keys = rows.view(f"V{rows[0].nbytes}").ravel().tolist()
        fresh = {key: n for n, key in enumerate(keys) if key not in known and not after.outcome[n]}
        known.update(fresh)
        if len(known) > most_states:
            return None
        frontier = sim.batch.take(after, np.array([*fresh.values()], np.intp))
    return False
