"""Taps and holds on a board become moves, and drags and pinches move its camera."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from minesweeper.controls.actions import Action, Verb
from minesweeper.controls.events import Finger, Phase, Point
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.controls.touch import Drag, Tap, Touch
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.input.hold_cue import press_cue
from minesweeper.ui.board.view.board_view import BoardView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_CUE_LINGERS = 0.3


class _Aim(NamedTuple):
    """This is what was under a finger as it landed."""

    cell: Cell | None
    scheme: ControlScheme | None


@dataclass
class _FinishedHold:
    """This is a long press that is complete, kept for as long as its cue shows."""

    at: Point
    verb: Verb
    seconds_left: float = _CUE_LINGERS
    has_lapsed: bool = False


class BoardFingers:
    """A press acts on the square where it landed.

    A hold that flags acts at once; one that digs, on its lift.
    """

    def __init__(
        self,
        view: BoardView,
        scheme: Callable[[], ControlScheme | None],
        act: Callable[[Action], object],
        vibrate: Callable[[], None],
    ) -> None:
        self._view = view
        self._scheme = scheme
        self._act = act
        self._vibrate = vibrate
        self.touch = Touch()
        self._aims: dict[int, _Aim] = {}
        self._held: _FinishedHold | None = None
        self._now = 0.0

    @property
    def pressed_cell(self) -> Cell | None:
        return self._aims[press.id].cell if (press := self.touch.press) else None

    def tune(self, density: float, long_press_seconds: float) -> None:
        self.touch.density = density
        self.touch.long_press = long_press_seconds

    def release(self) -> None:
        self.touch = Touch(self.touch.density, self.touch.long_press)
        self._held = None

    def feed(self, finger: Finger, on_board: bool = True) -> bool:
        """Returns whether it moved the camera."""
        if finger.phase is Phase.DOWN:
            if not self.touch.active:
                self._aims = {}
                self._held = None
            self._aims[finger.id] = _Aim(self._view.camera.cell_at(finger.at), self._scheme())
        results = self.touch.feed(finger, on_board)
        touch = self.touch
        for result in results:
            if isinstance(result, Drag):
                self._view.camera.drag(result.shift, result.factor, result.centre)
            elif self.touch is touch:  # an earlier tap may have brought another board
                self._tap(result)
        return any(isinstance(result, Drag) for result in results)

    def step(self, seconds: float, now: float) -> None:
        self._now = now
        press = self.touch.press
        if self._held and self.touch.has_lapsed(now):
            self.touch.spend()
            self._held.has_lapsed = True
        elif self._held and self._held.has_lapsed and self.touch.active and not self.touch.sliding:
            pass  # the cross stays for as long as the finger does
        elif self._held and not press:
            self._held.seconds_left -= seconds
            if self._held.seconds_left <= 0 or (self._held.verb.digs and self.touch.active):
                self._held = None
        elif press and not self._held and self.touch.progress(now) >= 1 and (action := self._hold()):
            self._held = _FinishedHold(press.at, action.verb)
            self._vibrate()
            if not action.verb.digs:
                self.touch.spend()
                self._act(action)
        if glide := self.touch.glide(seconds):
            camera = self._view.camera
            before = camera.rect
            camera.pan(glide.shift)
            if camera.rect == before and max(map(abs, glide.shift)) >= 1:
                self.touch.stop_glide()

    def visuals(self, paint: Paint) -> list[Visual]:
        if self._held:
            return press_cue(paint, self._held.at, self._held.verb, 1, self._held.has_lapsed)
        if (press := self.touch.press) and (action := self._hold()):
            return press_cue(paint, press.at, action.verb, min(self.touch.progress(self._now), 0.99))
        return []

    def _hold(self) -> Action | None:
        """What holding the press would do, unless that is nothing."""
        cell = self.pressed_cell
        scheme = self._scheme()
        game = self._view.game
        if cell and scheme and scheme.can_act(Gesture.LONG_PRESS, cell, game):
            return scheme.action(Gesture.LONG_PRESS, cell, game)
        return None

    def _tap(self, tap: Tap) -> None:
        aim = self._aims[tap.finger]
        scheme = self._scheme()
        if aim.cell and scheme:
            # With the other thumb on Mode meanwhile, either mode may have been meant.
            gesture = tap.gesture if scheme == aim.scheme else Gesture.DOUBTFUL_PRESS
            self._act(scheme.action(gesture, aim.cell, self._view.game))
