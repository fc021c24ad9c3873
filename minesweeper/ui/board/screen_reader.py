"""These functions describe a board, its marks and its scrolling to a screen reader."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Rect

from minesweeper.controls.keys import ARROWS
from minesweeper.engine.grid import Cell
from minesweeper.host.description import Element, SquaresInView
from minesweeper.solver.advice import percent
from minesweeper.ui.board.view.board_view import BoardView
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.kit.widgets import Role, box_of
from minesweeper.words import speech
from minesweeper.words.language import _, labels

PAUSE_COVER = "paused"
_NOWHERE = (0, 0, 1, 1)
_SCROLL = "scroll-"
_SCROLLED_SHARE = 0.75  # of the view, so that a few squares stay in it


class BoardNews:
    """This announces when a board pauses or resumes, and names new marks by their places."""

    def __init__(self) -> None:
        self._marks: list[SquareMark] = []
        self._paused = False

    def of_pause(self, paused: bool, status: Callable[[], str]) -> str:
        if paused == self._paused:
            return ""
        self._paused = paused
        return speech.paused_text() if paused else status()

    def of_marks(self, camera: Camera, marks: list[SquareMark]) -> str:
        are_new = not set(self._marks).issuperset(marks)
        self._marks = marks
        return marks_text(camera, marks) if are_new else ""


def heading(title: str) -> Element:
    return Element("title", Role.HEADING, title, "", _NOWHERE)


def pause_cover(camera: Camera) -> Element:
    return Element(PAUSE_COVER, Role.BUTTON, _("Paused"), _("Continue"), box_of(camera.window))


def marks_elements(camera: Camera, marks: Sequence[SquareMark]) -> list[Element]:
    return [Element("marks", Role.TEXT, marks_text(camera, marks), "", _NOWHERE)] if marks else []


def cell_at(camera: Camera, place: Cell) -> Cell | None:
    """None if the board has shrunk since it was described."""
    is_there = place[0] < camera.shape[0] and place[1] < camera.shape[1]
    return camera.cell_shown_at(place) if is_there else None


def grid_of(
    view: BoardView,
    marks: Sequence[SquareMark],
    odds: Mapping[Cell, float],
    cursor: Cell | None,
    takes_moves: bool,
) -> SquaresInView:
    camera = view.camera
    game = view.game
    mark_names = speech.mark_names()
    marked = {cell: mark for mark, cell in marks if mark in mark_names}
    names: dict[str, str] = {}

    def key_of(cell: Cell) -> str:
        """Squares that show the same share one name, which is made once."""
        key = symbol = speech.name_at(game, cell) if game.totals else game.symbol(*cell)
        if cell in odds or cell in marked:
            key = f"{symbol} {percent(odds[cell]) if cell in odds else ''} {marked.get(cell)}"
        if key not in names:
            names[key] = labels(
                speech.name_at(game, cell, odds.get(cell)), mark_names.get(marked.get(cell, ""), "")
            )
        return key

    columns, rows = camera.shown_in(camera.window)
    return SquaresInView(
        speech.board_name(*camera.shape, takes_moves),
        camera.shape,
        (columns.start, rows.start),
        box_of(camera.rect_of_shown(columns, rows)),
        box_of(camera.window),
        [[key_of(camera.cell_shown_at((column, row))) for column in columns] for row in rows],
        names,
        speech.square_pattern(),
        cursor and camera.shown_at(cursor),
    )


def marks_text(camera: Camera, marks: Sequence[SquareMark]) -> str:
    places: dict[str, list[Cell]] = {}
    for mark, cell in marks:
        places.setdefault(mark, []).append(camera.shown_at(cell))
    return speech.marks_text(places) if places else ""


def neighbours_text(view: BoardView, cell: Cell, odds: Mapping[Cell, float]) -> str:
    game = view.game
    column, row = view.camera.shown_at(cell)
    names = {}
    for near in game.grid.block(cell):
        x, y = view.camera.shown_at(near)
        names[x - column, y - row] = speech.name_at(game, near, odds.get(near))
    return speech.neighbours_text(names)


def scroll_buttons(view: BoardView) -> list[Element]:
    """A screen reader takes the drag for itself, so each way that the board can scroll gets a button."""
    window = view.camera.window
    whole = view.camera.rect
    rim = max(view.rim, 1)
    edges = {
        "up": (whole.top < window.top, Rect(window.x, window.top - rim, window.w, rim)),
        "down": (whole.bottom > window.bottom, Rect(window.x, window.bottom, window.w, rim)),
        "left": (whole.left < window.left, Rect(window.left - rim, window.y, rim, window.h)),
        "right": (whole.right > window.right, Rect(window.right, window.y, rim, window.h)),
    }
    names = speech.scroll_names()
    return [
        Element(_SCROLL + way, Role.BUTTON, names[way], "", box_of(edge))
        for way, (has_more, edge) in edges.items()
        if has_more
    ]


def scroll(camera: Camera, id: str) -> str:
    """If that is one of the scroll buttons, obeys it and says what is now in view."""
    if not id.startswith(_SCROLL):
        return ""
    dx, dy = ARROWS[id.removeprefix(_SCROLL)]
    width, height = camera.area.size
    camera.pan((-dx * width * _SCROLLED_SHARE, -dy * height * _SCROLLED_SHARE))
    return speech.view_text(*camera.shown_in(camera.window))
