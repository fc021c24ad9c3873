"""This package runs Rush, the mode in which a player clears a chain of boards against the clock."""
