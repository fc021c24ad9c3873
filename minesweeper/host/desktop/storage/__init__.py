"""This package keeps a player's data on the desktop, in SQLite."""
