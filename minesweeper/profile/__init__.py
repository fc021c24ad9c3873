"""What a player keeps: settings, records, progress, replays and the game in progress."""
