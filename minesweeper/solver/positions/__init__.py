"""This package holds what a player sees of a board, and reads it from text."""
