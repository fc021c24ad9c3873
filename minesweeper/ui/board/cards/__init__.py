"""This package has the cards of text that stand under a board or float over it."""
