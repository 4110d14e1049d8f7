"""Where a user's own data lives."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("tabula-rasa", appauthor=False)
