"""Guild on the screen: a dwelling in `painter.py`, and the guild's hall in `hall`."""
