"""The widgets in a board's bars: the displays, the face and the Mode button."""

from collections.abc import Callable

from minesweeper.controls.actions import Mode
from minesweeper.engine.game import Game
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.widgets import Control, Widget
from minesweeper.words.controls import mode_name
from minesweeper.words.language import _


def three_digits(value: int) -> str:
    return f"{value:03}"


class Display(Widget):
    """A number in seven-segment digits, read afresh for each frame."""

    def __init__(self, id: str, name: str, read: Callable[[], int]) -> None:
        Widget.__init__(self, id, name)
        self._read = read

    @property
    def value(self) -> str:
        return str(self._read())

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.display(self.rect, three_digits(self._read()) if self.value else "---")


class Timer(Display, Control):
    """The display that pauses when it is pressed."""

    def __init__(self, read: Callable[[], int], pause: Callable[[], object], hidden: bool = False) -> None:
        Control.__init__(self, "timer", _("Pause"), pause)
        self._read, self._hidden = read, hidden

    @property
    def value(self) -> str:
        return "" if self._hidden else super().value

    def spoken(self) -> str:
        return self.name  # with its value, it would be read out again every second


class Face(Control):
    def __init__(self, mood: Callable[[], str], restart: Callable[[], object]) -> None:
        super().__init__("face", _("Restart"), restart)
        self._mood = mood

    def look(self) -> str:
        return self._mood()

    def draw(self, paint: Paint, pressed: bool) -> None:
        face = paint.key(self.rect, paint.theme.button, pressed)
        paint.centred(sprites.face(self._mood(), max(self.rect.w * 3 // 4, 1)), face.center)


def mine_counter(game: Game) -> Display:
    return Display("mines-left", _("Mines left"), lambda: game.mines_left)


def mode_button(mode: Mode, switch: Callable[[], object]) -> Button:
    button = Button("mode", mode_name(mode), switch, icon=mode, colour=mode, size=20)
    button.repeats = True
    return button
