"""How much thought a no-guess board asks for."""

from enum import StrEnum


class Logic(StrEnum):
    EASY = "easy"  # single numbers do it all
    NORMAL = "normal"
    HARD = "hard"
