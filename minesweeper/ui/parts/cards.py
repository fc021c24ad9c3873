"""These large illustrated buttons choose a level or a mode in the menu, and a theme in the settings."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.theme import load_theme
from minesweeper.ui.kit.widgets import Control, Role, Widget
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import duration, stopwatch

# A level's diagram is cut from the middle of this, and shows more of it the larger the level is.
_DIAGRAM = [
    "###########F1...1F#########",
    "##########F21..12##########",
    "###########21.12F3F########",
    "#########F3F1.1F3##########",
    "##########F21.112F#########",
    "###########1....2##########",
]


class Wordmark(Widget):
    role = Role.HEADING

    def __init__(self, css_height: float = 0) -> None:
        super().__init__("wordmark" if css_height else "title", "Minesweeper" if css_height else _("Menu"))
        self.css_height = css_height

    def draw(self, paint: Paint, pressed: bool) -> None:
        cabinet.wordmark(paint, self.rect.inflate(0, -self.rect.h // 4))


class LevelFacts(NamedTuple):
    name: str
    size: str
    best_ms: int | None
    medal: str  # a name in the sheet of prizes
    medal_name: str
    squares: int  # down the side of its diagram


class LevelCard(Control):
    """This card is a row where it is wide, and otherwise upright. The chosen level has a thick outline."""

    role = Role.OPTION

    def __init__(
        self, id: str, facts: LevelFacts, on: bool, on_press: Callable[[], object], css_height: float
    ) -> None:
        best = "" if facts.best_ms is None else _("Best time {time}").format(time=duration(facts.best_ms))
        super().__init__(id, facts.name, on_press, labels(facts.size, best, facts.medal_name))
        self.on = on
        self._facts = facts
        self.css_height = css_height

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        facts = self._facts
        gap = paint.px(10)
        if self.on:
            paint.box(self.rect.inflate(paint.px(6), paint.px(6)), theme.accent, 16)
        inside = paint.key(self.rect, theme.panel, pressed).inflate(-paint.px(16), -paint.px(14))
        strip = inside.copy()
        if self.css_height > 120:
            strip.top = inside.bottom - paint.px(52)
            strip.h = paint.px(52)
            _draw_squares(
                paint, Rect(inside.topleft, (inside.w, strip.top - inside.top - gap)), facts.squares
            )
        elif inside.w > paint.px(300):
            _draw_squares(paint, Rect(inside.topleft, (inside.h, inside.h)), facts.squares)
            strip.update(inside.x + inside.h + gap, inside.y, inside.w - inside.h - gap, inside.h)
        time = Rect(0, 0, paint.px(76), paint.px(32))
        medal = paint.px(38)
        time.midright = strip.midright
        paint.box(time, theme.led_ground, 8)
        digits = "--.--"
        if facts.best_ms is not None:
            digits = stopwatch(facts.best_ms, 1 if facts.best_ms >= 100_000 else 2)
        cabinet.display(paint, time.inflate(-paint.px(10), -paint.px(4)), digits)
        paint.centred(sprites.prize(facts.medal, medal), (time.left - medal * 0.55, strip.centery))
        strip.w -= time.w + medal + paint.px(4)
        paint.label(facts.name, strip.move(0, -paint.px(9)), 17, theme.text, "left", "display")
        paint.label(facts.size, strip.move(0, paint.px(11)), 13, theme.muted, "left", "body")


def _draw_squares(paint: Paint, room: Rect, rows: int) -> None:
    size = max(room.h // rows, 1)
    columns = room.w // size
    left = room.centerx - columns * size // 2
    top = room.centery - rows * size // 2
    for y, line in enumerate(_DIAGRAM[(len(_DIAGRAM) - rows) // 2 :][:rows]):
        start = max(len(line) - columns, 0) // 2 - (1 if columns <= rows else 0)
        for x, symbol in enumerate(line.center(columns, "#")[start : start + columns]):
            paint.surface.blit(sprites.tile(paint.theme.key, symbol, size), (left + x * size, top + y * size))


class ModeCard(Control):
    """This card has an icon, a name and a line under it. `colour` names a pair in the theme."""

    def __init__(
        self,
        id: str,
        name: str,
        value: str,
        on_press: Callable[[], object],
        icon: str,
        colour: str,
        css_height: float,
    ) -> None:
        super().__init__(id, name, on_press, value)
        self._icon = icon
        self._colour = colour
        self.css_height = css_height

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        colour = self._colour if theme.decorated else "button"
        ink = getattr(theme, f"on_{colour}") if theme.decorated else theme.text
        face = paint.key(self.rect, getattr(theme, colour), pressed).inflate(-paint.px(10), 0)
        if face.w > paint.px(190):
            size = min(face.h / paint.density * 0.6, 60)
            paint.icon(self._icon, (face.x + paint.px(12 + size / 2), face.centery), size, ink)
            face.update(face.x + paint.px(24 + size), face.y, face.w - paint.px(28 + size), face.h)
            name = face.move(0, -paint.px(10 if self.value else 0))
            label = paint.label if self.value else paint.two_line_label
            label(self.name, name, 22, ink, "left", "display")
            paint.label(self.value, face.move(0, paint.px(15)), 14, ink, "left")
        else:
            size = max(face.h / paint.density - 56, 8)
            paint.icon(self._icon, (face.centerx, face.y + paint.px(9 + size / 2)), size, ink)
            line = Rect(face.x, face.bottom - paint.px(43), face.w, paint.px(20))
            if self.value:
                paint.label(self.name, line, 16, ink, style="display")
                paint.label(self.value, line.move(0, paint.px(18)), 12, ink)
            else:
                paint.two_line_label(self.name, line.move(0, paint.px(9)), 16, ink, style="display")


class ThemeCard(Control):
    """This card shows a few squares in the theme's own look. Auto shows day and night."""

    role = Role.OPTION

    def __init__(self, key: str, name: str, on: bool, on_press: Callable[[], object]) -> None:
        super().__init__(f"theme-{key}", name, on_press)
        self.on = on
        self._keys = ("light", "dark") if key == "auto" else (key, key)

    def height(self, paint: Paint, width: int) -> int:
        return min(width, paint.px(84)) + paint.px(24)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        face = paint.key(self.rect, theme.accent if self.on else theme.button, pressed)
        size = max(min(face.w - paint.px(20), face.h - paint.px(34)) // 2, 1)
        left = face.centerx - size
        top = face.y + paint.px(9)
        rim = paint.px(3)
        for x, (key, symbols) in enumerate(zip(self._keys, ("#1", "F3"), strict=True)):
            ground = Rect(left + x * size - (0 if x else rim), top - rim, size + rim, 2 * (size + rim))
            paint.fill(load_theme(key).shell, ground)
            for y, symbol in enumerate(symbols):
                paint.surface.blit(sprites.tile(key, symbol, size), (left + x * size, top + y * size))
        line = Rect(face.x + paint.px(2), face.bottom - paint.px(21), face.w - paint.px(4), paint.px(20))
        paint.label(self.name, line, 12, theme.on_accent if self.on else theme.text)
