"""Keeps the second half of a double tap from landing on whatever the first half brought up."""

from math import dist

from minesweeper.controls.events import Event, Finger, Key, Mouse, MouseButton, Phase, Point

REPEAT_SECONDS = 0.3
NEAR = 44  # CSS pixels

_TIME_TO_SEE = 0.15  # after a slow frame, when the player cannot yet have known of the change
_CONFIRMING = ("return", "space")


class RepeatGuard:
    """Drops only a press that repeats the one that changed the screen, or a finger that landed before the
    change could be seen. Presses that change no screen, as on the board, are never held up."""

    def __init__(self) -> None:
        self._last: Point | str | None = None  # where the last press was, or its key
        self._last_time = self._shown_at = float("-inf")
        self._armed = self._unseen = False
        self._dropped: set[int | MouseButton] = set()

    def screen_changed(self) -> None:
        self._armed = self._unseen = True

    def screen_shown(self, now: float) -> None:
        if self._unseen:
            self._unseen = False
            self._shown_at = now

    def drops(self, event: Event, now: float, density: float) -> bool:
        """`now` is the earliest that the event can have happened."""
        if isinstance(event, Key):
            repeats = event.name == self._last and event.name in _CONFIRMING
            return self._judge_press(event.name, now, repeats)
        if not isinstance(event, Mouse | Finger):
            return False
        pointer = event.id if isinstance(event, Finger) else event.button
        if event.phase is Phase.DOWN and pointer is not None:
            near = isinstance(self._last, tuple) and dist(self._last, event.at) <= NEAR * density
            blind = isinstance(event, Finger) and (self._unseen or now < self._shown_at)
            dropped = self._judge_press(event.at, now, near, blind)
            (self._dropped.add if dropped else self._dropped.discard)(pointer)
        elif event.phase is Phase.UP and pointer not in self._dropped:
            self._last_time = now
        return pointer in self._dropped

    def _judge_press(self, press: Point | str, now: float, repeats: bool, blind: bool = False) -> bool:
        soon = self._unseen or now <= max(self._last_time + REPEAT_SECONDS, self._shown_at + _TIME_TO_SEE)
        if self._armed and (blind or (repeats and soon)):
            return True
        self._last = press
        self._last_time = now
        self._armed = False
        return False
