"""Errors in words."""

from minesweeper.base.errors import Problem
from minesweeper.words.language import _, pgettext
from minesweeper.words.quantities import whole_number


def error_line(problem: Problem) -> str:
    """As a command prints it."""
    text = _(problem.cause)
    facts = dict(problem.facts)
    for name, fact in problem.facts.items():
        if (
            isinstance(fact, int) and f"{{{name}:,}}" in text
        ):  # with the language's own mark between thousands
            text = text.replace(f"{{{name}:,}}", f"{{{name}}}")
            facts[name] = whole_number(fact)
    return text.format(**facts)


def error_sentence(problem: Problem) -> str:
    """As a screen shows it: with a capital and a full stop."""
    line = error_line(problem)
    stop = pgettext("full stop", ".")
    return line[:1].upper() + line[1:].rstrip(stop) + stop
