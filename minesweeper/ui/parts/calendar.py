"""A day in the daily board's calendar."""

from collections.abc import Callable
from datetime import date

from minesweeper.profile.progress import DayResult
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import TARGET, Control, Text, Widget
from minesweeper.words.daily import outcome_name
from minesweeper.words.quantities import short_date

_ICONS = {
    DayResult.WON: "star",
    DayResult.WON_LATE: "tick",
    DayResult.HELPED: "hint",
    DayResult.LOST: "close",
    DayResult.STARTED: "pause",
}


class DayToCome(Text):
    def __init__(self, day: date) -> None:
        super().__init__(str(day.day), 14, "muted", "centre")

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(TARGET)


class Day(Control):
    def __init__(
        self, day: date, outcome: DayResult | None, is_today: bool, on_press: Callable[[], object]
    ) -> None:
        super().__init__(day.isoformat(), short_date(day), on_press, outcome_name(outcome))
        self._number = str(day.day)
        self._outcome = outcome
        self._is_today = is_today

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        won = self._outcome in (DayResult.WON, DayResult.WON_LATE)
        body = self.rect.inflate(-paint.px(4), 0)
        ink = theme.on_accent if won else theme.text
        if self._is_today:
            paint.box(body.inflate(paint.px(4), paint.px(4)), theme.text, 12)
        face = paint.key(body, theme.accent if won else theme.panel, pressed)
        if self._outcome:
            paint.icon(_ICONS[self._outcome], (face.centerx, face.centery + paint.px(9)), 17, ink)
            face.y -= paint.px(9)
        paint.label(self._number, face, 14, ink)


class Legend(Widget):
    """What one of a day's icons means."""

    def __init__(self, outcome: DayResult) -> None:
        super().__init__(name=outcome_name(outcome))
        self._icon = _ICONS[outcome]

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(22)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.icon(self._icon, (self.rect.x + paint.px(16), self.rect.centery), 18, paint.theme.accent)
        words = self.rect.inflate(-paint.px(32), 0).move(paint.px(16), 0)
        paint.label(self.name, words, 13.5, paint.theme.text, "left", "body")
