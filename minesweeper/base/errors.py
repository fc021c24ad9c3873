"""These are the base classes of the errors that a player may see.

An error carries a cause and its facts, from which `words` makes a sentence in the player's language. Each
package lists its causes in its own errors.py. Any other exception is a bug, and nothing catches it.
"""


def cause(english: str) -> str:
    """Marks a cause for translation. Its text is also what a script reads in `str(error)`."""
    return english


class Problem(Exception):
    """A problem is a failure that the player is told of, and that is no bug in the program."""

    def __init__(self, cause: str = "", /, **facts: object) -> None:
        super().__init__(cause.format(**facts) if facts else cause)
        self.cause = cause
        self.facts = facts


class Refusal(Problem, ValueError):
    """A refusal is raised for input that cannot be used."""
