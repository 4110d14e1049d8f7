"""Tries a theme's hooks on a level, since a mistake in one shows only when it runs."""

import numpy as np

from ...sim import Setup, UserError, batch, random
from ...sim.escape import GAME, Level, State, World, hooks
from ...sim.escape.tables import tables_of
from ...sim.events import EventLog

GAMES, STEPS = 8, 60


def rehearse(level: Level) -> None:
    """Raises `UserError` if a hook fails, or plays a game differently alone and among others."""
    world = GAME.build([level])
    among = GAME.reset(world, [Setup()] * GAMES, range(GAMES))
    alone = GAME.reset(world, [Setup()], [GAMES - 1])
    _try_effects(world, among)
    for _ in range(STEPS):
        if GAME.state_hash(world, among, GAMES - 1) != GAME.state_hash(world, alone):
            raise UserError(
                f"the theme {level.theme.id}: hooks.py: a game goes differently alone and in a "
                "batch; take luck only from room.chance and room.pick, keep state only in "
                "variables and layers, and use room.any and room.count, not .any() and .sum()"
            )
        allowed_so_far = GAME.action_mask(world, among).cumsum(axis=0)
        luck = random.below(random.draw(among.seed, among.tick, "rehearsal"), allowed_so_far[-1])
        actions = (allowed_so_far > luck).argmax(axis=0).astype(np.int16)
        GAME.step_in_place(world, among, actions)
        GAME.step_in_place(world, alone, actions[:, -1:])
    GAME.scenes(world, among)


def _try_effects(world: World, opening: State) -> None:
    """Random play seldom gets to an interaction, so each effect is run on a tile of its own."""
    for own in world.theme.interactions.values():
        codes = [tables_of(world.theme).tile(name) for name in own.tiles]
        cells = np.flatnonzero(np.isin(opening.tiles[..., 0], codes))
        state = batch.working_copy(opening)
        where = cells[:1].repeat(GAMES) if len(cells) else state.cell
        hooks.run(world, state, own.effect, np.arange(GAMES), EventLog(state.tick), cells=where)
