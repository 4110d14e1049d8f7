"""One tick. Reordering these lines changes the game, and so raises the rules version."""

from ..arrays import Ints
from ..events import EventLog
from . import attacks, baby, guns, items, movement, outcome, senses, steering, teamwork
from .state import State
from .world import World


def play_tick(world: World, state: State, actions: Ints, log: EventLog) -> None:
    movement.move_players(world, state, actions)
    items.pick_up(state, log)
    helpers = teamwork.revive(state, log)
    teamwork.swap(state, helpers, log)
    baby.carry(state, log)
    outcome.win_at_exit(world, state, log)  # before any harm, so that a win beats a loss

    steering.run_out_timers(world, state, log)
    near = senses.encounters(state)  # holds until the robots move
    shooters = guns.fire(world, state, near, log)
    senses.hear_shots(state, near, shooters)  # before they look, so that they look the right way
    seen = senses.look(world, state, near, log)
    finished = attacks.attack(world, state, near, seen, log)
    senses.hear_cry(state)  # after the attacks, since a hit on the holder starts one
    steering.move_robots(world, state, seen)
    attacks.end_attacks(state, finished)  # they have stood through their last tick
    attacks.touch_baby(state, log)
