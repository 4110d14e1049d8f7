import os
from tempfile import TemporaryDirectory


def pytest_configure(config):
    """No test meets the themes, settings or replays of whoever runs it."""
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["XDG_DATA_HOME"] = folder.name
    os.environ.pop("TABULA_RASA_THEMES", None)
