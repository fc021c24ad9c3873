"""This package hosts the game in a web page."""
