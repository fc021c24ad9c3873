"""During a long press, a ring wider than a fingertip fills up, and then the move's icon shows above it.

A hold that has lapsed loses its ring, and shows a cross.
"""

from math import cos, sin, tau

from pygame import Rect

from minesweeper.controls.actions import Verb
from minesweeper.controls.events import Point
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_RADIUS = 46
_DOTS = 20
# As a share of the long press. An ordinary tap shows no ring, so that its result waits behind no frames.
_DELAY = 0.5


def press_cue(paint: Paint, at: Point, verb: Verb, progress: float, has_lapsed: bool = False) -> list[Visual]:
    dots = max(round(_DOTS * (progress - _DELAY) / (1 - _DELAY)), 0)
    if not dots:
        return []
    name = "dig" if verb.digs else "flag"
    radius = paint.px(_RADIUS)
    above = (at[0], max(at[1] - radius - paint.px(32), paint.px(24)))

    def draw(paint: Paint) -> None:
        colour = getattr(paint.theme, name)
        on_colour = getattr(paint.theme, f"on_{name}")
        if has_lapsed:
            colour = paint.theme.panel
            on_colour = paint.theme.text
        for dot in range(0 if has_lapsed else dots):
            centre = (at[0] + radius * sin(tau * dot / _DOTS), at[1] - radius * cos(tau * dot / _DOTS))
            paint.centred(sprites.disc(paint.px(6), on_colour), centre)
            paint.centred(sprites.disc(paint.px(4.5), colour), centre)
        if progress >= 1:
            paint.centred(sprites.disc(paint.px(23), on_colour), above)
            paint.centred(sprites.disc(paint.px(21), colour), above)
            paint.icon("close" if has_lapsed else name, above, 26, on_colour)

    ring = Rect(at, (0, 0)).inflate([2 * (radius + paint.px(8))] * 2)
    badge = Rect(above, (0, 0)).inflate([paint.px(50)] * 2)
    return [Visual(ring.union(badge), ("cue", name, dots, progress >= 1, has_lapsed), draw)]
