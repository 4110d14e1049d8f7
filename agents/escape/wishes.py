"""How much an explorer wants to stand on each cell, or to act on it. It knows only what it saw."""

from dataclasses import dataclass

import numpy as np

from ...sim.arrays import Bools, Ints, which
from ...sim.escape import MissionKind, State, World, hooks, terrain
from ...sim.escape.interactions import is_possible
from ...sim.escape.level import packed
from ...sim.escape.tables import NONE
from ...sim.escape.theme import Interaction
from ...sim.grids import beside, flood

# What a goal costs beside the steps to it, so that the cheapest kind comes first.
URGENT, TAKE, EXPLORE, FREE, SPEND, IDLE, LAST, NEVER = 0, 40, 50, 400, 800, 1200, 2000, 30_000
_LOW_GAUGE = 0.45


@dataclass(frozen=True)
class Wishes:
    """Grids."""

    is_open: Bools  # known, and safe to walk on
    is_watched: Bools  # seen to be dangerous because of something elsewhere
    to_stand: Ints
    to_act: Ints  # from there or beside it
    interaction: Ints  # the one to do there, or NONE to walk into it


def wishes_of(world: World, state: State, tries: Ints, takes_risks: Bools, haste: int) -> Wishes:
    """`tries` counts what was done on each cell. With `haste`, spending items costs that less."""
    tables, seen = world.tables, state.seen
    spots = np.arange(seen.size).reshape(seen.shape)
    can_enter = terrain.can_enter(world, state, spots) & seen
    is_live = terrain.threatens(world, state, spots, slice(None))
    stops = is_live & tables.stops.take(state.tiles)
    hurts = is_live & tables.is_harmful.take(state.tiles)
    danger = hooks.danger(world, state)
    is_watched = np.zeros_like(seen) if danger is None else danger & seen
    hurts |= is_watched
    is_open = can_enter & ~stops & (~hurts | takes_risks)

    x, y = state.board.places.reshape(2, *seen.shape[:2], 1)
    is_inside = (x >= 0) & (x < state.size[0]) & (y >= 0) & (y < state.size[1])
    borders_fog = beside(is_inside & ~seen)
    to_stand = np.where(borders_fog, EXPLORE, NEVER)
    is_plate = tables.has_links.take(state.tiles) & ~tables.has_candidates.take(state.tiles)
    to_stand[is_plate & (tries == 0) & ~borders_fog] = IDLE
    is_new = (tables.item_bits.take(state.items) & state.carried) == 0
    take = np.where(state.load < state.capacity, TAKE, LAST) + tries * LAST
    to_stand = np.where(is_new & seen, np.minimum(take, to_stand), to_stand)
    to_stand[(state.tiles == tables.exit) | _places_due(world, state, packed(x, y))] = URGENT

    leads_on = borders_fog | beside(seen & ~_reached(state, is_open) & (is_open | is_live))
    is_armed = stops & ((tables.defeated_by.take(state.tiles) & state.carried) != 0)
    to_act = np.where(is_armed, np.where(leads_on, SPEND, IDLE) - haste, NEVER)
    interaction = np.full(seen.shape, NONE, np.int16)
    is_short = _has_low_gauge(world, state)
    for number, own in enumerate(tables.interactions[:-1]):
        cells = _cells_for(world, state, number, own)
        if cells.any():
            cost = _cost(world, state, own, leads_on, haste) + (tries > 0) * NEVER * _is_switch(own)
            if own.sets or own.adds:
                cost = np.where(is_short, URGENT, cost)
            is_better = cells & (cost < to_act)
            to_act, interaction[is_better] = np.where(is_better, cost, to_act), number
    return Wishes(is_open, is_watched, to_stand, np.where(seen, to_act, NEVER), interaction)


def _reached(state: State, is_open: Bools) -> Bools:
    return flood(state.marked(state.cell), is_open)


def _places_due(world: World, state: State, places: Ints) -> Bools:
    is_reach = world.mission_kinds[:, state.level] == MissionKind.REACH
    is_left = (state.done & world.mission_bits) == 0
    is_next = is_left.cumsum(axis=0) == 1
    is_due = is_reach & is_left & (is_next | ~world.has_fixed_order[state.level])
    wanted = np.where(is_due, world.mission_places[:, state.level], NONE)
    grid: Bools = ((places == wanted[:, None, None]) & (places >= 0)).any(axis=0)
    return grid


def _cells_for(world: World, state: State, number: int, own: Interaction) -> Bools:
    tables = world.tables
    is_site = np.isin(np.arange(len(tables.is_walkable)), [*map(tables.tile, own.tiles)])
    cells = is_site.take(state.tiles) if own.tiles else state.marked(state.cell)
    spots = which(cells & state.seen)
    candidates = np.full(len(spots), number)
    cells.put(spots, is_possible(world, state, candidates, spots, spots % state.games))
    return cells & state.seen


def _cost(world: World, state: State, own: Interaction, leads_on: Bools, haste: int) -> Ints:
    """What serves a mission, or gives something new, is done on sight. What opens a way waits
    until all else is explored, and the more so if it uses items up.
    """
    theme, tables = world.theme, world.tables
    gains = theme.item_set(*own.gives, *[own.leaves] * bool(own.leaves))
    lies_about = (tables.item_bits.take(state.items * state.seen) & gains).any(axis=(0, 1))
    gives_new = (gains & ~state.carried != 0) & ~lies_about & bool(gains)
    wants_fires_out = (world.fire_missions[state.level] & ~state.deeds) != 0
    serves = (state.tiles == tables.friend) | (state.tiles == tables.fire) & wants_fires_out
    if own.uses and (own.becomes or not own.gives):
        cost = np.where(leads_on, SPEND, IDLE) - haste
    elif own.becomes:
        cost = np.where(leads_on | gives_new, FREE, IDLE)
    else:
        cost = np.where(gives_new | bool(own.effect or own.adds), TAKE, NEVER)
    if own.heals:
        cost = np.where(state.lives < state.full_lives, TAKE, NEVER)
    costs: Ints = np.where(serves & bool(own.becomes), TAKE, cost)
    return costs


def _is_switch(own: Interaction) -> bool:
    """A second try may only undo it."""
    return not (own.becomes or own.gives or own.heals or own.adds)


def _has_low_gauge(world: World, state: State) -> Bools:
    is_low = np.zeros(state.games, np.bool_)
    for now, most in hooks.gauges(world, state).values():
        is_low |= now < _LOW_GAUGE * most
    return is_low
