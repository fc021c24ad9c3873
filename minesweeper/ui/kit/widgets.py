"""These are the base widgets and those that only show text. A screen builds them anew when it changes."""

from collections.abc import Callable, Hashable
from enum import StrEnum

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.host.description import Box, Element
from minesweeper.ui.draw.paint import Align, Paint
from minesweeper.ui.draw.text import Style
from minesweeper.words.language import labels

TARGET = 48  # CSS pixels: the height of a control, a little over the 44 that a finger needs
GAP = 8


class Role(StrEnum):
    """A role tells a screen reader what kind of widget it has met, as ARIA names it."""

    TEXT = "paragraph"
    HEADING = "heading"
    IMAGE = "img"
    PROGRESS = "progressbar"
    BUTTON = "button"
    SWITCH = "switch"
    OPTION = "radio"
    SLIDER = "slider"


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.w, rect.h


class Widget:
    """A widget's `id` is the same in every language and state. A player reads its `name` and `value`."""

    role = Role.TEXT
    css_height: float = TARGET  # unless `height` works it out
    opaque = False  # whether it fills its rectangle and stays inside it, which makes it cheap to redraw
    on = False  # for a switch or an option
    spoken = ""  # what it shows only as a picture
    group = ""  # for an option: the name of its choice, where the heading above is not that
    language = ""  # the tag, if its name is not in the game's own
    copies = ""  # what pressing it puts on the clipboard
    shares = False  # whether that goes to the share sheet instead

    def __init__(self, id: str = "", name: str = "", value: str = "") -> None:
        """Without an id, it gets one from its position."""
        self.id = id
        self.name = name
        self._value = value
        self.rect = Rect(0, 0, 0, 0)

    @property
    def value(self) -> str:
        return self._value

    def look(self) -> Hashable:
        """Whatever it draws that can change without its being built anew."""
        return self.value

    def share(self) -> float:
        """How far along a slider or a progress bar is."""
        return 0

    def elements(self, focused: bool) -> list[Element]:
        """What a screen reader finds in its place."""
        if not (self.name or self.value):
            return []
        value = labels(self.value, self.spoken)
        element = Element(
            self.id, self.role, self.name, value, box_of(self.rect), focused, self.on, self.share()
        )
        return [
            element._replace(copies=self.copies, shares=self.shares, group=self.group, language=self.language)
        ]

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(self.css_height)

    def place(self, paint: Paint, rect: Rect) -> list["Widget"]:
        """Take a rectangle. Returns the widgets to draw."""
        self.rect = rect
        return [self]

    def draw(self, paint: Paint, pressed: bool) -> None:
        raise NotImplementedError


class Control(Widget):
    """A control is a widget that can be pressed, by mouse, finger or keyboard."""

    role = Role.BUTTON
    tells = ""  # what it changes elsewhere on the screen, to be read out after a press
    drags = False  # whether it follows the pointer while held
    repeats = False  # whether a quick second press is meant, and so is not dropped as half of a double tap

    def __init__(self, id: str, name: str, on_press: Callable[[], object], value: str = "") -> None:
        super().__init__(id, name, value)
        self.on_press = on_press
        self.on_repeat: Callable[[int], object] | None = None

    def drag(self, at: Point) -> None:
        """For a control that `drags`."""

    def nudge(self, direction: int) -> bool:
        """Returns whether it has a use for the left and right arrows."""
        return False


class Text(Widget):
    def __init__(
        self,
        words: str,
        size: float = 15,
        colour: str = "text",
        align: Align = "left",
        id: str = "",
        style: Style | None = None,
    ) -> None:
        """Unless it is given a style, large text is set as a headline."""
        super().__init__(id, words)
        self._size = size
        self._colour = colour
        self._align = align
        self._style: Style = style or ("display" if size >= 17 else "bold" if size >= 15 else "body")

    def height(self, paint: Paint, width: int) -> int:
        return paint.paragraph_height(self.name, width, self._size, self._style)

    def draw(self, paint: Paint, pressed: bool) -> None:
        spare = self.rect.h - paint.paragraph_height(self.name, self.rect.w, self._size, self._style)
        rect = self.rect.move(0, spare // 2)
        paint.paragraph(
            self.name, rect, self._size, getattr(paint.theme, self._colour), self._align, self._style
        )


class Remark(Text):
    """A remark is small, muted text that explains the widgets near it."""

    def __init__(self, words: str, align: Align = "left") -> None:
        super().__init__(words, 13.5, "muted", align)


class Spacer(Widget):
    def __init__(self, css_height: float) -> None:
        super().__init__()
        self.css_height = css_height

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        return []


class Heading(Widget):
    role = Role.HEADING
    css_height = 26

    def __init__(self, words: str) -> None:
        super().__init__(name=words)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.label(
            self.name.upper(), self.rect.move(0, paint.px(7)), 13, paint.theme.accent, "left", "display"
        )


class Title(Widget):
    role = Role.HEADING

    def __init__(self, words: str) -> None:
        super().__init__("title", words)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.two_line_label(self.name.upper(), self.rect, 19, paint.theme.text, style="display")
