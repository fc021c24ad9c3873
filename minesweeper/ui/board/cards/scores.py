"""These widgets draw a game's live figures and the card that celebrates a win."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.board.cards.notes import Card
from minesweeper.ui.board.view.layout import FIGURES_HEIGHT, WIDE_NOTE
from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Control
from minesweeper.words.figures import FigureLine
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.quantities import stopwatch

COUNT_UP_SECONDS = 0.7

_ROW_HEIGHT = 54


class Readouts(Control):
    """This shows named figures, read afresh for each frame. A press explains them."""

    def __init__(self, shell: Shell, read: Callable[[], Sequence[FigureLine]]) -> None:
        super().__init__("figures", _("Figures"), self._explain)
        self._shell = shell
        self._read = read

    @property
    def value(self) -> str:
        return read_aloud(*(labels(line.name, line.value) for line in self._read()))

    def _explain(self) -> None:
        meanings = "\n".join(labels(line.name, line.meaning) for line in self._read())
        self._shell.ask(Dialog(self._shell, _("Figures"), meanings))

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(FIGURES_HEIGHT if width >= paint.px(280) else _ROW_HEIGHT * len(self._read()) + 12)

    def draw(self, paint: Paint, pressed: bool) -> None:
        figures = self._read()
        inside = self.rect.inflate(-paint.px(12), -paint.px(8))
        paint.card(self.rect, paint.theme.accent if pressed else "")
        in_a_row = self.rect.h < paint.px(2 * FIGURES_HEIGHT)
        size = (inside.w // len(figures), inside.h) if in_a_row else (inside.w, inside.h // len(figures))
        large = 17 if in_a_row else 23
        for index, (_id, name, value, _meaning) in enumerate(figures):
            cell = Rect(inside.topleft, size).move((index * size[0], 0) if in_a_row else (0, index * size[1]))
            cell.inflate_ip(-paint.px(4), 0)
            paint.label(value, cell.move(0, -paint.px(7)), large, paint.theme.text, style="display")
            paint.label(name, cell.move(0, paint.px(large / 2 + 3)), 11.5, paint.theme.muted, style="body")


class WinFacts(NamedTuple):
    ms: int
    headline: str
    lines: Sequence[str]
    medal: str  # a name in the sheet of prizes, or empty
    is_best: bool


class WinCard(Card):
    """On this card the time counts up, and then the medal lands. `age` is the seconds since the win."""

    def __init__(self, win: WinFacts, age: Callable[[], float], buttons: Sequence[Button] = ()) -> None:
        super().__init__(win.headline, read_aloud(stopwatch(win.ms), *win.lines), buttons)
        self._win = win
        self._age = age

    def look(self) -> float:
        return min(self._age(), COUNT_UP_SECONDS + 0.25)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(72 if width >= paint.px(WIDE_NOTE) else 100) + self.room_for_buttons(paint)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        win = self._win
        room = self.content.inflate(0, -paint.px(14))
        cabinet.marquee(paint, self.rect, theme.led if win.is_best and theme.decorated else "")
        if self.rect.w >= paint.px(WIDE_NOTE - 12):
            room.inflate_ip(min(paint.px(560) - room.w, 0), 0)
            prize = Rect(room.topleft, (room.w * 2 // 5, room.h))
            words = Rect(prize.right + paint.px(10), room.y, room.w - prize.w - paint.px(10), room.h)
        else:
            prize = Rect(room.x, room.y + paint.px(24), room.w, room.h - paint.px(44))
            words = room
        self._draw_prize(paint, prize)
        line = Rect(words.x, words.y, words.w, paint.px(24))
        if words is not room:
            line.centery = words.centery - paint.px(10)
        paint.label(win.headline.upper(), line, 19, theme.on_marquee, style="display")
        line.centery = words.bottom - paint.px(8) if words is room else words.centery + paint.px(13)
        if words is room:  # It passes under the button.
            line.w = self.rect.w - 2 * (room.x - self.rect.x)
        paint.label(labels(*win.lines), line, 13.5, theme.text if theme.bevel else "#ffffff", style="body")

    def _draw_prize(self, paint: Paint, room: Rect) -> None:
        win = self._win
        age = self.look()
        whole = stopwatch(win.ms)
        shown = stopwatch(round(win.ms * (1 - (1 - min(age / COUNT_UP_SECONDS, 1)) ** 3)))
        medal = min(room.h, paint.px(60)) if win.medal else 0
        digits = Rect(
            0, 0, min(round(room.h * 0.64 * (len(whole) - 0.75)), room.w - medal - paint.px(8)), room.h
        )
        digits.center = (room.centerx + medal // 2, room.centery)
        cabinet.display(paint, digits, shown.rjust(len(whole)))
        if medal and age >= COUNT_UP_SECONDS:
            size = round(medal * (1 + max(COUNT_UP_SECONDS + 0.2 - age, 0) * 1.5))
            paint.centred(sprites.prize(win.medal, size), (digits.x - paint.px(4) - medal / 2, room.centery))
