"""Facts into whole sentences, in the player's language."""
