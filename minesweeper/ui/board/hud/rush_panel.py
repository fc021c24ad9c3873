"""The Rush panel shows a run's lives, stage, score, the score to beat, and the multiplier."""

from pygame import Rect

from minesweeper.play.rush.rules import BOARDS_IN_A_STAGE, LIVES, RANKS, rank_of, stage_of
from minesweeper.play.rush.rush import Rush
from minesweeper.ui.board.cards.notes import ProgressBar
from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import whole_number
from minesweeper.words.rush import board_number, stage_name, standing, target_text, twist_names

PANEL_HEIGHT = 66


class RushPanel(Widget):
    """The panel is a row under the board, or a column beside it. With room, the row has words too."""

    def __init__(self, rush: Rush, target: int) -> None:
        super().__init__("score", _("Rush"))
        self._rush = rush
        self._target = target

    @property
    def value(self) -> str:
        run = self._rush.run
        now = standing(run.score, run.lives, int(self._rush.charge))
        return labels(stage_name(run), board_number(run.cleared + 1), now, self._chase())

    def _chase(self) -> str:
        """With no score ahead, the next rank is."""
        run = self._rush.run
        if self._target and run.score <= self._target:
            return target_text(self._target, bool(run.to_beat))
        following = rank_of(run.score)[1]
        return _("Next rank at {score}").format(score=whole_number(RANKS[following])) if following else ""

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
        hearts = max(run.lives, LIVES)
        heart = min(lives.w // hearts, paint.px(32))
        for life in range(hearts):
            sprite = sprites.prize("life" if life < run.lives else "lost-life", max(heart, 1))
            paint.centred(sprite, (lives.centerx + (life - (hearts - 1) / 2) * heart, lives.centery + up))
        progress = f"{stage_of(run) + 1}–{run.cleared % BOARDS_IN_A_STAGE + 1}"
        below = self._below(paint)
        stage = (
            f"{progress} {twist_names(run)}" if run.twists else _("Stage {number}").format(number=progress)
        )
        paint.two_line_label(stage, lives.move(0, below), 12.5, theme.on_marquee)
        digits = score.inflate(-paint.px(8), min(paint.px(38), score.h * 2 // 3) - score.h).move(0, up)
        cabinet.display(paint, digits, f"{run.score:5}")
        paint.label(self._chase(), score.move(0, below), 13, theme.on_marquee)
        paint.label(
            f"×{int(self._rush.charge)}", multiplier.move(0, up), 28, theme.on_marquee, style="display"
        )
