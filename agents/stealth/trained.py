"""The shipped policy, which `tabula-rasa train` made with its default settings."""

from dataclasses import replace
from pathlib import Path

from ..policy import Policy

TRAINED = replace(Policy.load(Path(__file__).with_name("trained.npz")), name="trained")
