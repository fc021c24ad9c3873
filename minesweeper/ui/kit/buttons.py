"""These widgets are the buttons, switches, choices and steppers that screens are built from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.widgets import GAP, TARGET, Control, Role, Text, Widget
from minesweeper.words.language import _

T = TypeVar("T")
_MOST_IN_A_ROW = 5


class Button(Control):
    """A button has a name and may have an icon. `colour` names a theme pair, as accent and on_accent."""

    def __init__(
        self,
        id: str,
        name: str,
        on_press: Callable[[], object],
        icon: str = "",
        colour: str = "",
        size: float = 15,
        css_height: float = TARGET,
    ) -> None:
        super().__init__(id, name, on_press)
        self._icon = icon
        self._colour = colour
        self._size = size
        self.css_height = css_height

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        # A bevelled theme sinks a key that is on, and outlines a coloured one.
        if theme.bevel and self._colour:
            paint.fill(theme.edge, self.rect.inflate(paint.px(2), paint.px(2)))
        colour = "" if theme.bevel else self._colour
        face = paint.key(self.rect, getattr(theme, colour or "button"), pressed or (theme.bevel and self.on))
        self._draw_face(
            paint, face.inflate(-paint.px(4), 0), getattr(theme, f"on_{colour}") if colour else theme.text
        )

    def _draw_face(self, paint: Paint, face: Rect, ink: str) -> None:
        draw_key_face(paint, face, self.name, self._icon, ink, self._size)


def draw_key_face(
    paint: Paint, face: Rect, name: str, icon: str, ink: str, size: float, alike: Sequence[str] = ()
) -> None:
    """The icon stands beside the name if there is room, and otherwise over it, as for any names `alike`."""
    icon_size = size * 1.35
    beside, *others = (
        text.width_of(each, paint.px(size)) + paint.px(icon_size + 6) for each in (name, *alike)
    )
    if not icon:
        paint.two_line_label(name, face, size, ink)
    elif max([beside, *others]) <= face.w - paint.px(6) and face.w > max(paint.px(66), face.h * 1.7):
        left = face.centerx - beside // 2
        paint.icon(icon, (left + paint.px(icon_size / 2), face.centery), icon_size, ink)
        paint.label(name, Rect(left, face.y, beside, face.h), size, ink, "right")
    else:
        size = min(max(face.h / paint.density / 4.2, 11), 15)
        paint.icon(icon, (face.centerx, face.centery - paint.px(size * 0.62)), size * 1.7, ink)
        words = face.inflate(-paint.px(4), 0).move(0, paint.px(size * 1.02))
        if face.h > paint.px(90):
            paint.two_line_label(name, words.move(0, paint.px(6)), size, ink)
        else:
            paint.label(name, words, size, ink)


class IconButton(Button):
    def _draw_face(self, paint: Paint, face: Rect, ink: str) -> None:
        paint.icon(self._icon, face.center, self._size * 1.45, ink)


class Toggle(Button):
    """A toggle is a button that stays lit while it is on."""

    role = Role.SWITCH
    repeats = True

    def __init__(
        self, id: str, name: str, on: bool, on_press: Callable[[], object], icon: str, size: float = 15
    ) -> None:
        super().__init__(id, name, on_press, icon, "accent" if on else "", size)
        self.on = on


class Item(Control):
    """An item is a row of a list, with an icon, a name, and its value on the right."""

    def __init__(
        self, id: str, name: str, on_press: Callable[[], object], icon: str = "", value: str = ""
    ) -> None:
        super().__init__(id, name, on_press, value)
        self._icon = icon

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        words = paint.key(self.rect, theme.panel, pressed).inflate(-paint.px(20), 0)
        if self._icon:
            colour = theme.good if self._icon in ("tick", "star") else theme.accent
            paint.icon(self._icon, (words.x + paint.px(10), words.centery), 21, colour)
            words = Rect(words.x + paint.px(32), words.y, words.w - paint.px(32), words.h)
        words.w -= self._draw_value(paint, words)
        paint.two_line_label(self.name, words, 15, theme.text, "left")

    def _draw_value(self, paint: Paint, room: Rect) -> int:
        """Returns the width that it took."""
        if not self.value:
            return 0
        width = min(text.width_of(self.value, paint.px(14), "body"), room.w * 3 // 5)
        paint.label(
            self.value, Rect(room.right - width, room.y, width, room.h), 14, paint.theme.muted, style="body"
        )
        return width + paint.px(GAP)


class Switch(Item):
    role = Role.SWITCH
    repeats = True

    def __init__(self, id: str, name: str, on: bool, set_to: Callable[[bool], object]) -> None:
        super().__init__(id, name, lambda: set_to(not on))
        self.on = on

    def _draw_value(self, paint: Paint, room: Rect) -> int:
        theme = paint.theme
        track = Rect(0, 0, paint.px(46), paint.px(26))
        track.midright = room.midright
        if theme.bevel:
            box = track.move_to(width=track.h).move_to(midright=room.midright)
            paint.fill("#ffffff", box)
            paint.bevel(box, paint.px(2), sunken=True)
            if self.on:
                paint.icon("tick", box.center, 20, theme.text)
            return paint.px(34)
        paint.box(track, theme.accent if self.on else blend(theme.muted, theme.panel, 0.35), 13)
        knob = (track.right - track.h // 2 if self.on else track.left + track.h // 2, track.centery)
        paint.centred(sprites.disc(paint.px(10), theme.on_accent if self.on else theme.panel), knob)
        if self.on:
            paint.icon("tick", knob, 14, theme.accent)
        return paint.px(54)


class Option(Button):
    """An option is a radio button. The chosen one is underlined as well as coloured."""

    role = Role.OPTION

    def __init__(self, id: str, name: str, on: bool, on_press: Callable[[], object]) -> None:
        super().__init__(id, name, on_press, colour="accent" if on else "", size=14)
        self.on = on

    def draw(self, paint: Paint, pressed: bool) -> None:
        super().draw(paint, pressed)
        if self.on:
            bar = Rect(0, 0, paint.px(20), paint.px(3))
            bar.midbottom = (self.rect.centerx, self.rect.bottom - paint.px(8))
            paint.box(bar, paint.theme.text if paint.theme.bevel else paint.theme.on_accent, 1.5)


def choice(
    id: str, names: Mapping[T, str], chosen: T | None, choose: Callable[[T], object], group: str = ""
) -> Widget:
    """The options have the ids `ID-VALUE`. Many stand in two rows."""
    options = [
        Option(f"{id}-{value}", name, value == chosen, partial(choose, value))
        for value, name in names.items()
    ]
    for option in options:
        option.group = group
    if len(options) <= _MOST_IN_A_ROW:
        return Row(options, gap=6)
    half = (len(options) + 1) // 2
    return Column([Row(options[:half], gap=6), Row(options[half:], gap=6)], gap=6)


def pager(id: str, shown: str, previous: str, following: str, turn: Callable[[int], object]) -> Row:
    """A heading between two arrows, which have the ids `previous-ID` and `next-ID`."""
    back = IconButton(f"previous-{id}", previous, lambda: turn(-1), "back")
    on = IconButton(f"next-{id}", following, lambda: turn(1), "forward")
    back.repeats = on.repeats = True
    back.tells = on.tells = shown
    return Row([back, Text(shown, 17, align="centre", id=id), on], [TARGET, 0, TARGET])


class StepButton(IconButton):
    """This is a stepper's plus or minus button. Holding it changes the number ever faster."""

    repeats = True

    def __init__(self, field: str, name: str, shown: str, sign: int, change: Callable[[int], object]) -> None:
        way, icon, label = (
            ("more", "plus", _("{name}: more")) if sign > 0 else ("less", "minus", _("{name}: less"))
        )
        super().__init__(f"{field}-{way}", label.format(name=name), lambda: change(sign), icon)
        self.field = field
        self._value = shown
        self.tells = shown
        self.on_repeat = lambda count: change(sign * 5 ** min(count // 16, 4))


class _Number(Button):
    """This is a stepper's number. It shows only its value, as the name stands beside the stepper."""

    def __init__(self, id: str, name: str, shown: str, on_press: Callable[[], object]) -> None:
        super().__init__(id, name, on_press)
        self._value = shown

    def _draw_face(self, paint: Paint, face: Rect, ink: str) -> None:
        draw_key_face(paint, face, self.value, "", ink, 16)


def stepper(
    id: str,
    name: str,
    shown: str,
    change: Callable[[int], object],
    type_in: Callable[[], object] | None = None,
) -> Row:
    """A number with − and + beside it, which have the ids `ID-less` and `ID-more`."""
    less, more = (StepButton(id, name, shown, sign, change) for sign in (-1, 1))
    number = _Number(id, name, shown, type_in) if type_in else Text(shown, 16, align="centre", id=id)
    return Row([Text(name), less, number, more], [0, TARGET, 68, TARGET], gap=4)
