"""Playing without a screen: the game in play with its coach, replays, lessons and the daily board."""
