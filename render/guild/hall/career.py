"""The profile of the hero who is being played, which is saved whenever it changes."""

import sys
from collections.abc import Callable

from ....levels.guild.saves import Save
from ....sim import UserError
from ....sim.guild import hub
from ....sim.guild.profile import Profile
from ...shell import Shell
from .words import rank_name


class Career:
    def __init__(self, shell: Shell, save: Save, profile: Profile) -> None:
        self._shell, self._save, self.profile = shell, save, profile
        self._failure = ""  # of the last write

    def change(self, deed: Callable[[Profile], Profile]) -> None:
        """Raises the deed's `UserError`. What cannot be saved is tried again with the next."""
        tier, self.profile = hub.tier_of(self.profile), deed(self.profile)
        if (now := hub.tier_of(self.profile)) > tier:
            self._shell.notify(f"New rank: {rank_name(now)}! More dungeons and gear await you.")
        self.save()

    def save(self) -> None:
        known = self._failure
        try:
            self._save.write(self.profile)
        except UserError as error:
            self._failure = f"Your hero is not being saved: {error}"
        else:
            self._failure = ""
        if self._failure and not self._shell.window.is_open:
            print(self._failure, file=sys.stderr)
        elif self._failure or known:
            self._shell.notify(self._failure or "Your hero is being saved again.")

    def close(self) -> None:
        if self._failure:
            self.save()
        self._save.close()
