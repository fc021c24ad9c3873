"""The repeat guard keeps the rest of a double or triple tap off the screen that the first tap opened."""

from math import dist

from minesweeper.controls.events import Event, Finger, Key, Mouse, MouseButton, Phase, Point

REPEAT_SECONDS = 0.3
NEAR = 44  # CSS pixels
_ONTO_BOARD_SECONDS = 0.5  # longer, since a stray dig costs the game
_TIME_TO_SEE = 0.15  # after a slow frame, when the player cannot yet have known of the change
_CONFIRMING = ("return", "space")


class RepeatGuard:
    """The guard drops a press that repeats the one that changed the screen.

    It also drops a finger that landed before the change could be seen. Presses that change no screen, as on
    the board, are never held up.
    """

    def __init__(self) -> None:
        self._last: Point | str | None = None  # where the last press was, or its key
        self._last_was_on_square = False
        self._last_time = self._shown_at = float("-inf")
        self._armed = self._unseen = False
        self._extends = False  # whether the press that is being dropped starts the wait again
        self._dropped: set[int | MouseButton] = set()

    def screen_changed(self) -> None:
        self._armed = self._unseen = True

    def screen_shown(self, now: float) -> None:
        if self._unseen:
            self._unseen = False
            self._shown_at = now

    def drops(self, event: Event, now: float, density: float, on_square: bool = False) -> bool:
        """`now` is the earliest that the event can have happened. A press `on_square` could make a move."""
        if isinstance(event, Key):
            repeats = event.name == self._last and event.name in _CONFIRMING
            return self._judge_press(event.name, now, repeats and self._is_soon(now, REPEAT_SECONDS))
        if not isinstance(event, Mouse | Finger):
            return False
        pointer = event.id if isinstance(event, Finger) else event.button
        if event.phase is Phase.DOWN and pointer is not None:
            if self._judge_landing(event, now, density, on_square):
                self._dropped.add(pointer)
            else:
                self._dropped.discard(pointer)
                self._last_was_on_square = on_square
        elif event.phase is Phase.UP and (pointer not in self._dropped or self._extends):
            self._last_time = now
        return pointer in self._dropped

    def _judge_landing(self, event: Mouse | Finger, now: float, density: float, on_square: bool) -> bool:
        is_finger = isinstance(event, Finger)
        is_near = isinstance(self._last, tuple) and dist(self._last, event.at) <= NEAR * density
        self._extends = is_near and on_square and not self._last_was_on_square
        seconds = _ONTO_BOARD_SECONDS if self._extends and is_finger else REPEAT_SECONDS
        is_blind = is_finger and (self._unseen or now < self._shown_at)
        return self._judge_press(event.at, now, is_blind or (is_near and self._is_soon(now, seconds)))

    def _is_soon(self, now: float, seconds: float) -> bool:
        return self._unseen or now <= max(self._last_time + seconds, self._shown_at + _TIME_TO_SEE)

    def _judge_press(self, press: Point | str, now: float, is_doubtful: bool) -> bool:
        if self._armed and is_doubtful:
            return True
        self._last = press
        self._last_time = now
        self._armed = False
        return False
