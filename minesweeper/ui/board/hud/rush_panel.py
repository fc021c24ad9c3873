"""The Rush panel shows a run's lives, score and multiplier."""

from pygame import Rect

from minesweeper.play.rush.rules import LIVES
from minesweeper.play.rush.rush import Rush
from minesweeper.ui.board.cards.notes import ProgressBar
from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import _, labels
from minesweeper.words.rush import board_number, standing

PANEL_HEIGHT = 62

_CALLOUT_SECONDS = 0.9


class RushPanel(Widget):
    """The panel is a row under the board, or a column beside it. With room, the row has words too."""

    def __init__(self, rush: Rush) -> None:
        super().__init__("score", _("Rush"))
        self._rush = rush

    @property
    def value(self) -> str:
        run = self._rush.run
        return labels(board_number(run.cleared + 1), standing(run.score, run.lives, int(self._rush.charge)))

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(PANEL_HEIGHT if width >= paint.px(280) else 210)

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect = rect
        inside = rect.inflate(-paint.px(22), -paint.px(14))
        if rect.h > rect.w * 0.7:
            self._cells = [
                Rect(inside.x, inside.y + inside.h * row // 3, inside.w, inside.h // 3) for row in range(3)
            ]
        else:
            side = inside.w * 27 // 100
            edges = ((inside.x, side), (inside.x + side, inside.w - 2 * side), (inside.right - side, side))
            self._cells = [Rect(left, inside.y, width, inside.h) for left, width in edges]
        bar = Rect(0, 0, min(self._cells[2].w - paint.px(8), paint.px(100)), paint.px(8))
        bar.center = (self._cells[2].centerx, self._cells[2].centery + self._below(paint))
        charge = ProgressBar(lambda: self._rush.charge % 1, _("Toward the next multiplier"), "marquee")
        return [self, *charge.place(paint, bar)]

    def _below(self, paint: Paint) -> int:
        return min(self._cells[0].h * 3 // 8, paint.px(23))

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        run = self._rush.run
        lives, score, multiplier = self._cells
        cabinet.marquee(paint, self.rect)
        up = -paint.px(8)
        heart = min(lives.w // LIVES, paint.px(32))
        for life in range(LIVES):
            sprite = sprites.prize("life" if life < run.lives else "lost-life", max(heart, 1))
            paint.centred(sprite, (lives.centerx + (life - (LIVES - 1) / 2) * heart, lives.centery + up))
        paint.label(board_number(run.cleared + 1), lives.move(0, self._below(paint)), 13, theme.on_marquee)
        digits = score.inflate(-paint.px(8), min(paint.px(56) - score.h, 0))
        cabinet.display(paint, digits, f"{run.score:5}")
        paint.label(
            f"×{int(self._rush.charge)}", multiplier.move(0, up), 28, theme.on_marquee, style="display"
        )


class Callout:
    """A callout is a word or two that shows for a moment over the face, such as the time that was won."""

    def __init__(self, words: str, colour: str) -> None:
        self._words = words
        self._colour = colour
        self._age = 0.0

    def step(self, seconds: float) -> bool:
        """Returns whether it is still showing."""
        self._age += seconds
        return self._age < _CALLOUT_SECONDS

    def visuals(self, paint: Paint, over: Rect, moving: bool) -> list[Visual]:
        rect = Rect(0, 0, paint.px(88), paint.px(40))
        rise = paint.px(14 * max(1 - self._age * 8, 0) if moving else 0)
        rect.center = (over.centerx, over.centery + rise)
        rect.clamp_ip(paint.surface.get_rect())

        def draw(paint: Paint) -> None:
            face = paint.key(rect, getattr(paint.theme, self._colour), False)
            paint.label(self._words, face, 20, getattr(paint.theme, f"on_{self._colour}"), style="display")

        return [Visual(rect, ("call", self._words), draw)]
