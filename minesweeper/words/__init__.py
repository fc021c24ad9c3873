"""This package turns the game's data into whole sentences and labels, in the player's language."""
