"""The daily board and its calendar."""

from collections.abc import Callable
from datetime import date, timedelta

from minesweeper.engine.codes import FixedBoard
from minesweeper.play.daily import daily_board
from minesweeper.profile.progress import Outcome
from minesweeper.ui.app import App
from minesweeper.ui.page import Page
from minesweeper.ui.paint import Paint
from minesweeper.ui.scenes.sharing import copy_text
from minesweeper.ui.scenes.starting import start_game
from minesweeper.ui.widgets import TARGET, Button, Control, Row, Text, Widget, icon_button
from minesweeper.words.daily import result_line
from minesweeper.words.quantities import month_and_year, short_date

_ICONS = {
    Outcome.WON: "star",
    Outcome.WON_LATE: "tick",
    Outcome.HELPED: "hint",
    Outcome.LOST: "close",
    Outcome.STARTED: "pause",
}


class DailyPage(Page):
    title = "Daily board"
    least_width = 7 * 44

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.profile.refresh_progress()
        self._month = app.host.today().replace(day=1)

    def content(self) -> list[Widget]:
        app, progress, today = self.app, self.app.profile.progress, self.app.host.today()
        streak = progress.streak(today)
        under_way = self._is_on_table(today) or app.table.saved_daily(today)
        label = "Play again, assisted" if today in progress.days else "Play today's board"
        widgets: list[Widget] = [
            Text(f"Streak: {streak} day{'s' * (streak != 1)}", 20, align="centre"),
            Text(
                "One no-guess board a day, the same for everyone. Your first attempt counts.",
                13.5,
                "muted",
                "centre",
            ),
            Button(
                "Go on with today's board" if under_way else label,
                lambda: self._play(today),
                "play",
                "accent",
            ),
        ]
        if today in progress.days and not under_way:
            line = result_line(progress, today, today)
            widgets.append(Button("Copy today's result", lambda: copy_text(app, line), "share"))
        later = icon_button("Next month", lambda: self._turn(32), "forward")
        month = [
            icon_button("Previous month", lambda: self._turn(-1), "back"),
            Text(month_and_year(self._month), 16, align="centre"),
            later if self._month < today.replace(day=1) else None,
        ]
        widgets += [
            Row(month, [TARGET, 0, TARGET]),
            Row([Text(name, 12, "muted", "centre") for name in "MTWTFSS"], gap=0),
        ]
        monday = self._month - timedelta(days=self._month.weekday())
        while monday <= self._month or monday.month == self._month.month:
            widgets.append(
                Row([self._day(monday + timedelta(days=offset), today) for offset in range(7)], gap=0)
            )
            monday += timedelta(days=7)
        key = "Star: won on the day. Tick: won later. Bulb: won with help. Cross: lost."
        return [*widgets, Text(key, 12.5, "muted", "centre")]

    def _day(self, day: date, today: date) -> Widget | None:
        if day.month != self._month.month:
            return None
        if day > today:
            return DayToCome(str(day.day), 14, "muted", "centre")
        attempt = self.app.profile.progress.days.get(day)
        return Day(day, attempt.outcome if attempt else None, day == today, lambda: self._play(day))

    def _turn(self, days: int) -> None:
        self._month = max((self._month + timedelta(days=days)).replace(day=1), date(2000, 1, 1))

    def _is_on_table(self, day: date) -> bool:
        return self.app.table.sitting.recording.day == day and not self.app.table.sitting.game.over

    def _play(self, day: date) -> None:
        def start(board: FixedBoard) -> None:
            start_game(self.app, lambda: self.app.table.start_daily(day, board), always_ask=True)

        if self._is_on_table(day):
            self.app.back_to_game()
        else:
            self.jobs.start("daily", daily_board(day), start)


class DayToCome(Text):
    def height(self, paint: Paint, width: int) -> int:
        return paint.px(TARGET)


class Day(Control):
    def __init__(
        self, day: date, outcome: Outcome | None, is_today: bool, on_press: Callable[[], object]
    ) -> None:
        super().__init__(short_date(day), on_press)
        self._number, self.outcome, self._is_today = str(day.day), outcome, is_today

    def spoken(self) -> str:
        return f"{self.label}, {self.outcome or 'not played'}"

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, won = paint.theme, self.outcome in (Outcome.WON, Outcome.WON_LATE)
        body, ink = self.rect.inflate(-paint.px(4), 0), theme.on_accent if won else theme.text
        if self._is_today:
            paint.box(body.inflate(paint.px(4), paint.px(4)), theme.text, 12)
        face = paint.key(body, theme.accent if won else theme.panel, pressed)
        paint.label(self._number, face.move(0, -paint.px(9) * bool(self.outcome)), 14, ink)
        if self.outcome:
            paint.icon(_ICONS[self.outcome], (face.centerx, face.centery + paint.px(9)), 17, ink)
