"""The pace chart plots how much of a board was solved as time went on, for one or two players."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import Rect, Vector2

from minesweeper.engine.rival import SPLITS, Rival
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.widgets import Role, Widget
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.quantities import duration
from minesweeper.words.races import marks_of

_FRAMES = 45


class PaceChart(Widget):
    """The lines run to the finish as `shown` goes from 0 to 1. The first is solid, and the second dotted."""

    role = Role.IMAGE

    def __init__(self, runners: Sequence[Rival], shown: Callable[[], float]) -> None:
        self._keys = [labels(each.name, duration(each.ms), marks_of(each)) for each in runners]
        super().__init__("pace", _("Pace"), read_aloud(*self._keys))
        self._runners = runners
        self._shown = shown

    def look(self) -> int:
        return min(int(self._shown() * _FRAMES), _FRAMES)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(128 + 20 * len(self._runners))

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        paint.card(self.rect)
        plot = self.rect.inflate(-paint.px(36), 0).move_to(
            top=self.rect.y + paint.px(20), height=paint.px(90)
        )
        self._draw_finish(paint, plot)
        paint.fill(blend(theme.panel, theme.text, 0.25), plot.move_to(top=plot.bottom, height=paint.px(1)))
        longest = max(runner.ms for runner in self._runners) or 1
        for index, runner in reversed(list(enumerate(self._runners))):
            colour = theme.text if index else theme.accent
            path = [
                (plot.x + plot.w * ms / longest, plot.bottom - plot.h * share)
                for ms, share in _path(runner, longest * self.look() / _FRAMES)
            ]
            key = Rect(plot.x, plot.bottom + paint.px(9 + 20 * index), plot.w, paint.px(20))
            for points in (path, [key.midleft, (key.x + paint.px(22), key.centery)]):
                _draw_path(paint, points, colour, is_dotted=bool(index))
            paint.centred(sprites.disc(paint.px(5), colour), path[-1])
            words = Rect(key.x + paint.px(32), key.y, key.w - paint.px(32), key.h)
            paint.label(self._keys[index], words, 13.5, theme.text, "left")

    def _draw_finish(self, paint: Paint, plot: Rect) -> None:
        side = max(paint.px(4), 1)
        ink = blend(paint.theme.panel, paint.theme.text, 0.45)
        for column in range(plot.w // side):
            paint.fill(ink, Rect(plot.x + column * side, plot.y - column % 2 * side, side, side))


def _path(runner: Rival, until: float) -> list[tuple[float, float]]:
    """Times, each with the share that was solved by then."""
    path = [(0.0, 0.0)]
    for part, ms in enumerate((*runner.splits, runner.ms), 1):
        before, share = path[-1]
        if ms > until:
            return [*path, (until, share + (until - before) / (ms - before) / SPLITS)]
        path.append((ms, part / SPLITS))
    return path


def _draw_path(paint: Paint, points: Sequence[tuple[float, float]], colour: str, is_dotted: bool) -> None:
    if not is_dotted:
        paint.line(points, colour, 3)
        return
    gap = max(paint.px(7), 1)
    ahead = 0.0
    for start, end in pairwise(map(Vector2, points)):
        while ahead <= start.distance_to(end):
            dot = start.move_towards(end, ahead)
            paint.centred(sprites.disc(paint.px(2), colour), (dot.x, dot.y))
            ahead += gap
        ahead -= start.distance_to(end)
