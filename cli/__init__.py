"""The `tabula-rasa` command. It parses, wires the other folders together, and prints."""

from .app import main

__all__ = ["main"]
