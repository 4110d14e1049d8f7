"""Escape It in the viewer: its look, its controls and its menus."""
