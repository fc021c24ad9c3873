"""The palette lets a player choose which kind of square the position editor paints."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from minesweeper.play.analysis.editor import BRUSHES
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.widgets import Control, Role, Widget
from minesweeper.words.language import _
from minesweeper.words.speech import square_name

_KEY = 44
_GAP = 2
_IDS = {"#": "covered", "F": "flag", ".": "blank"}


class _Brush(Control):
    role = Role.OPTION
    css_height = _KEY

    def __init__(self, symbol: str, on: bool, choose: Callable[[str], object]) -> None:
        super().__init__(
            f"brush-{_IDS.get(symbol, symbol)}", square_name(symbol, None), partial(choose, symbol)
        )
        self._symbol = symbol
        self.on = on
        self.group = _("Square to put")

    def draw(self, paint: Paint, pressed: bool) -> None:
        """The one in hand is sunk as well as lit."""
        theme = paint.theme
        face = paint.key(self.rect, theme.accent if self.on else theme.button, pressed or self.on)
        paint.centred(sprites.tile(theme.key, self._symbol, paint.px(30)), face.center)


class Palette(Widget):
    """The palette takes one row where there is room, and otherwise two."""

    def __init__(self, brush: str, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._brushes = [_Brush(symbol, symbol == brush, choose) for symbol in BRUSHES]

    def _rows(self, paint: Paint, width: int) -> Widget:
        brushes = self._brushes
        if width >= paint.px(len(brushes) * _KEY):
            return Row(brushes, gap=0 if width < paint.px(len(brushes) * (_KEY + _GAP)) else _GAP)
        return Column([Row(brushes[:6], gap=_GAP), Row([*brushes[6:], None], gap=_GAP)], _GAP)

    def height(self, paint: Paint, width: int) -> int:
        return self._rows(paint, width - paint.px(12)).height(paint, width)

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        inside = rect.inflate(-paint.px(12), 0)
        return self._rows(paint, inside.w).place(paint, inside)
