"""The plainest kind of screen."""

from pygame import Rect

from minesweeper.controls.events import Event, Key
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import IconButton
from minesweeper.ui.kit.rows import Column
from minesweeper.ui.kit.screen import Screen
from minesweeper.ui.kit.widgets import TARGET, Title, Widget
from minesweeper.words.language import _

_COLUMN, _BAR = 460, 58


class Page(Screen):
    """A title and Back, over a column of widgets that scrolls."""

    least_width = 0  # for content that needs more than a narrow screen leaves between the margins

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> list[Widget]:
        raise NotImplementedError

    def arrange(self, paint: Paint) -> None:
        (width, height), bar = paint.size, paint.px(_BAR)
        column = min(max(width - paint.px(28), paint.px(self.least_width)), paint.px(_COLUMN), width)
        left, side = (width - column) // 2, paint.px(TARGET)
        back = IconButton("back", _("Back"), self.shell.back, "back")
        fixed = back.place(paint, Rect(max(left, paint.px(8)), (bar - side) // 2, side, side))
        fixed += Title(self.title()).place(
            paint, Rect(back.rect.right + 4, 0, width - 2 * back.rect.right - 8, bar)
        )
        body = Column(self.content()).place(paint, Rect(left, bar + paint.px(12), column, 0))
        self.group.show(paint.density, fixed, body, Rect(0, bar, width, height - bar))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ("escape", "backspace"):
            if not event.repeat:
                self.shell.back()
        else:
            self.group.handle(event)

    def spoken(self) -> str:
        return super().spoken() or self.title()

    def visuals(self, paint: Paint) -> list[Visual]:
        return [Visual(paint.surface.get_rect(), "page", _draw_ground), *self.group.visuals(paint)]


def _draw_ground(paint: Paint) -> None:
    paint.surface.fill(paint.theme.background)
    paint.band(Rect(0, 0, paint.size[0], paint.px(_BAR)))
