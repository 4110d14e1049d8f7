"""The playtest report: what to play, what it shows, and its page and data files."""
