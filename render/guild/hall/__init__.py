"""The guild between dungeons: its menu, its hall, and the runs that set out from it."""
