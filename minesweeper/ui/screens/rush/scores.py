"""This screen lists Rush's ten best runs, under the rank of the one that has just ended."""

from collections.abc import Sequence
from datetime import date

from pygame import Rect

from minesweeper.controls.events import Event, Key
from minesweeper.engine.codes import SentRun, write_run
from minesweeper.play.rush.rules import RANKS, rank_of
from minesweeper.profile.history.records import HighScore
from minesweeper.profile.history.rows import RUSH_RULES, RunRow
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts.leaving import open_rush
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words import rush as words
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.quantities import NO_FIGURE, short_date, whole_number

_LEAST_LINES = 3


class ScoresScreen(Page):
    splits = True
    splits_from = 540

    def __init__(self, shell: Shell, run_id: str) -> None:
        """The id may be empty."""
        super().__init__(shell)
        row = self.profile.history.get(run_id) if run_id else None
        self._id = run_id
        self._run = row if isinstance(row, RunRow) else None
        if self._run:
            score = self._run.score
            shell.announce(
                read_aloud(words.result_line(self._run), words.rank_text(score), words.next_rank_text(score))
            )

    def title(self) -> str:
        return _("Daily Rush") if self._run and self._run.daily else _("High scores")

    def content(self) -> list[Widget]:
        records = self.profile.records
        best = records.high_scores
        tables: list[Widget] = [self._table("place", [*best, *[None] * (_LEAST_LINES - len(best))])]
        if records.earlier_scores:
            tables += [Heading(_("Under the earlier rules")), self._table("earlier", records.earlier_scores)]
        if self._run:
            return self.halves(self._result(self._run), tables)
        top = best[0].score if best else 0
        play = Button("play", _("Play"), self._play, "bolt", "accent", 17)
        return self.halves([Scoreboard("score", _("Best score"), str(top), words.points(top)), play], tables)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ("space", "return", "f2") and not self.group.focused:
            self._play()
        else:
            super().handle(event)

    def _table(self, name: str, scores: Sequence[HighScore | None]) -> Widget:
        return Column(
            [_ScoreLine(name, place, each, self._id) for place, each in enumerate(scores, 1)], gap=3
        )

    def _result(self, run: RunRow) -> list[Widget]:
        records = self.profile.records
        best = records.high_scores
        is_best = bool(best and best[0].id == run.id and run.score)
        headline = labels(_("New high score!") if is_best else _("Rush"), words.boards(run.boards))
        widgets: list[Widget] = [
            Scoreboard("score", headline, str(run.score), words.points(run.score), is_best, 92)
        ]
        remarks = [words.target_text(run.to_beat, True)] if run.to_beat else []
        if run.rules >= RUSH_RULES:
            widgets.append(_Rank(run.score))
            remarks += filter(None, [words.ending_text(run)])
        copy = copy_button(self.shell, "copy", _("Copy"), words.result_line(run))
        counted = records.daily_runs.get(run.daily)
        if counted and isinstance(first := self.profile.history.get(counted.id), RunRow):
            code = write_run(SentRun(date.fromisoformat(run.daily).toordinal(), first.score))
            result = words.shared_result(first, self.device.link_to(f"board={code}") or code)
            copy = copy_button(self.shell, "copy", _("Share"), result, shares=self.device.has_share_sheet)
            if first.id != run.id:
                remarks.append(
                    _("Your first attempt counts: {points}").format(points=words.points(first.score))
                )
        play = Button("play", _("Play again"), self._play, "bolt", "accent", 17, 50)
        return [*widgets, Row([copy, play], [100, 0]), *(Remark(each, "centre") for each in remarks)]

    def _play(self) -> None:
        """After a daily run comes a fresh one, as the daily run's boards are known by then."""
        open_rush(self.shell)


class _Rank(Widget):
    """This shows a score's rank, and how near the next one was."""

    css_height = 82

    def __init__(self, score: int) -> None:
        super().__init__("rank", words.rank_text(score), words.next_rank_text(score))
        self._rank, following = rank_of(score)
        least = RANKS[self._rank]
        self._share = (score - least) / (RANKS[following] - least) if following else 1

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        paint.card(self.rect)
        inside = self.rect.inflate(-paint.px(24), -paint.px(20))
        badge = paint.key(inside.move_to(width=paint.px(66)), theme.flag, False)
        paint.label(self._rank, badge.inflate(-paint.px(8), 0), 40, theme.on_flag, style="display")
        inside.update(inside.x + paint.px(76), inside.y, inside.w - paint.px(76), inside.h)
        paint.label(self.name, inside.move(0, -paint.px(21)), 20, theme.text, "left", "display")
        paint.label(self.value, inside, 14, theme.muted, "left")
        bar = inside.move_to(height=paint.px(14), bottom=inside.bottom)
        paint.well(bar, 7)
        paint.box(bar.move_to(width=max(round(bar.w * self._share), bar.h)), theme.accent, 7)


class _ScoreLine(Widget):
    css_height = 38

    def __init__(self, table: str, place: int, entry: HighScore | None, marked_id: str) -> None:
        self._cells = (
            (whole_number(entry.score), words.boards(entry.boards), short_date(entry.day))
            if entry
            else (NO_FIGURE, "", "")
        )
        super().__init__(f"{table}-{place}", str(place), labels(*self._cells))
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
