"""This package plays replays back, and lets a player edit a position and ask the solver about it."""
