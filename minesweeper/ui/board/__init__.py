"""This package puts a board on the screen, with its view, its input, its HUD and its cards."""
