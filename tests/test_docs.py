"""Every Python sample in the manual runs, and every link leads somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tabula_rasa import levels
from tabula_rasa.agents.training import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def samples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    found = [page for page in PAGES if samples(page, language)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pages_with("python")
def test_a_pages_samples_run_in_order_in_an_empty_folder(page, tmp_path):
    script = "\n".join(samples(page, "python")).replace(
        ".learn(5_000_000)", ".learn(1)"
    )  # one rollout
    (tmp_path / "page.py").write_text(script, encoding="utf-8")
    settings = {
        "SDL_VIDEODRIVER": "dummy",
        "MINARI_DATASETS_PATH": "datasets",
        "OMP_NUM_THREADS": "1",
    }
    done = subprocess.run(
        [sys.executable, "page.py"],
        cwd=tmp_path,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr


def test_the_sample_level_and_campaign_are_valid(tmp_path):
    level, campaign = samples(ROOT / "docs" / "levels.md", "toml")
    (tmp_path / "boiler.toml").write_text(level)
    (tmp_path / "night.toml").write_text(campaign)
    assert levels.load_campaign(tmp_path / "night.toml").levels[1].name == "Boiler Room"


def test_the_sample_settings_are_valid_and_every_setting_is_described(tmp_path):
    page = ROOT / "docs" / "training.md"
    (tmp_path / "sample.toml").write_text(*samples(page, "toml"))
    assert Settings.load(tmp_path / "sample.toml").generated == 50
    assert [
        name for name in Settings.model_fields if f"`{name}`" not in page.read_text("utf-8")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
