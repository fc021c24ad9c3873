"""This package runs the classic game, with its hints, its kinds, the daily board and races."""
