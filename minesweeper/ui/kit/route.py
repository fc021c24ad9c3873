"""A way to a screen. A route's type says what its screen must be given."""

from typing import Generic, ParamSpec

P = ParamSpec("P")


class Route(Generic[P]):
    """`Route("key_choice")` leads to KeyChoiceScreen in screens/key_choice.py, which loads on first use."""

    def __init__(self, name: str) -> None:
        self.name = name
