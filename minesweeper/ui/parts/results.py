"""A finished game is listed as a row that leads to its replay."""

from collections.abc import Callable

from pygame import Rect

from minesweeper.base.errors import Problem
from minesweeper.profile.errors import DAMAGED_GAME
from minesweeper.profile.history.rows import GameRow, HistoryRow, RunRow
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import TARGET, Control, Role
from minesweeper.ui.parts import routes
from minesweeper.words.errors import error_sentence
from minesweeper.words.games import category_name
from minesweeper.words.history import row_figures, row_result
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.quantities import date_and_time, short_date


def watch_stored(shell: Shell, id: str) -> None:
    replay = shell.profile.games.replay(id)
    if not replay:
        shell.toast(_("That game's replay is not stored here."))
    elif not replay.size():
        shell.toast(error_sentence(Problem(DAMAGED_GAME)))
    else:
        shell.watch(replay)


def result_row(shell: Shell, row: HistoryRow, starred: bool, knows_time: bool = True) -> Row:
    when = date_and_time(row.when) if knows_time else short_date(row.when)
    if isinstance(row, RunRow):
        return Row([_Result(row, when, lambda: shell.go(routes.SCORES, row.id))])
    star = _Star(row.id, starred, lambda: shell.profile.history.set_star(row.id, not starred))
    return Row([_Result(row, when, lambda: watch_stored(shell, row.id)), star], [0, TARGET], gap=4)


class _Result(Control):
    css_height = 74

    def __init__(self, row: HistoryRow, when: str, on_press: Callable[[], object]) -> None:
        kind = _("Rush") if isinstance(row, RunRow) else text.showable(category_name(row.category))
        self._lines = (labels(kind, when), text.showable(row_figures(row)))
        super().__init__(row.id, row_result(row), on_press, read_aloud(*self._lines))
        self._won = isinstance(row, GameRow) and row.won

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        face = paint.key(self.rect, theme.panel, pressed).inflate(-paint.px(20), 0)
        line = Rect(face.x, face.y + paint.px(5), face.w, paint.px(20))
        paint.label(self.name, line, 15, theme.good if self._won else theme.text, "left")
        for index, words in enumerate(self._lines, 1):
            paint.label(words, line.move(0, paint.px(1 + 17 * index)), 12.5, theme.muted, "left", "body")


class _Star(Control):
    role = Role.SWITCH

    def __init__(self, game_id: str, on: bool, on_press: Callable[[], object]) -> None:
        super().__init__(f"star-{game_id}", _("Star"), on_press)
        self.on = on

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        face = paint.key(self.rect, theme.accent if self.on else theme.panel, pressed)
        colour = theme.on_accent if self.on else blend(theme.muted, theme.panel, 0.3)
        paint.icon("star", face.center, 24 if self.on else 18, colour)
