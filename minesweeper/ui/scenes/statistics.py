"""A game's figures as a list, each explained when it is pressed."""

from minesweeper.replay.figures import figures_of
from minesweeper.replay.recording import Recording
from minesweeper.ui.widgets import Heading, Item, Text, Widget
from minesweeper.words.quantities import duration

_MEANINGS = {
    "Time": "From the first dig to the last move, less pauses.",
    "3BV": "The fewest digs that clear this board, and how many of them were done.",
    "3BV/s": "Speed: the 3BV solved in each second.",
    "Clicks": "Digs + flags + chords, counting those that did nothing.",
    "Efficiency": "The 3BV solved for each click. Chords can take it past 100%.",
    "Flags": "Some players never flag, and rank their games apart.",
}


class Statistics:
    def __init__(self, game: Recording) -> None:
        self._explained = ""
        figures = figures_of(game)
        speed, efficiency = figures.bbbv_per_second, figures.efficiency
        self._values = {
            "Time": duration(game.ms),
            "3BV": f"{figures.bbbv_solved} of {figures.bbbv}",
            "3BV/s": "–" if speed is None else f"{speed:.2f}",
            "Clicks": f"{figures.left} + {figures.right} + {figures.chord} = {figures.clicks}",
            "Efficiency": "–" if efficiency is None else f"{efficiency:.0%}",
            "Flags": "none" if figures.no_flags else "used",
        }

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [Heading("Figures: press one to learn more")]
        for term in self._values:
            widgets.append(self._item(term))
            if term == self._explained:
                widgets.append(Text(_MEANINGS[term], 13.5, "muted"))
        return widgets

    def _item(self, term: str) -> Item:
        def toggle() -> None:
            self._explained = "" if self._explained == term else term

        return Item(term, toggle, detail=self._values[term])
