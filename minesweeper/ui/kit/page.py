"""A page is a screen without a board, such as a menu, a list or the settings."""

from functools import partial

from pygame import Rect

from minesweeper.controls.events import Event, Key
from minesweeper.ui.draw import cabinet
from minesweeper.ui.draw.paint import Paint, around
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import IconButton
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.screen import Screen
from minesweeper.ui.kit.unsaved_sign import unsaved_sign
from minesweeper.ui.kit.widgets import TARGET, Title, Widget
from minesweeper.words.language import _

_BAR = 64
_MARGIN = 14
_SPLIT_WIDTH = 960


class Page(Screen):
    """A page has a title and a Back button, over a column of widgets that scrolls."""

    least_width = 0  # for content that needs more than a narrow screen leaves between the margins
    most_width = 540
    splits = False  # whether it has two halves, which stand side by side on a wide screen
    splits_from = 720  # CSS pixels
    centred = False  # whether short content stands in the middle, on the wallpaper

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> list[Widget]:
        raise NotImplementedError

    def heading(self) -> Widget:
        return Title(self.title())

    def halves(self, first: list[Widget], second: list[Widget]) -> list[Widget]:
        return [Row([Column(first), Column(second)], gap=24)] if self._is_split else first + second

    def spare_height(self, paint: Paint) -> float:
        """In CSS pixels: what is left of the screen under the content, as that is now."""
        width = self._column_width(paint)
        return (
            (paint.size[1] - Column(self.content()).height(paint, width)) / paint.density - _BAR - 2 * _MARGIN
        )

    def _column_width(self, paint: Paint) -> int:
        width = paint.size[0]
        self._is_split = self.splits and width >= paint.px(self.splits_from)
        most = paint.px(_SPLIT_WIDTH if self._is_split else self.most_width)
        return min(max(width - paint.px(2 * _MARGIN), paint.px(self.least_width)), most, width)

    def arrange(self, paint: Paint) -> None:
        width, height = paint.size
        bar = paint.px(_BAR)
        column = self._column_width(paint)
        left = (width - column) // 2
        side = paint.px(TARGET)
        back = IconButton("back", _("Back"), self.shell.back, "back")
        fixed = back.place(paint, Rect(max(left, paint.px(8)), (bar - paint.px(6) - side) // 2, side, side))
        between = Rect(
            back.rect.right + paint.px(4), 0, width - 2 * back.rect.right - paint.px(8), bar - paint.px(6)
        )
        fixed += self.heading().place(paint, between)
        fixed += unsaved_sign(self.shell, paint, (width - back.rect.centerx, back.rect.centery))
        content = Column(self.content())
        spare = height - bar - content.height(paint, column) if self.centred else 0
        body = content.place(paint, Rect(left, bar + max(paint.px(12), spare // 2 - paint.px(2)), column, 0))
        # A message takes the foot of the page for itself, so that it covers no control.
        window = Rect(0, bar, width, height - bar - self.shell.message_height(paint))
        self.group.show(paint.density, fixed, body, window)
        self._column = Rect(left, bar, column, height - bar)

    def message_spot(self, paint: Paint, card: Rect) -> Rect:
        return card.move_to(midbottom=(paint.size[0] // 2, paint.size[1] - paint.px(6)))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ("escape", "backspace"):
            if not event.repeat:
                self.shell.back()
        else:
            self.group.handle(event)

    def visuals(self, paint: Paint) -> list[Visual]:
        plain = Rect(0, 0, 0, 0) if self.centred else self._column.inflate(paint.px(56), 0)
        ground = Visual(paint.surface.get_rect(), ("page", *plain), partial(_draw_ground, plain))
        return [ground, *self.group.visuals(paint)]


def _draw_ground(plain: Rect, paint: Paint) -> None:
    """Words stand on a plain ground, which a wide window frames like a cabinet's screen."""
    width, height = paint.size
    bar = paint.px(_BAR)
    for part in around(Rect(0, bar, width, height - bar), plain):
        cabinet.wallpaper(paint, part)
    paint.fill(paint.theme.background, plain)
    if plain.left > 0:
        cabinet.stripes(paint, plain, "left")
        cabinet.stripes(paint, plain, "right")
    cabinet.bar(paint, Rect(0, 0, width, bar), "bottom")
