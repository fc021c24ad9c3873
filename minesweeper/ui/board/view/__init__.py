"""This package draws a board: its camera, its layout, its tiles and the effects over them."""
