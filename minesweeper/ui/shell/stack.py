"""The stack of screens, and the routes that lead to them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from minesweeper.ui.kit.route import Route
from minesweeper.ui.kit.screen import Screen


def screen_for(route: Route[Any]) -> Callable[..., Screen]:
    """Loads a screen only when it is first wanted, which keeps it out of start-up."""
    module = import_module(f"minesweeper.ui.screens.{route.name}")
    made: Callable[..., Screen] = getattr(module, route.name.title().replace("_", "") + "Screen")
    return made


class ScreenStack:
    """The game is at the bottom. A screen that stops being the top one forgets its presses."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def visible(self) -> list[Screen]:
        """From the back to the front."""
        lowest = len(self.screens) - 1
        while self.screens[lowest].see_through:
            lowest -= 1
        return self.screens[lowest:]

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.release()
            self.top.away()
        self.screens.append(screen)

    def pop(self) -> None:
        self.top.release()
        self.screens.pop().close()
