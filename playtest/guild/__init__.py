"""Guild in playtests: a report's maps, the tuner's ladder, and whole careers."""
