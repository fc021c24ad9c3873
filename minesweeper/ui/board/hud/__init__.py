"""This package has the displays and buttons around a board, and places them."""
