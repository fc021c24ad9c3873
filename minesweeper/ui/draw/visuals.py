"""The compositor redraws only the parts of the screen that have changed.

In every pass, each screen lists what is on it as Visuals, back to front. The Compositor compares that list
with the last one, and redraws only where they differ. So nothing is ever marked as dirty, and a new visual
has two things to get right: it stays inside its `rect`, and its `look` changes whenever its pixels do.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.draw.paint import Paint

_Shown = list[tuple[Rect, Hashable]]

_REGION_COST = 10_000  # pixels that take as long to draw as it takes to begin one more region


class Visual(NamedTuple):
    """A visual is one thing on screen. It is drawn again when its `rect` or its `look` changes."""

    rect: Rect
    look: Hashable  # a name for it, and all that its pixels depend on besides the rect and the theme
    draw: Callable[[Paint], object]
    # Two optional economies, for a large visual that often changes in small ways.
    changed: Sequence[Rect] = ()  # parts to redraw although the look is the same
    opaque: bool = False  # it covers all of its rect, so what lies under it need not be drawn


class Compositor:
    """The compositor keeps the surface looking as if every visual had just been drawn on it."""

    def __init__(self) -> None:
        self._shown: _Shown | None = None

    def forget(self) -> None:
        """The surface or the theme is new, so the next frame is drawn whole."""
        self._shown = None

    def draw(self, paint: Paint, visuals: list[Visual]) -> list[Rect]:
        """Returns the parts of the surface that changed."""
        regions = self._damage(visuals, paint.surface.get_rect())
        for region in regions:
            touching = [visual for visual in visuals if visual.rect.colliderect(region)]
            hiding = [
                index
                for index, visual in enumerate(touching)
                if visual.opaque and visual.rect.contains(region)
            ]
            for visual in touching[max(hiding, default=0) :]:
                paint.surface.set_clip(visual.rect.clip(region))
                visual.draw(paint)
            paint.surface.set_clip(None)
        return regions

    def _damage(self, visuals: list[Visual], screen: Rect) -> list[Rect]:
        before = self._shown
        now = [(visual.rect, visual.look) for visual in visuals]
        damaged = [rect for visual in visuals for rect in visual.changed]
        if now != before:
            self._shown = [(rect.copy(), look) for rect, look in now]
            if before is None:
                return [screen]
            damaged += _differences(before, now)
        return _merged([inside for rect in damaged if (inside := rect.clip(screen))])


def _differences(before: _Shown, now: _Shown) -> list[Rect]:
    if len(before) == len(now):  # as after most moves, when pairing them off is far quicker
        return [rect for old, new in zip(before, now, strict=True) if old != new for rect in (old[0], new[0])]
    old, new = ({(tuple(rect), look) for rect, look in shown} for shown in (before, now))
    return [Rect(rect) for rect, _ in old ^ new or new]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover the same pixels or more, and do not overlap."""
    regions: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(index))
        regions.append(rect)
    if len(regions) < 2:
        return regions
    union = regions[0].unionall(regions)
    apart = sum(region.w * region.h + _REGION_COST for region in regions)
    return regions if apart < union.w * union.h + _REGION_COST else [union]
