"""Scripted bots. Each is found by name through the entry-point group `tabula_rasa.bots`."""

from .random_bot import RandomBot

__all__ = ["RandomBot"]
