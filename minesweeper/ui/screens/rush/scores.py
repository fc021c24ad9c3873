"""This screen lists Rush's ten best runs, under the one that has just ended."""

from pygame import Rect

from minesweeper.profile.history.records import BEST_KEPT, HighScore
from minesweeper.profile.history.rows import RunRow
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words import rush as words
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import NO_FIGURE, short_date, whole_number


class ScoresScreen(Page):
    splits = True

    def __init__(self, shell: Shell, run_id: str) -> None:
        """The id may be empty."""
        super().__init__(shell)
        row = self.profile.history.get(run_id) if run_id else None
        self._id = run_id
        self._run = row if isinstance(row, RunRow) else None
        if self._run:
            shell.announce(words.result_line(self._run))

    def title(self) -> str:
        return _("High scores")

    def content(self) -> list[Widget]:
        best = self.profile.records.high_scores
        run = self._run
        lines = [
            _ScoreLine(place, best[place - 1] if place <= len(best) else None, self._id)
            for place in range(1, BEST_KEPT + 1)
        ]
        table = Column(lines, gap=3)
        play = Button("play", _("Play again") if run else _("Play"), self._play, "bolt", "accent", 17)
        if not run:
            top = best[0].score if best else 0
            return self.halves(
                [Scoreboard("score", _("Best score"), str(top), words.points(top)), play], [table]
            )
        is_best = bool(best and best[0].id == self._id and run.score)
        headline = labels(_("New high score!") if is_best else _("Rush"), words.boards(run.boards))
        copy = copy_button(self.shell, "copy", _("Copy"), words.result_line(run))
        score = Scoreboard("score", headline, str(run.score), words.points(run.score), is_best, 128)
        return self.halves([score, Row([copy, play], [110, 0])], [table])

    def _play(self) -> None:
        self.shell.back_to_game()
        self.shell.go(routes.RUSH)


class _ScoreLine(Widget):
    css_height = 38

    def __init__(self, place: int, entry: HighScore | None, marked_id: str) -> None:
        self._cells = (
            (whole_number(entry.score), words.boards(entry.boards), short_date(entry.day))
            if entry
            else (NO_FIGURE, "", "")
        )
        super().__init__(f"place-{place}", str(place), labels(*self._cells))
        self._marked = bool(entry and entry.id == marked_id)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        inside = self.rect.inflate(-paint.px(24), 0)
        if self._marked:
            inside.centery = paint.key(self.rect, theme.accent, False).centery
        elif self._cells[1]:
            paint.card(self.rect)
        else:
            paint.box(self.rect, blend(theme.background, theme.muted, 0.1), 14)
        ink, quiet = (theme.on_accent,) * 2 if self._marked else (theme.text, theme.muted)

        def column(start: float, end: float) -> Rect:
            return Rect(inside.x + inside.w * start, inside.y, inside.w * (end - start), inside.h)

        paint.label(self.name, column(0, 0.09), 15, quiet, "left", "display")
        paint.label(self._cells[0], column(0.09, 0.36), 18, ink, "right", "display")
        paint.label(self._cells[1], column(0.38, 0.67), 13, quiet, "right", "body")
        paint.label(self._cells[2], column(0.69, 1), 13, quiet, "right", "body")
