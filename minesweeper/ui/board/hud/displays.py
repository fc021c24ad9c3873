"""These HUD widgets are the mine counter, the timer, the face button and the Mode switch."""

from collections.abc import Callable

from minesweeper.controls.actions import Mode
from minesweeper.engine.game import Game
from minesweeper.host.description import Element
from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import draw_key_face
from minesweeper.ui.kit.widgets import Control, Role, Widget, box_of
from minesweeper.words.controls import mode_name
from minesweeper.words.language import _
from minesweeper.words.speech import seconds


def three_digits(value: int) -> str:
    return f"{value:03}"


class Display(Widget):
    """A display shows a number in seven-segment digits, read afresh for each frame."""

    opaque = True

    def __init__(self, id: str, name: str, read: Callable[[], int]) -> None:
        Widget.__init__(self, id, name)
        self._read = read

    @property
    def value(self) -> str:
        return str(self._read())

    def draw(self, paint: Paint, pressed: bool) -> None:
        cabinet.display(paint, self.rect, three_digits(self._read()) if self.value else "---")


class UnknownCounter(Display):
    def __init__(self) -> None:
        super().__init__("mines-left", "", int)

    @property
    def value(self) -> str:
        return ""


class MenuCounter(Display, Control):
    """In the compact layout, the mine counter is the way to the menu."""

    def __init__(self, game: Game, open_menu: Callable[[], object]) -> None:
        Control.__init__(self, "menu", _("Menu"), open_menu)
        self._read = lambda: game.mines_left


class Timer(Display, Control):
    """The timer is a display that pauses the game when it is pressed."""

    def __init__(self, read: Callable[[], int], pause: Callable[[], object], hidden: bool = False) -> None:
        Control.__init__(self, "timer", _("Pause"), pause)
        self._read = read
        self._hidden = hidden

    @property
    def value(self) -> str:
        return "" if self._hidden else super().value

    def elements(self, focused: bool) -> list[Element]:
        """The time stands apart, or it would be read out every second while the button has the focus."""
        box = box_of(self.rect)
        time = [Element("time", Role.TEXT, _("Time"), seconds(self._read()), box)] if self.value else []
        return [Element(self.id, self.role, self.name, "", box, focused), *time]


class Face(Control):
    opaque = True

    def __init__(self, mood: Callable[[], str], restart: Callable[[], object]) -> None:
        super().__init__("face", _("Restart"), restart)
        self._mood = mood

    def look(self) -> str:
        return self._mood()

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        centre = self.rect.center
        size = self.rect.w
        if theme.bevel:
            centre = paint.key(self.rect, theme.button, pressed).center
            size = size * 4 // 5
        else:
            paint.fill(theme.marquee, self.rect)
            size = size * 5 // 6 if pressed else size
        paint.centred(sprites.face(self._mood(), max(size, 1), theme.decorated), centre)


class ModeSwitch(Control):
    """This is a slide switch. Its one knob names the mode in use, and a press anywhere sends it across."""

    role = Role.SWITCH
    repeats = True

    def __init__(self, mode: Mode, switch: Callable[[], object]) -> None:
        super().__init__("mode", _("Flag mode"), switch)
        self.on = mode is Mode.FLAG
        self._mode = mode

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        paint.well(self.rect, 16)
        axis = int(self.rect.h > self.rect.w)
        knob = self.rect.inflate(-paint.px(4), -paint.px(4))
        gap = knob.copy()
        gap[axis + 2] = min(knob.size[axis] // 3, paint.px(64))
        knob[axis + 2] -= gap.size[axis]
        first, second = (gap, knob) if self.on else (knob, gap)
        second[axis] += first.size[axis]
        paint.icon(self._mode.other, gap.center, 20, theme.on_well)
        face = paint.key(knob, getattr(theme, self._mode), pressed).inflate(-paint.px(4), 0)
        ink = getattr(theme, f"on_{self._mode}")
        draw_key_face(paint, face, mode_name(self._mode), self._mode, ink, 17, [mode_name(self._mode.other)])


def mine_counter(game: Game) -> Display:
    return Display("mines-left", _("Mines left"), lambda: game.mines_left)
