"""A bot that ends its own process in mid-game, as a machine short of memory would."""

import os
from contextlib import suppress
from pathlib import Path

from tabula_rasa.agents.stealth import Rush


class Fatal(Rush):
    def __init__(self, deaths):
        """It dies once for each file in the folder `deaths`."""
        self.deaths, self.home = Path(deaths), os.getpid()

    def act(self, world, state, seats, memory):
        if os.getpid() != self.home and state.tick.max() == 30:
            for ticket in self.deaths.iterdir():
                with suppress(FileNotFoundError):
                    ticket.unlink()
                    os._exit(9)
        return super().act(world, state, seats, memory)
