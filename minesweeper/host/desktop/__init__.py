"""This package hosts the game in a native window. Its store and files load without pygame."""
