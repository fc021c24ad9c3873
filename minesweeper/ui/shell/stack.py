"""Open screens form a stack, and each screen's module is loaded when a route first leads to it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from minesweeper.play.board import BoardInPlay, Obscured
from minesweeper.ui.kit.route import Route
from minesweeper.ui.kit.screen import Screen


def screen_for(route: Route[Any]) -> Callable[..., Screen]:
    """Loads a screen only when it is first wanted, which keeps it out of start-up."""
    module = import_module(f"minesweeper.ui.screens.{route.module}")
    made: Callable[..., Screen] = getattr(module, route.name.title().replace("_", "") + "Screen")
    return made


class ScreenStack:
    """The stack has the game at its bottom. A screen that stops being the top one forgets its presses."""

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

    @property
    def boards(self) -> list[BoardInPlay]:
        return [screen.board for screen in self.screens if screen.board]

    def push(self, screen: Screen) -> None:
        if self.screens and screen.replaces(self.top):
            self._close_top()
        elif self.screens:
            self.top.release()
        self.screens.append(screen)
        self._obscure_boards()

    def pop(self) -> None:
        self.top.release()
        self._close_top()
        self._obscure_boards()

    def _close_top(self) -> None:
        screen = self.screens.pop()
        screen.close()
        if screen.board:
            screen.board.close()

    def _obscure_boards(self) -> None:
        visible = self.visible
        for screen in self.screens:
            if not screen.board:
                continue
            if screen is self.top:
                screen.board.set_obscured(Obscured.NOTHING)
            else:
                screen.board.set_obscured(Obscured.DIALOG if screen in visible else Obscured.SCREEN)
