"""On this screen the player shows where the board is in a screenshot, and how many squares it has."""

from functools import partial

from pygame import Rect

from minesweeper.base.errors import Problem
from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase
from minesweeper.controls.keys import ARROWS
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.engine.level import BEGINNER
from minesweeper.picture.reader import PictureReader
from minesweeper.picture.reading import Reading
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button, IconButton, stepper
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import TARGET, Remark, Title, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.framing import Framing
from minesweeper.ui.parts.screenshots import read_and_open
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _

_PANEL_WIDTH = 320
_MARGIN = 10


class FrameScreen(Screen):
    """This screen lays a frame over a screenshot. Its columns and rows are guessed until they are set."""

    board_to_fit = (30, 14)

    def __init__(self, shell: Shell, reader: PictureReader, reading: Reading | None) -> None:
        super().__init__(shell)
        self._reader = reader
        self._is_size_set = False
        self._pointer: int | None = None
        whole = reader.picture.get_rect()
        frame = reading.lattice.rect_of((0, 0), *reading.size).clip(whole) if reading else whole.scale_by(0.7)
        self.framing = Framing(
            reader.picture, frame, reading.size if reading else (BEGINNER.width, BEGINNER.height)
        )
        if not reading:
            self._guess_size()

    def arrange(self, paint: Paint) -> None:
        """The controls stand under the screenshot, or beside it on a wide screen."""
        room = paint.surface.get_rect()
        margin = paint.px(_MARGIN)
        back = IconButton("back", _("Back"), self.shell.back, "back")
        columns, rows = self.framing.size
        controls = Column(
            [
                Row([back, Title(_("Frame the board"))], [TARGET, 0]),
                Remark(_("Drag the corners to the edges of the squares, so that the lines match.")),
                self._stepper("columns", _("Columns"), 0, columns),
                self._stepper("rows", _("Rows"), 1, rows),
                Button("read", _("Read it"), self._read, "tick", "accent"),
            ],
            6,
        )
        is_wide = room.w > room.h
        width = (
            min(paint.px(_PANEL_WIDTH), room.w // 2) if is_wide else min(room.w - 2 * margin, paint.px(540))
        )
        panel = Rect(0, 0, width, controls.height(paint, width))
        picture = room.copy()
        if is_wide:
            panel.midright = (room.right - margin, room.centery)
            picture.w = max(panel.left - margin, 1)
        else:
            panel.midbottom = (room.centerx, room.bottom - margin)
            picture.h = max(panel.top - margin, 1)
        self.group.show(paint.density, controls.place(paint, panel) + self.framing.place(paint, picture))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._key(event)
        elif not (isinstance(event, Mouse | Finger) and self._drags(event)):
            self.group.handle(event)

    def release(self) -> None:
        super().release()
        self.framing.let_go()

    def visuals(self, paint: Paint) -> list[Visual]:
        whole = paint.surface.get_rect()
        ground = Visual(whole, "frame", lambda paint: paint.fill(paint.theme.background, whole))
        return [ground, *self.group.visuals(paint)]

    def _key(self, key: Key) -> None:
        if key.name == "escape":
            self.shell.back()
        elif self.group.tabs_past_the_end(key):
            self.group.drop_focus()
        elif key.name in ARROWS and not self.group.focused:
            self.framing.nudge(ARROWS[key.name], key.shift, key.repeat)
            self._guess_size()
        elif not self.group.handle(key) and key.name == "return":
            self._read()

    def _drags(self, event: Mouse | Finger) -> bool:
        framing = self.framing
        pointer = event.id if isinstance(event, Finger) else None
        if event.phase is Phase.DOWN and framing.rect.collidepoint(event.at):
            self.group.drop_focus()
            self._pointer = pointer
            framing.grab(event.at)
            return True
        if not framing.is_held or pointer != self._pointer:
            return False
        framing.drag(event.at)
        if event.phase is not Phase.MOVE:
            framing.let_go()
        self._guess_size()
        return True

    def _stepper(self, id: str, name: str, axis: int, count: int) -> Widget:
        keypad = partial(self.shell.go, routes.KEYPAD, name, count, MAX_SIDE, partial(self._set, axis), None)
        return stepper(id, name, str(count), lambda change: self._set(axis, count + change), keypad)

    def _set(self, axis: int, count: int) -> None:
        columns, rows = self.framing.size
        self._is_size_set = True
        self._resize(*((columns, count) if axis else (count, rows)))

    def _guess_size(self) -> None:
        if not self._is_size_set and (size := self._reader.likely_size(self.framing.frame)):
            self._resize(*size)

    def _resize(self, columns: int, rows: int) -> None:
        size = (min(max(columns, 1), MAX_SIDE), min(max(rows, 1), MAX_SIDE))
        if size != self.framing.size:
            self.framing.size = size
            self.shell.rearrange()

    def _read(self) -> None:
        work = self._reader.read_framed(self.framing.frame, self.framing.size)
        read_and_open(self.shell, self._reader, work, self._refuse, self.shell.back_to_game)

    def _refuse(self, problem: Problem) -> None:
        self.shell.toast(error_sentence(problem))
