"""These functions turn an error into a message in the player's language."""

from minesweeper.base.errors import Problem
from minesweeper.words.language import _, pgettext
from minesweeper.words.quantities import whole_number


def error_line(problem: Problem) -> str:
    """As a command prints it."""
    text = _(problem.cause)
    is_english = text == problem.cause  # a translation words its counts to suit any number
    facts = dict(problem.facts)
    for name, fact in problem.facts.items():
        if is_english and fact == 1:
            text = text.replace(f"{{{name}}} mines", f"{{{name}}} mine")
        if isinstance(fact, int) and f"{{{name}:,}}" in text:
            text = text.replace(f"{{{name}:,}}", f"{{{name}}}")
            facts[name] = whole_number(fact)  # with the language's own mark between thousands
    return text.format(**facts)


def error_sentence(problem: Problem) -> str:
    """As a screen shows it: with a capital and a full stop."""
    line = error_line(problem)
    stop = pgettext("full stop", ".")
    return line[:1].upper() + line[1:].rstrip(stop) + stop
