"""This package exports all of a player's data to one file, and imports such a file."""
