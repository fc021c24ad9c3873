"""What hides a paused board."""

from pygame import Rect

from minesweeper.ui.board.view import BoardView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.words.language import _


def paused_board(paint: Paint, view: BoardView, by_touch: bool) -> list[Visual]:
    window = view.camera.window
    cover = window.inflate(max(paint.px(220) - window.w, 0), max(paint.px(130) - window.h, 0))
    how = _("Tap to go on") if by_touch else _("Click or press Esc to go on")

    def draw(paint: Paint) -> None:
        theme, line = paint.theme, Rect(cover.x, cover.centery + paint.px(4), cover.w, paint.px(28))
        paint.fill(theme.frame, window)
        paint.card(cover)
        paint.icon("pause", (cover.centerx, cover.centery - paint.px(28)), 52, theme.accent)
        paint.label(_("Paused"), line, 22, theme.text)
        paint.label(how, line.move(0, paint.px(26)), 14, theme.muted)

    return [view.frame(), Visual(cover, ("paused", how), draw)]
