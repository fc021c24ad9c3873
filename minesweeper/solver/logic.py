"""`Logic` is the difficulty of a no-guess board: how much reasoning it asks for."""

from enum import StrEnum


class Logic(StrEnum):
    EASY = "easy"  # single numbers do it all
    NORMAL = "normal"
    HARD = "hard"
