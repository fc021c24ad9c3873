"""Works a set of placed widgets by mouse, finger and keyboard, and scrolls them if they overflow."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pygame import Rect, Surface

from minesweeper.controls.events import Button, Event, Finger, Key, Mouse, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, Repeater
from minesweeper.controls.touch import SLOP, Drag, Touch
from minesweeper.ui.paint import Paint
from minesweeper.ui.widgets import Control, Widget

_MOUSE = -1  # stands for the mouse among finger ids


class _Drawn(NamedTuple):
    look: object
    ground: Surface  # what lies under the widget
    picture: Surface


class Panel:
    def __init__(self, after_press: Callable[[], None]) -> None:
        self._after_press = after_press
        self.widgets: list[Widget] = []
        self.controls: list[Control] = []
        self.focus: int | None = None
        self._scrolling: list[Widget] = []
        self._drawn: dict[Widget, _Drawn] = {}
        self._window, self._overflow, self._scroll = Rect(0, 0, 0, 0), 0, 0.0
        self._density = 1.0
        self._held: tuple[int, int, Point] | None = None  # the control, the pointer, and where it came down
        self._inside = False
        self._repeater = Repeater()
        self._touch = Touch(long_press=float("inf"))

    @property
    def focused(self) -> Control | None:
        return None if self.focus is None else self.controls[self.focus]

    @property
    def pressed(self) -> Control | None:
        return self.controls[self._held[0]] if self._held and self._inside else None

    def show(
        self,
        density: float,
        fixed: list[Widget],
        scrolling: list[Widget] | None = None,
        window: Rect | None = None,
    ) -> None:
        """Replace the widgets. The focus, the scroll and a press in progress carry over."""
        labels = [control.label for control in self.controls]
        self._density = self._touch.density = density
        self._scrolling, self._window = scrolling or [], window or Rect(0, 0, 0, 0)
        self.widgets, self._drawn = fixed + self._scrolling, {}
        self.controls = [widget for widget in self.widgets if isinstance(widget, Control)]
        now = [control.label for control in self.controls]
        if self._held and now[self._held[0] : self._held[0] + 1] != [labels[self._held[0]]]:
            self._held = None
        if self.focus is not None and now[self.focus : self.focus + 1] != [labels[self.focus]]:
            moved = labels[self.focus] in now
            self.focus = (
                now.index(labels[self.focus]) if moved else min(self.focus, len(now) - 1) if now else None
            )
        bottom = max((widget.rect.bottom for widget in self._scrolling), default=0)
        self._overflow = max(bottom + round(14 * density) - self._window.bottom, 0) if self._scrolling else 0
        wanted, self._scroll = self._scroll, 0
        self.scroll_by(wanted)

    def scroll_by(self, pixels: float) -> bool:
        before, self._scroll = round(self._scroll), min(max(self._scroll + pixels, 0), self._overflow)
        for widget in self._scrolling:
            widget.rect.y -= round(self._scroll) - before
        return round(self._scroll) != before

    def release(self) -> None:
        self._held, self._touch = None, Touch(self._density, float("inf"))

    def handle(self, event: Event) -> bool:
        """Returns whether the event was the panel's."""
        if isinstance(event, Key):
            return self._key(event)
        if isinstance(event, Wheel):
            self.scroll_by(-event.dy * 54 * self._density)
            return bool(self._overflow)
        if isinstance(event, Mouse):
            return event.button in (None, Button.LEFT) and self._pointer(event.phase, event.at, _MOUSE)
        if self._overflow and isinstance(drag := self._touch.feed(event), Drag):
            self.scroll_by(-drag.shift[1])
        caught_glide = event.phase is Phase.DOWN and self._overflow and not self._touch.press
        return bool(caught_glide) or self._pointer(event.phase, event.at, event.id)

    def holds(self, event: Mouse | Finger) -> bool:
        return self._held is not None and self._held[1] == (event.id if isinstance(event, Finger) else _MOUSE)

    def control_at(self, at: Point) -> int | None:
        for place, control in enumerate(self.controls):
            hidden = control in self._scrolling and not self._window.collidepoint(at)
            if control.rect.collidepoint(at) and not hidden:
                return place
        return None

    def _pointer(self, phase: Phase, at: Point, pointer: int) -> bool:
        if phase is Phase.DOWN:
            self.focus, place = None, self.control_at(at)
            if place is not None:
                self._held, self._inside, self._repeater = (place, pointer, at), True, Repeater()
        if not self._held or self._held[1] != pointer:
            return False
        place, _, start = self._held
        control = self.controls[place]
        slid = dist(at, start) >= SLOP * self._density
        self._inside = self.control_at(at) == place or (pointer != _MOUSE and not slid)
        if phase in (Phase.UP, Phase.CANCEL) or (slid and pointer != _MOUSE and self._overflow):
            self._held = None
        if control.drags and phase is not Phase.CANCEL:
            control.drag(at)
            self._after_press()
        elif phase is Phase.UP and self._inside and not self._repeater.count:
            self._press(control, 0)
        return True

    def _press(self, control: Control, repeat: int) -> None:
        if not repeat:
            control.on_press()
        elif control.on_repeat:
            control.on_repeat(repeat)
        self._after_press()

    def _key(self, key: Key) -> bool:
        page = self._window.h * 0.8
        if key.name in ("page down", "page up", "home", "end"):
            self.scroll_by({"page down": page, "page up": -page, "home": -1e9, "end": 1e9}[key.name])
        elif key.name == "tab" and self.controls:
            step = -1 if key.shift else 1
            start = self.focus if self.focus is not None else -1 + key.shift
            self.focus_on((start + step) % len(self.controls))
        elif key.name in ("return", "space") and self.focused:
            self._press(self.focused, key.repeat)
        elif key.name in ARROWS and self.controls:
            self._arrow(*ARROWS[key.name])
        else:
            return False
        return True

    def _arrow(self, dx: int, dy: int) -> None:
        focused = self.focused
        if focused and dx and focused.nudge(dx):
            self._after_press()
            return
        if not focused:
            inside = (place for place, control in enumerate(self.controls) if control in self._scrolling)
            self.focus_on(next(inside, 0))
            return

        def order(control: Control) -> Point:
            """Scrolled content counts as lying below the fixed bar, even the part that is out of sight."""
            return control.rect.centerx, control.rect.centery + self._scroll * (control in self._scrolling)

        x, y = order(focused)
        options = []
        for place, control in enumerate(self.controls):
            across, down = order(control)[0] - x, order(control)[1] - y
            along, aside = (across * dx, abs(down)) if dx else (down * dy, abs(across))
            if along > 2 and (dy or aside < focused.rect.h / 2):
                options.append((along * 100 + aside, place))
        target = self.controls[min(options)[1]] if options else None
        reach = self._window.inflate(0, self._window.h // 2)
        # Long text between two controls is scrolled through, not leapt over.
        far = target is None or target not in self._scrolling or not reach.colliderect(target.rect)
        if not (dy and far and self.scroll_by(dy * 60 * self._density)) and options:
            self.focus_on(min(options)[1])

    def focus_on(self, place: int) -> None:
        self.focus, control = place, self.controls[place]
        if control in self._scrolling:
            wanted = control.rect.inflate(0, round(40 * self._density))
            self.scroll_by(
                max(wanted.bottom - self._window.bottom, 0) + min(wanted.top - self._window.top, 0)
            )

    def step(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        control = self.pressed
        if control and control.on_repeat and self._repeater.due(seconds):
            self._press(control, self._repeater.count)
            return True
        glide = self._touch.step(seconds)
        if isinstance(glide, Drag) and not self.scroll_by(-glide.shift[1]) and abs(glide.shift[1]) >= 1:
            self._touch.stop_glide()
        return glide is not None

    def _look(self, widget: Widget) -> object:
        return widget is self.pressed, widget is self.focused, widget.state()

    def _draw_fixed(self, paint: Paint, widget: Widget) -> None:
        """A copy of a widget costs far less than drawing it."""
        rect, drawn = widget.rect.clip(paint.surface.get_rect()), self._drawn.get(widget)
        if drawn and drawn.look == self._look(widget):
            paint.surface.blit(drawn.picture, rect)
        elif rect:
            place = paint.surface.subsurface(rect)
            ground = place.copy()
            widget.draw(paint, widget is self.pressed)
            self._drawn[widget] = _Drawn(self._look(widget), ground, place.copy())

    def touch_up(self, paint: Paint) -> list[Rect]:
        """Redraw the fixed widgets that changed, over the last frame. Returns where."""
        changed = []
        for widget, drawn in self._drawn.items():
            if drawn.look != self._look(widget):
                changed.append(paint.surface.blit(drawn.ground, widget.rect.clip(paint.surface.get_rect())))
                self._draw_fixed(paint, widget)
        return changed

    def draw(self, paint: Paint) -> None:
        for place, widget in enumerate(self.widgets):
            scrolls = place >= len(self.widgets) - len(self._scrolling)
            if scrolls and not widget.rect.colliderect(self._window):
                continue
            paint.surface.set_clip(self._window if scrolls else None)
            if widget is self.focused:
                paint.box(widget.rect.inflate(paint.px(6), paint.px(6)), paint.theme.focus, 13)
                paint.box(widget.rect.inflate(paint.px(2), paint.px(2)), paint.theme.panel, 11)
            if scrolls:
                widget.draw(paint, widget is self.pressed)
            else:
                self._draw_fixed(paint, widget)
        paint.surface.set_clip(None)
        if self._overflow:
            window, whole = self._window, self._window.h + self._overflow
            top, length = window.y + window.h * self._scroll / whole, window.h * window.h / whole
            paint.box(Rect(window.right - paint.px(6), top, paint.px(4), length), paint.theme.muted, 2)
