"""This package manages a player's saved data: settings, records, progress, replays and games in progress."""
