"""A replay's timeline, with the review's marks on it, and the words for each mark."""

from collections.abc import Callable

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.replay.review import PAUSE, Mark
from minesweeper.solver.odds import percent
from minesweeper.solver.verdict import Judgement
from minesweeper.ui import sprites
from minesweeper.ui.paint import Paint, blend
from minesweeper.ui.widgets import Control
from minesweeper.words.quantities import duration

LOOKS: dict[str, tuple[str, str]] = {  # an icon, and a colour that dark ink shows on
    Judgement.FORCED_GUESS: ("help", "#ffd23c"),
    Judgement.NEEDLESS_GUESS: ("odds", "#ff8f6b"),
    Judgement.PROVABLE_MINE: ("close", "#ff8f6b"),
    Judgement.WRONG_FLAG: ("flag", "#ff9ec4"),
    PAUSE: ("pause", "#9fd0ff"),
}

_MOST_MARKS_DRAWN = 150


def describe(mark: Mark) -> str:
    risk, lowest = percent(mark.risk or 0), percent(mark.lowest_risk or 0)
    words: dict[str, str] = {
        Judgement.FORCED_GUESS: f"Forced guess: {risk}% risk, lowest {lowest}%",
        Judgement.NEEDLESS_GUESS: f"Needless guess: {risk}% risk",
        Judgement.PROVABLE_MINE: "Provably a mine",
        Judgement.WRONG_FLAG: "Wrong flag",
        PAUSE: f"Pause of {duration(mark.pause_ms or 0)}",
    }
    return words[mark.kind]


class Timeline(Control):
    drags = True

    def __init__(
        self,
        length: int,
        now: Callable[[], float],
        marks: list[Mark],
        seek: Callable[[float], object],
        step: Callable[[int], object],
    ) -> None:
        super().__init__("Timeline", lambda: None)
        self._length, self._now, self._marks, self._seek, self._step = max(length, 1), now, marks, seek, step

    def state(self) -> float:
        return self._now()

    def _track(self) -> Rect:
        return self.rect.inflate(-self.rect.h // 2, 0)

    def drag(self, at: Point) -> None:
        track = self._track()
        self._seek(self._length * min(max((at[0] - track.x) / max(track.w, 1), 0), 1))

    def nudge(self, direction: int) -> bool:
        self._step(direction)
        return True

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, track = paint.theme, self._track()
        bar = Rect(track.x, track.bottom - paint.px(16), track.w, paint.px(6))
        x = track.x + track.w * min(self._now() / self._length, 1)
        paint.box(bar, blend(theme.background, theme.text, 0.25), 3)
        paint.box(Rect(bar.x, bar.y, x - bar.x, bar.h), theme.accent, 3)
        for mark in self._marks[:_MOST_MARKS_DRAWN]:
            (icon, colour), centre = (
                LOOKS[mark.kind],
                (track.x + track.w * mark.ms / self._length, track.y + paint.px(12)),
            )
            paint.centred(sprites.disc(paint.px(10), "#141824"), centre)
            paint.centred(sprites.disc(paint.px(9), colour), centre)
            paint.icon(icon, centre, 13, "#141824")
        paint.centred(sprites.disc(paint.px(11 if pressed else 9), theme.accent), (x, bar.centery))
