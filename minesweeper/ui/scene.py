"""One screen. The app keeps a stack of them, and only the top one gets input."""

from math import cos, sin, tau
from typing import TYPE_CHECKING

from pygame import Rect

from minesweeper.controls.events import Event
from minesweeper.ui import sprites
from minesweeper.ui.jobs import Jobs
from minesweeper.ui.paint import Paint, blend
from minesweeper.ui.panel import Panel

if TYPE_CHECKING:
    from minesweeper.ui.app import App


class Scene:
    see_through = False  # whether the scene below stays in view, and its clock keeps running

    def __init__(self, app: "App") -> None:
        self.app = app
        self.panel = Panel(app.rearrange)
        self.jobs = Jobs()

    def arrange(self, paint: Paint) -> None:
        """Build and place the widgets, for the present state and size."""
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def draw(self, paint: Paint) -> None:
        raise NotImplementedError

    def touch_up(self, paint: Paint) -> list[Rect] | None:
        """Redraw only what changed since the last frame, and say where. None asks for a whole `draw`."""
        return None

    def step(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        return self.panel.step(seconds) | self.jobs.step(seconds)

    def release(self) -> None:
        """Forget presses in progress: their ends will not arrive here."""
        self.panel.release()

    def hover(self) -> object:
        """What moving the mouse can change about the picture."""
        return self.panel.pressed

    def spoken(self) -> str:
        """What has the keyboard's focus, for a screen reader."""
        return self.panel.focused.spoken() if self.panel.focused else ""

    def draw_spinner(self, paint: Paint, centre: tuple[int, int]) -> None:
        frame = self.jobs.spinner
        if frame is None:
            return
        paint.centred(sprites.disc(paint.px(24), paint.theme.panel), centre)
        for dot in range(8):
            colour = blend(paint.theme.accent, paint.theme.panel, (frame - dot) % 8 / 9)
            x, y = paint.px(13) * sin(tau * dot / 8), -paint.px(13) * cos(tau * dot / 8)
            paint.centred(sprites.disc(paint.px(3.5), colour), (centre[0] + x, centre[1] + y))
