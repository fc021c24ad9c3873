"""The gauge shows how many seconds a racing player is ahead or behind, and nothing of the board."""

from collections.abc import Callable
from math import tanh

from pygame import Rect

from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.widgets import Role, Widget
from minesweeper.words.races import lead_text

_MS_FOR_MOST = 8000  # at this lead the bar is three quarters full
_AHEAD = "#4be38a"
_BEHIND = "#ff7a5c"
_GROUND = "#141824"


class Gauge(Widget):
    """The bar grows from the middle: to the right for a player who is ahead."""

    role = Role.PROGRESS

    def __init__(self, name: str, idle_words: str, lead: Callable[[], int | None]) -> None:
        super().__init__("gauge", name)
        self._idle_words = idle_words
        self._lead = lead

    @property
    def value(self) -> str:
        lead = self._lead()
        return self._idle_words if lead is None else lead_text(lead, 1)

    def share(self) -> float:
        tenths = int((self._lead() or 0) / 100)  # as the words have it, so that both change together
        return (1 + tanh(100 * tenths / _MS_FOR_MOST)) / 2

    def draw(self, paint: Paint, pressed: bool) -> None:
        rect = self.rect.inflate(0, -paint.px(4))
        paint.box(rect, _GROUND, 10)
        inside = rect.inflate(-paint.px(20), 0)
        third = inside.w // 3
        share = self.share()
        colour = "#ffffff" if share == 0.5 else _AHEAD if share > 0.5 else _BEHIND
        paint.label(self.name, inside.move_to(width=third), 12, "#ffffff", "left")
        paint.label(self.value, inside.move_to(width=third).move_to(right=inside.right), 12, colour, "right")
        track = Rect(0, 0, third - paint.px(12), paint.px(6)).move_to(center=inside.center)
        paint.fill(blend(_GROUND, "#ffffff", 0.2), track)
        bar = Rect(track.centerx, track.y, round(track.w * (share - 0.5)), track.h)
        bar.normalize()
        paint.fill(colour, bar)
        paint.fill("#ffffff", Rect(0, 0, paint.px(2), paint.px(12)).move_to(center=track.center))
