"""Escape It's themes and levels: finding, reading and checking them."""
