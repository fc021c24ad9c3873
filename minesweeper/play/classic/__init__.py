"""The game in play with its hints, the kinds of game and the daily board."""
