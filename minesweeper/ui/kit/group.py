"""A widget group gives a screen's widgets their focus and their mouse, touch and keyboard input."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.events import Event, Finger, Key, Mouse, MouseButton, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, FOCUS_KEY, Repeater
from minesweeper.controls.touch import SLOP
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.scrolling import Scroller
from minesweeper.ui.kit.widgets import Control, Widget

_MOUSE = -1  # stands for the mouse among finger ids
_PRESS_KEYS = ("return", "space")
_SPILL = 3  # CSS pixels that a widget, or its ring of focus, may draw outside its rectangle


class _Press(NamedTuple):
    id: str
    pointer: int
    start: Point
    inside: bool = True


class WidgetGroup:
    """The group tracks the focus and a press by id, so they outlast the widgets being built anew."""

    def __init__(self, after_press: Callable[[Control], None]) -> None:
        self._after_press = after_press
        self.widgets: list[Widget] = []
        self.controls: dict[str, Control] = {}
        self.focus: str | None = None
        self._heir: str | None = None  # where Tab leads while the focus waits
        self.scroller = Scroller()
        self._fixed: Sequence[Widget] = ()
        self._visuals: dict[Widget, Visual] = {}  # as last listed: most stay the same from frame to frame
        self._density = 1.0
        self._press: _Press | None = None
        self._repeater = Repeater()

    @property
    def focused(self) -> Control | None:
        return self.controls[self.focus] if self.focus else None

    @property
    def focus_waits(self) -> bool:
        return self._heir is not None

    @property
    def pressed(self) -> Control | None:
        return self.controls[self._press.id] if self._press and self._press.inside else None

    def show(
        self,
        density: float,
        fixed: Sequence[Widget],
        scrolling: Sequence[Widget] = (),
        window: Rect | None = None,
        hands_focus_on: bool = True,
    ) -> None:
        """If the control in focus has gone, the one in its place takes the focus, or else the focus waits.

        While it waits, a key that presses does nothing.
        """
        before = list(self.controls)
        self._density = density
        self._fixed = fixed
        self._visuals = {}
        self.widgets = [*fixed, *scrolling]
        for index, widget in enumerate(self.widgets):
            widget.id = widget.id or f"{widget.role}-{index}"
        self.controls = {widget.id: widget for widget in self.widgets if isinstance(widget, Control)}
        if self._press and self._press.id not in self.controls:
            self._press = None
        held = self.focus or self._heir
        if held and held not in self.controls:
            heir = next(reversed(list(self.controls)[: before.index(held) + 1]), None)
            self.focus, self._heir = (heir, None) if hands_focus_on else (None, heir)
        self.scroller.show(scrolling, window or Rect(0, 0, 0, 0), density)

    def focus_on(self, control: Control) -> None:
        self.focus = control.id
        self._heir = None
        if control not in self._fixed:
            self.scroller.reveal(control)

    def drop_focus(self) -> None:
        self.focus = self._heir = None

    def tabs_past_the_end(self, key: Key) -> bool:
        order = list(self.controls)
        return key.name == FOCUS_KEY and bool(order) and self.focus == order[0 if key.shift else -1]

    def press(self, id: str) -> None:
        if id in self.controls:
            self._activate(self.controls[id], 0)

    def release(self) -> None:
        self._press = self._heir = None
        self.scroller.release()

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for a widget."""
        if isinstance(event, Key):
            return self._key(event)
        if isinstance(event, Wheel):
            self.scroller.scroll_by(-event.dy * 54 * self._density)
            return bool(self.scroller.overflow)
        if isinstance(event, Mouse):
            return event.button in (None, MouseButton.LEFT) and self._pointer(event.phase, event.at, _MOUSE)
        return self.scroller.feed(event) or self._pointer(event.phase, event.at, event.id)

    def holds(self, event: Mouse | Finger) -> bool:
        pointer = event.id if isinstance(event, Finger) else _MOUSE
        return self._press is not None and self._press.pointer == pointer

    def control_at(self, at: Point) -> Control | None:
        in_window = self.scroller.window.collidepoint(at)
        under = (control for control in reversed(self.controls.values()) if control.rect.collidepoint(at))
        return next((control for control in under if in_window or control in self._fixed), None)

    def step(self, seconds: float) -> None:
        control = self.pressed
        if control and control.on_repeat and self._repeater.due(seconds):
            self._activate(control, self._repeater.count)
        self.scroller.step(seconds)

    def visuals(self, paint: Paint) -> list[Visual]:
        pressed = self.pressed
        focused = self.focused
        spill = 2 * paint.px(_SPILL)
        window = self.scroller.window

        def visual(widget: Widget, scrolls: bool) -> Visual:
            state = (widget is pressed, widget is focused)
            look = (widget, widget.rect.y, state, widget.look())
            if (last := self._visuals.get(widget)) and last.look == look:
                return last
            is_opaque = widget.opaque and widget is not focused
            rect = widget.rect.copy() if is_opaque else widget.rect.inflate(spill, spill)
            draw = partial(_draw, widget, *state)
            self._visuals[widget] = Visual(
                rect.clip(window) if scrolls else rect, look, draw, opaque=is_opaque
            )
            return self._visuals[widget]

        shown = [widget for widget in self.scroller.widgets if widget.rect.colliderect(window)]
        return [
            *[visual(widget, False) for widget in self._fixed],
            *[visual(widget, True) for widget in shown],
            *self.scroller.visuals(paint),
        ]

    def _pointer(self, phase: Phase, at: Point, pointer: int) -> bool:
        if phase is Phase.DOWN:
            self.drop_focus()
            if under := self.control_at(at):
                self._press = _Press(under.id, pointer, at)
                self._repeater = Repeater()
        if not self._press or self._press.pointer != pointer:
            return False
        control = self.controls[self._press.id]
        by_finger = pointer != _MOUSE
        slid = dist(at, self._press.start) >= SLOP * self._density
        inside = self.control_at(at) is control or (by_finger and not slid)
        ended = phase in (Phase.UP, Phase.CANCEL) or (slid and by_finger and self.scroller.overflow)
        self._press = None if ended else self._press._replace(inside=inside)
        if control.drags and phase is not Phase.CANCEL:
            control.drag(at)
            self._after_press(control)
        elif phase is Phase.UP and inside and not self._repeater.count:
            self._activate(control, 0)
        return True

    def _activate(self, control: Control, repeat: int) -> None:
        if not repeat:
            control.on_press()
        elif control.on_repeat:
            control.on_repeat(repeat)
        self._after_press(control)

    def _key(self, key: Key) -> bool:
        if self._heir:
            return self._key_while_waiting(key, self.controls[self._heir])
        page = self.scroller.window.h * 0.8
        leaps = {"page down": page, "page up": -page, "home": -1e9, "end": 1e9}
        if key.name in leaps:
            self.scroller.scroll_by(leaps[key.name])
        elif key.name == FOCUS_KEY and self.controls:
            order = list(self.controls.values())[:: -1 if key.shift else 1]
            self.focus_on(order[(order.index(self.focused) + 1) % len(order) if self.focused else 0])
        elif key.name in _PRESS_KEYS and self.focused:
            self._activate(self.focused, key.repeat)
        elif key.name in ARROWS and self.controls:
            self._arrow(*ARROWS[key.name])
        else:
            return False
        return True

    def _key_while_waiting(self, key: Key, heir: Control) -> bool:
        if key.name == FOCUS_KEY:
            self.focus_on(heir)
        elif key.name not in _PRESS_KEYS:
            self.drop_focus()
            return False
        return True

    def _arrow(self, dx: int, dy: int) -> None:
        focused = self.focused
        controls = list(self.controls.values())
        if not focused:
            self.focus_on(next((control for control in controls if control not in self._fixed), controls[0]))
        elif dx and focused.nudge(dx):
            self._after_press(focused)
        else:
            target = self._nearest(focused, dx, dy)
            window = self.scroller.window
            # Long text between two controls is scrolled through, not leapt over.
            reach = window.inflate(0, window.h // 2)
            near = target and target not in self._fixed and reach.colliderect(target.rect)
            scrolled = dy and not near and self.scroller.scroll_by(dy * 60 * self._density)
            if target and not scrolled:
                self.focus_on(target)

    def _nearest(self, start: Control, dx: int, dy: int) -> Control | None:
        def centre(control: Control) -> Point:
            """Scrolled content counts as lying below the fixed bar, even the part that is out of sight."""
            scrolled = 0 if control in self._fixed else self.scroller.offset
            return control.rect.centerx, control.rect.centery + scrolled

        x, y = centre(start)
        costs = {}
        for control in self.controls.values():
            across = centre(control)[0] - x
            down = centre(control)[1] - y
            along, aside = (across * dx, abs(down)) if dx else (down * dy, abs(across))
            if along > 2 and (dy or aside < start.rect.h / 2):
                costs[control] = along * 100 + aside
        return min(costs, key=costs.__getitem__, default=None)


def _draw(widget: Widget, pressed: bool, focused: bool, paint: Paint) -> None:
    if focused:
        paint.box(widget.rect.inflate(paint.px(6), paint.px(6)), paint.theme.focus, 16)
        paint.box(widget.rect.inflate(paint.px(2), paint.px(2)), paint.theme.background, 14)
    widget.draw(paint, pressed)
