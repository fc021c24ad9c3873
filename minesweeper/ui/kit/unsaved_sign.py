"""A warning sign stands on every screen while the player's data cannot be saved."""

from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Control, Widget
from minesweeper.words.language import _


def unsaved_sign(shell: Shell, paint: Paint, centre: tuple[int, int]) -> list[Widget]:
    """Nothing while all is saved."""
    if not shell.profile.trouble:
        return []
    sign = _Sign("unsaved", _("Not saved"), shell.explain_trouble)
    return sign.place(paint, Rect(0, 0, paint.px(44), paint.px(44)).move_to(center=centre))


class _Sign(Control):
    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        radius = 14 if pressed else 16
        paint.centred(sprites.disc(paint.px(radius + 1.5), theme.on_flag), self.rect.center)
        paint.centred(sprites.disc(paint.px(radius), theme.flag), self.rect.center)
        paint.icon("unsaved", self.rect.center, 1.4 * radius, theme.on_flag)
