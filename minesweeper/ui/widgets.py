"""The parts that screens are built from. They hold no state: a screen builds them anew when it changes."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.ui import sprites, text
from minesweeper.ui.paint import Align, Paint, blend

T = TypeVar("T")

TARGET = 46  # CSS pixels: the height of a control, a little over the 44 that a finger needs
GAP = 8


class Widget:
    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(TARGET)

    def place(self, paint: Paint, rect: Rect) -> list["Widget"]:
        """Take a rectangle. Returns the widgets to draw."""
        self.rect = rect
        return [self]

    def state(self) -> object:
        """Whatever it reads as it draws, for the few that change without being built anew."""
        return None

    def draw(self, paint: Paint, pressed: bool) -> None:
        raise NotImplementedError


class Control(Widget):
    """A widget that can be pressed, by mouse, finger or keyboard."""

    drags = False  # whether it follows the pointer while held

    def __init__(self, label: str, on_press: Callable[[], object]) -> None:
        super().__init__()
        self.label, self.on_press = label, on_press
        self.on_repeat: Callable[[int], object] | None = None

    def spoken(self) -> str:
        return self.label

    def drag(self, at: Point) -> None:
        """For a control that `drags`."""

    def nudge(self, direction: int) -> bool:
        """Returns whether it has a use for the left and right arrows."""
        return False


class Text(Widget):
    def __init__(self, words: str, size: float = 15, colour: str = "text", align: Align = "left") -> None:
        super().__init__()
        self.words, self._size, self._colour, self._align = words, size, colour, align

    def height(self, paint: Paint, width: int) -> int:
        return paint.paragraph_height(self.words, width, self._size)

    def draw(self, paint: Paint, pressed: bool) -> None:
        spare = self.rect.h - paint.paragraph_height(self.words, self.rect.w, self._size)
        rect = self.rect.move(0, spare // 2)
        paint.paragraph(self.words, rect, self._size, getattr(paint.theme, self._colour), self._align)


class Heading(Text):
    def __init__(self, words: str) -> None:
        super().__init__(words, 13, "muted")

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(26)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.label(self.words.upper(), self.rect.move(0, paint.px(7)), 12.5, paint.theme.muted, "left")


class Button(Control):
    """`colour` names a pair in the theme, such as accent and on_accent."""

    def __init__(
        self, label: str, on_press: Callable[[], object], icon: str = "", colour: str = "", size: float = 15
    ) -> None:
        super().__init__(label, on_press)
        self._icon, self._colour, self._size = icon, colour, size
        self.icon_only = False

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, icon_size = paint.theme, self._size * 1.45
        ink = getattr(theme, f"on_{self._colour}") if self._colour else theme.text
        face = paint.key(self.rect, getattr(theme, self._colour or "button"), pressed).inflate(
            -paint.px(8), 0
        )
        beside = text.width_of(self.label, paint.px(self._size)) + paint.px(icon_size + 7)
        if self.icon_only:
            paint.icon(self._icon, face.center, icon_size, ink)
        elif not self._icon:
            paint.label(self.label, face, self._size, ink)
        elif beside <= face.w - paint.px(4) and face.w > paint.px(92):
            left = face.centerx - beside // 2
            paint.icon(self._icon, (left + paint.px(icon_size / 2), face.centery), icon_size, ink)
            paint.label(self.label, Rect(left, face.y, beside, face.h), self._size, ink, "right")
        else:
            size = 16 if face.h > paint.px(70) else 11
            paint.icon(self._icon, (face.centerx, face.centery - paint.px(size * 0.65)), size * 1.9, ink)
            paint.label(self.label, face.move(0, paint.px(size * 1.15)), size, ink)


def icon_button(label: str, on_press: Callable[[], object], icon: str) -> Button:
    button = Button(label, on_press, icon)
    button.icon_only = True
    return button


class Item(Control):
    """A row of a list: an icon, a label, and a detail on the right."""

    def __init__(self, label: str, on_press: Callable[[], object], icon: str = "", detail: str = "") -> None:
        super().__init__(label, on_press)
        self._icon, self.detail = icon, detail

    def spoken(self) -> str:
        return f"{self.label} {self.detail}"

    def draw(self, paint: Paint, pressed: bool) -> None:
        self._draw_row(paint, pressed, 0)

    def _draw_row(self, paint: Paint, pressed: bool, spare: int) -> Rect:
        theme = paint.theme
        face = paint.key(self.rect, theme.panel, pressed).inflate(-paint.px(24), 0)
        words = Rect(face.x, face.y, face.w - spare, face.h)
        if self._icon:
            colour = theme.good if self._icon in ("tick", "star") else theme.accent
            paint.icon(self._icon, (face.x + paint.px(10), face.centery), 21, colour)
            words = Rect(words.x + paint.px(32), words.y, words.w - paint.px(32), words.h)
        if self.detail:
            width = min(text.width_of(self.detail, paint.px(14)), words.w * 3 // 5)
            paint.label(self.detail, Rect(words.right - width, words.y, width, words.h), 14, theme.muted)
            words.w -= width + paint.px(GAP)
        paint.label(self.label, words, 15, theme.text, "left")
        return face


class Switch(Item):
    def __init__(self, label: str, on: bool, set_to: Callable[[bool], object]) -> None:
        super().__init__(label, lambda: set_to(not on))
        self.on = on

    def spoken(self) -> str:
        return f"{self.label}, {'on' if self.on else 'off'}"

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, face = paint.theme, self._draw_row(paint, pressed, paint.px(54))
        track = Rect(0, 0, paint.px(46), paint.px(26))
        track.midright = face.midright
        paint.box(track, theme.accent if self.on else blend(theme.muted, theme.panel, 0.35), 13)
        knob = (track.right - track.h // 2 if self.on else track.left + track.h // 2, track.centery)
        paint.centred(sprites.disc(paint.px(10), theme.on_accent if self.on else theme.panel), knob)
        if self.on:
            paint.icon("tick", knob, 14, theme.accent)


class Row(Widget):
    """Widgets side by side. A width is in CSS pixels, and those given 0 share what is left."""

    def __init__(
        self, parts: Sequence[Widget | None], widths: Sequence[float] = (), gap: float = GAP
    ) -> None:
        super().__init__()
        self._parts, self._widths, self._gap = parts, widths or [0] * len(parts), gap

    def _columns(self, paint: Paint, width: int) -> list[tuple[Widget, int, int]]:
        gap, columns, left = paint.px(self._gap), [], 0.0
        spare = width - gap * (len(self._parts) - 1) - sum(map(paint.px, self._widths))
        for part, css in zip(self._parts, self._widths, strict=True):
            size = paint.px(css) or spare / list(self._widths).count(0)
            if part:
                columns.append((part, round(left), round(left + size) - round(left)))
            left += size + gap
        return columns

    def height(self, paint: Paint, width: int) -> int:
        return max((part.height(paint, size) for part, _, size in self._columns(paint, width)), default=0)

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        return [
            leaf
            for part, left, size in self._columns(paint, rect.w)
            for leaf in part.place(paint, Rect(rect.x + left, rect.y, size, rect.h))
        ]


class Option(Button):
    """One of a choice. The chosen one is underlined as well as coloured."""

    def __init__(self, label: str, chosen: bool, on_press: Callable[[], object]) -> None:
        super().__init__(label, on_press, colour="accent" if chosen else "", size=14)
        self.chosen = chosen

    def spoken(self) -> str:
        return self.label + ", chosen" * self.chosen

    def draw(self, paint: Paint, pressed: bool) -> None:
        super().draw(paint, pressed)
        if self.chosen:
            bar = Rect(0, 0, paint.px(20), paint.px(3))
            bar.midbottom = (self.rect.centerx, self.rect.bottom - paint.px(7))
            paint.box(bar, paint.theme.on_accent, 1.5)


def choice(options: dict[T, str], chosen: T | None, choose: Callable[[T], object]) -> Row:
    def option(value: T) -> Option:
        return Option(options[value], value == chosen, lambda: choose(value))

    return Row([option(value) for value in options], gap=6)


def stepper(label: str, shown: str, change: Callable[[int], object]) -> Row:
    """A number with − and + beside it. Holding one changes the number ever faster."""

    def button(name: str, icon: str, sign: int) -> Button:
        made = icon_button(f"{name} {label.lower()}", lambda: change(sign), icon)
        made.on_repeat = lambda count: change(sign * 5 ** min(count // 16, 4))
        return made

    parts = [
        Text(label),
        button("Less", "minus", -1),
        Text(shown, 16, align="centre"),
        button("More", "plus", 1),
    ]
    return Row(parts, [0, TARGET, 64, TARGET], gap=4)


def stack(
    paint: Paint, widgets: Sequence[Widget], left: int, top: int, width: int
) -> tuple[list[Widget], int]:
    """Place widgets one under another. Returns what to draw, and the height taken."""
    placed, y = [], top
    for widget in widgets:
        height = widget.height(paint, width)
        placed += widget.place(paint, Rect(left, y, width, height))
        y += height + paint.px(GAP)
    return placed, max(y - top - paint.px(GAP), 0)
