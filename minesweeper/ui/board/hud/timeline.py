"""A replay's timeline is a slider with the review's marks, in a tray with commentary and buttons."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.replay.review import PAUSE, Moment
from minesweeper.solver.advice import Judgement
from minesweeper.ui.board.view.layout import WIDE_NOTE
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import TARGET, Control, Role, Widget
from minesweeper.words.language import _

_BADGE = 21
_MOST_MARKS_DRAWN = 600
_INK = "#141824"


class Badge(NamedTuple):
    icon: str
    colour: str  # a colour light enough for dark ink


BADGES: dict[str, Badge] = {
    Judgement.FORCED_GUESS: Badge("help", "#ffd23c"),
    Judgement.NEEDLESS_GUESS: Badge("odds", "#ff8f6b"),
    Judgement.PROVABLE_MINE: Badge("close", "#ff8f6b"),
    Judgement.WRONG_FLAG: Badge("flag", "#ff9ec4"),
    PAUSE: Badge("pause", "#9fd0ff"),
}


class Spot(NamedTuple):
    """A spot is one place on the timeline, with the review's marks that fall there."""

    x: float
    marks: list[Moment]


class Timeline(Control):
    role = Role.SLIDER
    drags = repeats = True

    def __init__(self, viewing: Viewing, step_by: Callable[[int], object]) -> None:
        value = _("{part} of {whole}").format(part=viewing.step, whole=viewing.last_step)
        super().__init__("timeline", _("Timeline"), lambda: None, value)
        self._viewing = viewing
        self._length = max(viewing.recording.ms, 1)
        self._step_by = step_by

    def look(self) -> float:
        return self._viewing.ms

    def share(self) -> float:
        return self._viewing.ms / self._length

    def _track(self) -> Rect:
        return self.rect.inflate(-self.rect.h // 2, 0)

    def _x_of(self, mark: Moment) -> float:
        track = self._track()
        return track.x + track.w * mark.ms / self._length

    def spots(self, width: int) -> list[Spot]:
        """Badges are moved apart, so that none hides another.

        Where they cannot all fit, neighbours share one.
        """
        marks = sorted(self._viewing.marks[:_MOST_MARKS_DRAWN], key=lambda mark: mark.ms)
        track = self._track()
        each = max(ceil(len(marks) / (max(track.w, 0) // width + 1)), 1)
        groups = [marks[start : start + each] for start in range(0, len(marks), each)]
        spots = []
        least = float(track.x)
        for index, group in enumerate(groups):
            x = min(max(self._x_of(group[0]), least), track.right - width * (len(groups) - 1 - index))
            spots.append(Spot(x, group))
            least = x + width
        return spots

    def drag(self, at: Point) -> None:
        track = self._track()
        self._viewing.seek(self._length * min(max((at[0] - track.x) / max(track.w, 1), 0), 1))

    def nudge(self, direction: int) -> bool:
        self._step_by(direction)
        return True

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        track = self._track()
        bar = Rect(track.x, track.bottom - paint.px(16), track.w, paint.px(6))
        x = track.x + track.w * min(self._viewing.ms / self._length, 1)
        paint.box(bar, blend(theme.background, theme.text, 0.25), 3)
        paint.box(Rect(bar.x, bar.y, x - bar.x, bar.h), theme.accent, 3)
        for spot in self.spots(paint.px(_BADGE)):
            badge = BADGES[spot.marks[0].kind]
            centre = (spot.x, track.y + paint.px(12))
            for mark in spot.marks:
                paint.line([centre, (self._x_of(mark), bar.y)], theme.muted, 1)
            paint.centred(sprites.disc(paint.px(10), _INK), centre)
            paint.centred(sprites.disc(paint.px(9), badge.colour), centre)
            if len(spot.marks) == 1:
                paint.icon(badge.icon, centre, 13, _INK)
            else:
                room = Rect(0, 0, paint.px(17), paint.px(17)).move_to(center=centre)
                paint.label(str(len(spot.marks)), room, 11, _INK)
        paint.centred(sprites.disc(paint.px(11 if pressed else 9), theme.accent), (x, bar.centery))


class Tray(Widget):
    """The tray stacks a replay's controls. On a wide screen the buttons go beside the timeline."""

    def __init__(self, words: Widget, timeline: Widget, buttons: Widget) -> None:
        super().__init__()
        self._words = words
        self._timeline = timeline
        self._buttons = buttons

    def _rows(self, paint: Paint, width: int) -> list[Widget]:
        if width < paint.px(WIDE_NOTE):
            return [self._timeline, self._buttons]
        return [Row([self._timeline, self._buttons], [0, 300])]

    def height(self, paint: Paint, width: int) -> int:
        words = self._words.height(paint, width - paint.px(20))
        return words + paint.px(16 + TARGET * len(self._rows(paint, width)))

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        rows = self._rows(paint, rect.w)
        height = paint.px(TARGET)
        free = rect.inflate(-paint.px(20), -paint.px(12))
        free.h -= height * len(rows)
        placed = self._words.place(paint, Rect(free.x, free.y, free.w, free.h - paint.px(4)))
        for index, row in enumerate(rows):
            placed += row.place(paint, Rect(free.x, free.bottom + index * height, free.w, height))
        return placed
