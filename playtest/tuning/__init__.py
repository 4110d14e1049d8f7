"""The tuner: finds the enemy counts that give a level the win rates that are wanted."""
