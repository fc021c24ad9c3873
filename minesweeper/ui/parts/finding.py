"""A finding shows one weakness, with an illustration and a drill button, in the coach or a review."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from minesweeper.base.work import finish
from minesweeper.host import ASSETS
from minesweeper.play.learn import diagnosis
from minesweeper.play.learn.diagnosis import Fault, Weakness
from minesweeper.play.learn.drill_boards import DrillBoard, drill_board_from
from minesweeper.play.learn.drills import read_diagrams
from minesweeper.profile.progress.drill_log import DrillSubject, Skill
from minesweeper.replay.summary import Summary
from minesweeper.solver.topics import Topic
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Role, Text, Widget
from minesweeper.ui.parts.breakdown import Bar
from minesweeper.ui.parts.course import open_drill
from minesweeper.words.coaching import even_text, topic_name, weakness_text
from minesweeper.words.language import _
from minesweeper.words.quantities import duration, percentage

_WASTE = (Fault.UNUSED_FLAGS, Fault.EMPTY_CHORDS, Fault.IDLE_DIGS)
_SQUARE = 34  # CSS pixels


def finding(
    shell: Shell, weakness: Weakness | None, whole: Summary, own_diagrams: Sequence[str] = (), place: int = 1
) -> list[Widget]:
    """With no weakness, it is the player's pace. The diagram is from their own games where one fits."""
    words = weakness_text(weakness, whole) if weakness else even_text(whole)
    skill = _skill_for(weakness)
    practise = Button(
        f"practise-{place}", _("Drill it"), partial(open_drill, shell, skill), "target", "accent", 17
    )
    diagram = _comparison(weakness, whole, place) or [_Diagram(_example(skill, own_diagrams), place)]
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


def _example(skill: DrillSubject | None, own_diagrams: Sequence[str]) -> DrillBoard:
    stock = read_diagrams(ASSETS / "drills.txt")
    topic = skill if isinstance(skill, Topic) and skill in stock else Topic.PAIR
    boards = (finish(drill_board_from(diagram)) for diagram in (*own_diagrams[:12], stock[topic][0]))
    return next(board for board in boards if board and board.topic is topic)


class _Diagram(Widget):
    """This draws a small board with its answer marked."""

    role = Role.IMAGE

    def __init__(self, board: DrillBoard, place: int) -> None:
        super().__init__(f"picture-{place}", _("An example"), topic_name(board.topic))
        self._rows = board.diagram.replace("*", "#").split()
        step = board.opening
        kinds = {"guess": tuple(board.answers)}
        if step:
            kinds = {"number": step.numbers, "safe": step.safe, "mine": step.mines}
        self._marks = [(name, cell) for name, cells in kinds.items() for cell in cells]
        self._marks += [
            (f"counts-{number.need}", number.cell)
            for number in (step.readings if step else ())
            if number.need != number.shown
        ]

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(_SQUARE) * len(self._rows) + paint.px(20)

    def draw(self, paint: Paint, pressed: bool) -> None:
        side = paint.px(_SQUARE)
        board = Rect(0, 0, side * len(self._rows[0]), side * len(self._rows)).move_to(center=self.rect.center)
        paint.well(board.inflate(paint.px(10), paint.px(10)), 8)
        for y, row in enumerate(self._rows):
            for x, symbol in enumerate(row):
                corner = (board.x + x * side, board.y + y * side)
                paint.surface.blit(sprites.tile(paint.theme.key, symbol, side), corner)
        for name, (x, y) in self._marks:
            paint.surface.blit(sprites.mark(name, side), (board.x + x * side, board.y + y * side))
