"""Between playing and watching, which lead to each other."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..sim import BotSpec, Level, Replay, UserError
from .courses import Course, TryOut
from .shell import Action, Shell
from .sitting import Sitting
from .studio import Studio
from .team import Team


class Router:
    def __init__(self, shell: Shell, bot_choices: Sequence[str] = ()) -> None:
        self.shell, self._bot_choices = shell, bot_choices

    def play(self, course: Course, way_out: str, leave: Action) -> None:
        sitting = Sitting(self.shell, course, (way_out, leave), self.watch_file)
        self.shell.speaker.prepare(course.team.painter.sounds)
        sitting.start_game()

    def watch(self, replay: Replay, back: Action) -> None:
        def play_on(course: Course) -> None:
            self.play(course, "Back to the Replay", partial(self.shell.show, studio))

        studio = Studio(self.shell, replay, self._bot_choices, play_on=play_on, back=back)
        self.shell.show(studio)

    def watch_file(self, path: Path, back: Action) -> None:
        try:
            self.watch(Replay(path), back)
        except UserError as error:
            self.shell.notify(str(error))


def try_out(
    shell: Shell,
    level: Level,
    *,
    seats: Sequence[BotSpec | None],
    difficulty: str,
    back: Action,
) -> None:
    """Play the editor's level in its window. Leaving it calls `back`."""
    team = Team(level.game, seats)
    bots = [bot for bot in seats if isinstance(bot, str)]
    Router(shell, bots).play(TryOut(team, level, difficulty), "Back to the Editor", back)
