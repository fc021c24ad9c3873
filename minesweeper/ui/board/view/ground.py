"""The background of a board is an arcade cabinet, with wallpaper, two bars and a marquee."""

from functools import partial

from pygame import Rect

from minesweeper.ui.board.view.layout import Layout
from minesweeper.ui.draw import cabinet
from minesweeper.ui.draw.paint import Paint, around
from minesweeper.ui.draw.visuals import Visual


def ground_visuals(paint: Paint, layout: Layout, board: Rect, marquee_step: int | None) -> list[Visual]:
    """With `marquee_step`, the marquee's bulbs are running."""
    visuals = [
        Visual(layout.middle, "wallpaper", partial(_draw_wallpaper, layout.middle, board)),
        Visual(layout.head, ("head", *layout.marquee), partial(_draw_head, layout), opaque=True),
        Visual(layout.foot, "foot", partial(_draw_foot, layout), opaque=True),
    ]
    if not layout.sideways:
        left, face, right = layout.head_slots
        for one, other in ((left, face), (face, right)):
            row = Rect(one.right, face.centery - paint.px(6), other.left - one.right, paint.px(12))
            row.inflate_ip(-paint.px(12), 0)
            visuals.append(
                Visual(row, ("bulbs", marquee_step), partial(_draw_bulbs, row, marquee_step), opaque=True)
            )
    return visuals


def _draw_wallpaper(middle: Rect, board: Rect, paint: Paint) -> None:
    for part in around(middle, board):
        cabinet.wallpaper(paint, part)


def _draw_head(layout: Layout, paint: Paint) -> None:
    cabinet.bar(paint, layout.head, _inner_side(layout.head, layout))
    if layout.sign:
        room = layout.sign.inflate(-paint.px(40), -paint.px(14)).move(0, paint.px(3))
        cabinet.wordmark(paint, room)
    elif not layout.sideways and layout.marquee.left >= paint.px(220):
        cabinet.wordmark(
            paint, Rect(paint.px(16), layout.marquee.y + paint.px(8), paint.px(190), paint.px(36))
        )
    cabinet.marquee(paint, layout.marquee)


def _draw_foot(layout: Layout, paint: Paint) -> None:
    cabinet.bar(paint, layout.foot, _inner_side(layout.foot, layout))


def _draw_bulbs(row: Rect, marquee_step: int | None, paint: Paint) -> None:
    paint.fill(paint.theme.marquee, row)
    cabinet.bulbs(paint, row, marquee_step)


def _inner_side(bar: Rect, layout: Layout) -> cabinet.Side:
    if layout.sideways:
        return "left" if bar.x else "right"
    return "top" if bar.y else "bottom"
