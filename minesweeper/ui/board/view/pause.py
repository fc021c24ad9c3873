"""A cover hides the board while it is paused, and says how to resume."""

from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.words.language import _


def pause_cover(paint: Paint, window: Rect, by_touch: bool, by_gamepad: bool) -> Visual:
    cover = window.inflate(max(paint.px(220) - window.w, 0), max(paint.px(150) - window.h, 0))
    how = _("Tap to continue") if by_touch else _("Click or press Esc to continue")
    if by_gamepad:
        how = _("Press A to continue")

    def draw(paint: Paint) -> None:
        theme = paint.theme
        paint.fill(theme.well, window)
        paint.card(cover)
        face = sprites.face("asleep", paint.px(80), theme.decorated)
        paint.centred(face, (cover.centerx, cover.centery - paint.px(30)))
        line = Rect(cover.x, cover.centery + paint.px(16), cover.w, paint.px(28))
        paint.label(_("Paused").upper(), line, 24, theme.text, style="display")
        paint.label(how, line.move(0, paint.px(26)), 14, theme.muted, style="body")

    return Visual(cover, ("paused", how), draw)
