"""The files of the Tiled map editor, whatever the game. Read `schema.py` and `maps.py` first."""
