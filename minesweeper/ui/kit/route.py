"""A route lets one screen open another without importing it. Its type says what that must be given."""

from typing import Generic, ParamSpec

P = ParamSpec("P")


class Route(Generic[P]):
    """A route names a module under ui/screens, which loads on first use.

    `Route("settings.key_choice")` leads to KeyChoiceScreen in screens/settings/key_choice.py.
    """

    def __init__(self, module: str) -> None:
        self.module = module
        self.name = module.rpartition(".")[2]
