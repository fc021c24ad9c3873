"""The job runner gives long work its share of each frame, and shows a spinner while it lasts."""

import time
from math import cos, sin, tau

from pygame import Rect

from minesweeper.base.jobs import JobQueue
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.draw.visuals import Visual

_SECONDS_A_PASS = 0.005
_SECONDS_WHILE_WAITED_FOR = 0.010
_SECONDS_BEHIND_A_BAR = 0.1  # nothing else moves meanwhile
_SIGN_AFTER_SECONDS = 0.12  # quicker work needs no sign, which would only flicker


class JobRunner:
    """The runner lets no pass of the loop spend more than its share on jobs, give or take one slice."""

    def __init__(self, queue: JobQueue) -> None:
        self._queue = queue
        self._allowance = self._age = 0.0

    def begin_pass(self) -> None:
        self._allowance = _SECONDS_WHILE_WAITED_FOR if self._age > _SIGN_AFTER_SECONDS else _SECONDS_A_PASS
        if self._queue.shows_progress:
            self._allowance = _SECONDS_BEHIND_A_BAR

    def work(self) -> bool:
        """Spend what is left of this pass's share. Returns whether any job ended."""
        ended = False
        while self._queue and self._allowance > 0:
            start = time.perf_counter()
            ended |= self._queue.advance()
            self._allowance -= time.perf_counter() - start
        return ended

    def step(self, seconds: float) -> None:
        self._age = self._age + seconds if self._queue.is_waited_for else 0

    def visuals(self, paint: Paint) -> list[Visual]:
        if not self._queue.needs_sign or self._age <= _SIGN_AFTER_SECONDS:
            return []
        frame = int(self._age * 12)
        x, y = paint.surface.get_rect().center
        radius = paint.px(24)

        def draw(paint: Paint) -> None:
            paint.centred(sprites.disc(radius, paint.theme.panel), (x, y))
            for dot in range(8):
                colour = blend(paint.theme.accent, paint.theme.panel, (frame - dot) % 8 / 9)
                centre = (x + paint.px(13) * sin(tau * dot / 8), y - paint.px(13) * cos(tau * dot / 8))
                paint.centred(sprites.disc(paint.px(3.5), colour), centre)

        return [Visual(Rect(x - radius, y - radius, 2 * radius, 2 * radius), ("spinner", frame), draw)]
