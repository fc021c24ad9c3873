"""A finding shows one weakness, on the player's own board and with a drill button."""

from collections.abc import Callable
from functools import partial
from itertools import product

from pygame import Rect

from minesweeper.play.learn import diagnosis
from minesweeper.play.learn.diagnosis import Fault, Weakness
from minesweeper.play.learn.examples import Example
from minesweeper.profile.history.rows import BoardSize
from minesweeper.profile.progress.drill_log import DrillSubject, Skill
from minesweeper.replay.summary import Summary
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Control, Remark, Text, Widget
from minesweeper.ui.parts.breakdown import Bar
from minesweeper.ui.parts.course import open_drill
from minesweeper.words.coaching import even_text, weakness_text
from minesweeper.words.games import level_name
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import duration, percentage

_WASTE = (Fault.UNUSED_FLAGS, Fault.EMPTY_CHORDS, Fault.IDLE_DIGS)
_SQUARE = 34  # CSS pixels
_MOST_SQUARES = (9, 9)


def finding(
    shell: Shell,
    weakness: Weakness | None,
    whole: Summary,
    example: Example | None,
    watch: Callable[[Example], object],
    place: int = 1,
) -> list[Widget]:
    """With no weakness, it is the player's pace. A press on the example calls `watch`."""
    words = weakness_text(weakness, whole) if weakness else even_text(whole)
    skill = _skill_for(weakness)
    practise = Button(
        f"practise-{place}", _("Drill"), partial(open_drill, shell, skill), "target", "accent", 17
    )
    diagram = _comparison(weakness, whole, place)
    if example:
        shown = _OwnBoard(example, place, partial(watch, example))
        diagram = [shown, Remark(labels(shown.value, _("Press it to watch")), "centre")]
    return [Text(words, 17, align="centre", id=f"advice-{place}", style="bold"), *diagram, practise]


def _skill_for(weakness: Weakness | None) -> DrillSubject | None:
    if not weakness:
        return Topic.SINGLE
    if weakness.fault in _WASTE:
        return Skill.CLICKS
    return Skill.PATH if weakness.fault is Fault.FAR_TRAVEL else weakness.topic


def _comparison(weakness: Weakness | None, whole: Summary, place: int) -> list[Widget]:
    """For a habit: the player's figure over a strong player's."""
    plain = whole.spent.get(Topic.SINGLE)
    figures: tuple[float, float]
    if weakness and weakness.fault in _WASTE:
        figures = (weakness.times / whole.clicks, diagnosis.STRONG_WASTE[_WASTE.index(weakness.fault)])
    elif plain and weakness and weakness.fault is Fault.FAR_TRAVEL:
        figures = (weakness.times / plain.moves, diagnosis.STRONG_JUMP_SHARE)
    elif plain and not weakness:
        figures = (plain.mean_ms, diagnosis.STRONG_PLAIN_MS)
    else:
        return []
    names = {"you": _("You"), "strong": _("Strong players")}
    return [
        Bar(
            f"{id}-{place}",
            name,
            percentage(figure) if weakness else duration(round(figure), 1),
            figure / max(figures),
        )
        for (id, name), figure in zip(names.items(), figures, strict=True)
    ]


class _OwnBoard(Control):
    """This draws the part of a board around the player's move, with what was certain there marked."""

    def __init__(self, example: Example, place: int, watch: Callable[[], object]) -> None:
        level = level_name(BoardSize.of(example.recording))
        when = _("at {time}").format(time=duration(example.ms, 0))
        super().__init__(f"picture-{place}", _("Your game"), watch, labels(_("Your game"), level, when))
        self._game = game = example.game
        self.marks = [*marks_for(example.pointers, game), SquareMark("cursor", example.cell)]
        first, *others = [Rect(mark.cell, (1, 1)) for mark in self.marks]
        near = first.unionall(others)
        if (
            near.w > _MOST_SQUARES[0] or near.h > _MOST_SQUARES[1]
        ):  # The safe square matters more than a far guess.
            near = first.unionall(others[:-1])
        board = Rect(0, 0, game.width, game.height)
        self.squares = Rect((0, 0), _MOST_SQUARES).move_to(center=near.center).clamp(board).clip(board)

    def _side(self, paint: Paint, width: int) -> int:
        return min(paint.px(_SQUARE), (width - paint.px(10)) // self.squares.w)

    def height(self, paint: Paint, width: int) -> int:
        return self._side(paint, width) * self.squares.h + paint.px(14)

    def draw(self, paint: Paint, pressed: bool) -> None:
        side = self._side(paint, self.rect.w)
        squares = self.squares
        board = Rect(0, 0, side * squares.w, side * squares.h).move_to(center=self.rect.center)
        paint.well(board.inflate(paint.px(10), paint.px(10)), 8)
        cells = product(range(squares.left, squares.right), range(squares.top, squares.bottom))
        shown = [(sprites.tile(paint.theme.key, self._game.symbol(*cell), side), cell) for cell in cells]
        shown += [(sprites.mark(name, side), cell) for name, cell in self.marks if squares.collidepoint(cell)]
        for sprite, (x, y) in shown:
            paint.surface.blit(sprite, board.move((x - squares.x) * side, (y - squares.y) * side))
