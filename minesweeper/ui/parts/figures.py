"""A finished game's statistics are shown as a list in which each can be explained."""

from functools import partial

from minesweeper.replay.figures import Figures
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.words.figures import FigureLine, figure_lines
from minesweeper.words.language import _


class FigureList:
    """Pressing a figure opens its meaning under it."""

    def __init__(self, figures: Figures) -> None:
        self._lines = figure_lines(figures)
        self._explained = ""

    def add(self, lines: list[FigureLine]) -> None:
        self._lines += [line for line in lines if line not in self._lines]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [Heading(_("Figures: press one to learn more"))]
        for line in self._lines:
            widgets.append(Item(line.id, line.name, partial(self._toggle, line.id), value=line.value))
            if line.id == self._explained:
                widgets.append(Remark(line.meaning))
        return widgets

    def _toggle(self, id: str) -> None:
        self._explained = "" if self._explained == id else id
