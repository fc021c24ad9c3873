"""Errors in words."""

from minesweeper.engine.errors import Problem
from minesweeper.words.language import _


def error_line(problem: Problem) -> str:
    """As a command prints it."""
    return _(problem.cause).format(**problem.facts)


def error_sentence(problem: Problem) -> str:
    """As a screen shows it: with a capital and a full stop."""
    line = error_line(problem).rstrip(".")
    return f"{line[:1].upper()}{line[1:]}."
