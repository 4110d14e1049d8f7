"""Escape It in a playtest's report."""
