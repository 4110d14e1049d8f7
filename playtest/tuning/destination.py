"""Where tuned levels are written. Mistakes surface before any game is played."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...levels import is_campaign, load_stages
from ...levels.files import MAP_SUFFIX, SUFFIX, shipped_file, text_of
from ...levels.writing import edited, spelling_of
from ...sim import UserError
from ...sim.bots import kind_of_file
from ...sim.files import atomic_write, check_writable
from .tuner import TunedLevel


class Destination:
    def __init__(self, sources: Sequence[str], out: str | None, may_replace: bool) -> None:
        """Without `out`, each level goes back to its own file.

        In a folder, a campaign is written too, which lists the tuned levels.
        """
        self.written: list[Path] = []
        self._stages = load_stages(sources)
        files = [str(stage.source) for stage in self._stages]
        self._campaigns = [s for s in sources if out and is_campaign(s) and _has_a_file(s)]
        place = Path(out or "").expanduser()
        if out is None:
            for name in filter(shipped_file, files):
                raise UserError(f"{name}: a shipped level cannot be changed in place; give --out")
            self._paths = {file: Path(file) for file in files}
        elif (
            len(files) == 1
            and not self._campaigns
            and not (out.endswith(("/", os.sep)) or place.is_dir())
        ):
            self._paths = {files[0]: place}
        elif place.suffix.lower() in (SUFFIX, MAP_SUFFIX) or place.is_file():
            raise UserError(f"{out}: several levels, or a campaign, need a folder")
        else:
            self._paths = {file: place / _file_name(file) for file in [*files, *self._campaigns]}

        places = [self._paths[file].resolve() for file in [*files, *self._campaigns]]
        for source, path in self._paths.items():
            check_writable(path)
            if places.count(path.resolve()) > 1:
                raise UserError(
                    f"{path}: two of the levels would be written there; tune them apart"
                )
            is_level = source in files and not shipped_file(source)
            is_own = is_level and path.resolve() == Path(source).resolve()
            if path.exists() and not (is_own or may_replace):
                raise UserError(f"{path}: already exists; give --force, or choose another --out")

    def save(self, tuned: TunedLevel) -> None:
        self.written.append(self._paths[str(tuned.stage.source)])
        tuned.save(self.written[-1].resolve())  # through a link, and not over it
        if len(self.written) == len(self._stages):
            for campaign in self._campaigns:
                self._save_campaign(campaign)

    def _save_campaign(self, source: str) -> None:
        stages = load_stages(source)

        def point_at_copies(written: Any) -> None:
            entries = written[spelling_of("levels", written)]
            for position, stage in enumerate(stages):
                name, entry = self._paths[str(stage.source)].name, entries[position]
                if isinstance(entry, str):
                    entries[position] = name
                else:
                    entry[spelling_of("level", entry)] = name
            if any(map(kind_of_file, stages[0].bots)):
                bots = [str(Path(b).resolve()) if kind_of_file(b) else b for b in stages[0].bots]
                written[spelling_of("bots", written)] = bots

        text = edited(text_of(source), point_at_copies)
        with atomic_write(self._paths[source]) as file:
            file.write(text.encode())
        self.written.append(self._paths[source])


def _has_a_file(source: str) -> bool:
    return bool(shipped_file(source)) or Path(source).exists()


def _file_name(source: str) -> str:
    return (shipped_file(source) or Path(source.strip())).name
