"""These texts name and explain a game's statistics, such as 3BV and efficiency."""

from typing import NamedTuple

from minesweeper.engine.game import Status
from minesweeper.replay.figures import Figures
from minesweeper.words.language import _, pgettext
from minesweeper.words.quantities import NO_FIGURE, decimal, duration, percentage, whole_number


class FigureLine(NamedTuple):
    id: str
    name: str
    value: str
    meaning: str


def figure_lines(figures: Figures) -> list[FigureLine]:
    pace = figures.heading_for_ms
    meaning = _("The time of a win, had you kept up this speed.")
    return [
        FigureLine(
            "time", _("Time"), duration(figures.ms), _("From the first dig to the last move, less pauses.")
        ),
        *([FigureLine("pace", _("On pace for"), duration(pace), meaning)] if pace else []),
        FigureLine(
            "bbbv",
            "3BV",
            _("{part} of {whole}").format(part=figures.bbbv_solved, whole=figures.bbbv),
            _("The fewest digs that clear this board, and how many of them were done."),
        ),
        FigureLine("speed", _("3BV/s"), _speed(figures), speed_meaning()),
        FigureLine("efficiency", _("Efficiency"), _efficiency(figures), efficiency_meaning()),
        FigureLine(
            "clicks",
            _("Clicks"),
            f"{figures.left} + {figures.right} + {figures.chord} = {figures.clicks}",
            _("Digs + flags + chords, counting those that did nothing."),
        ),
        FigureLine(
            "flags",
            _("Flags"),
            pgettext("flags", "none") if figures.no_flags else pgettext("flags", "used"),
            _("Some players never flag, and rank their games apart."),
        ),
    ]


def speed_meaning() -> str:
    return _(
        "Your speed. A board's 3BV is the fewest digs that clear it, and this is how many you did a second."
    )


def efficiency_meaning() -> str:
    return _("The fewest digs that were needed, as a share of your clicks. Chords can take it past 100%.")


def readouts(figures: Figures | None, status: Status) -> list[FigureLine]:
    """The figures for a small panel. During play, none gives away the board's 3BV."""
    figures = figures or Figures(0, 0, 0, 0, 0, 0, no_flags=True)
    solved = figures.bbbv_solved
    values = {
        "bbbv": f"{solved}/{figures.bbbv}" if status is Status.LOST else str(solved),
        "speed": "",
        "efficiency": "",
        "clicks": str(figures.clicks),
    }
    if status is Status.LOST and (pace := figures.heading_for_ms):
        values["pace"] = duration(pace, 0)
    return _chosen(figures, values)


def replay_readouts(figures: Figures) -> list[FigureLine]:
    solved = f"{figures.bbbv_solved}/{figures.bbbv}"
    values = {"time": duration(figures.ms, 1), "bbbv": solved, "speed": "", "clicks": str(figures.clicks)}
    return _chosen(figures, values)


def _chosen(figures: Figures, short_values: dict[str, str]) -> list[FigureLine]:
    """The lines with those ids. One that is given no shorter value keeps its own."""
    lines = {line.id: line for line in figure_lines(figures)}
    return [lines[id]._replace(value=value or lines[id].value) for id, value in short_values.items()]


def _speed(figures: Figures) -> str:
    return NO_FIGURE if figures.speed is None else decimal(figures.speed)


def _efficiency(figures: Figures) -> str:
    return NO_FIGURE if figures.efficiency is None else percentage(figures.efficiency)


def route_lines(zini: int | None, path: float | None) -> list[FigureLine]:
    lines = []
    if zini is not None:
        meaning = _("About the fewest clicks that clear this board, with flags and chords.")
        lines.append(FigureLine("zini", "ZiNi", str(zini), meaning))
    if path is not None:
        meaning = _("How far the pointer travelled, counting 16 for a square.")
        lines.append(FigureLine("path", _("Path"), whole_number(round(path)), meaning))
    return lines
