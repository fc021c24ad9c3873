"""These widgets are the days, the legend and the prizes of the daily board's calendar."""

from collections.abc import Callable
from datetime import date

from minesweeper.profile.progress.completed import DayResult
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import TARGET, Control, Text, Widget
from minesweeper.words.daily import outcome_name
from minesweeper.words.language import _, labels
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
        self,
        day: date,
        outcome: DayResult | None,
        is_forgiven: bool,
        is_today: bool,
        on_press: Callable[[], object],
    ) -> None:
        words = labels(outcome_name(outcome), _("Forgiven") if is_forgiven else "")
        super().__init__(day.isoformat(), short_date(day), on_press, words)
        self._is_forgiven = is_forgiven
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
        below = (face.centerx, face.centery + paint.px(9))
        if self._is_forgiven:
            paint.centred(sprites.prize("life", paint.px(20)), below)
        elif self._outcome:
            paint.icon(_ICONS[self._outcome], below, 17, ink)
        if self._is_forgiven or self._outcome:
            face.y -= paint.px(9)
        paint.label(self._number, face, 14, ink)


class Legend(Widget):
    """A legend says what one of a day's icons means. None stands for a forgiven day."""

    css_height = 22

    def __init__(self, outcome: DayResult | None) -> None:
        super().__init__(name=outcome_name(outcome) if outcome else _("Forgiven"))
        self._outcome = outcome

    def draw(self, paint: Paint, pressed: bool) -> None:
        centre = (self.rect.x + paint.px(16), self.rect.centery)
        if self._outcome:
            paint.icon(_ICONS[self._outcome], centre, 18, paint.theme.accent)
        else:
            paint.centred(sprites.prize("life", paint.px(20)), centre)
        words = self.rect.inflate(-paint.px(32), 0).move(paint.px(16), 0)
        paint.label(self.name, words, 13.5, paint.theme.text, "left", "body")


class Prize(Widget):
    """This shows medals or hearts from the sheet of prizes, and says what they stand for."""

    def __init__(self, id: str, words: str, prizes: list[str]) -> None:
        super().__init__(id, words)
        self._prizes = prizes

    def height(self, paint: Paint, width: int) -> int:
        return max(paint.paragraph_height(self.name, width - self._indent(paint), 13.5), paint.px(32))

    def draw(self, paint: Paint, pressed: bool) -> None:
        side = paint.px(30)
        for place, name in enumerate(self._prizes):
            paint.centred(sprites.prize(name, side), (self.rect.x + (place + 0.5) * side, self.rect.centery))
        words = self.rect.move_to(width=self.rect.w - self._indent(paint)).move(self._indent(paint), 0)
        words.y += (words.h - paint.paragraph_height(self.name, words.w, 13.5)) // 2
        paint.paragraph(self.name, words, 13.5, paint.theme.text)

    def _indent(self, paint: Paint) -> int:
        return paint.px(30 * len(self._prizes) + 8)
