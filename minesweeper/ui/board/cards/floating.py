"""A card that has no room of its own floats over the board, at the spot where it hides least."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

_MOST_EDGES = 60  # squares whose edges are tried as a card's


class KeepVisible(NamedTuple):
    """These are the parts of the board that a card should not cover, the most important first."""

    needed: Sequence[Rect]  # never to be covered
    wanted: Sequence[Rect]
    board: Rect


def clear_spot(keep_visible: KeepVisible, sizes: Sequence[tuple[int, int]], room: Rect) -> Rect | None:
    """Of the places that hide nothing needed, the one that hides least else. Of equals, the lowest."""
    # A square's neighbours are part of any reason that is given for it.
    neighbourhoods = [square.inflate(2 * square.w, 2 * square.h) for square in keep_visible.needed]
    obstacles = [keep_visible.board, *keep_visible.needed[:_MOST_EDGES], *neighbourhoods[:_MOST_EDGES]]
    spots = [spot for size in dict.fromkeys(sizes) for spot in _spots(size, room, obstacles)]
    clear = [spot for spot in spots if room.contains(spot) and spot.collidelist(keep_visible.needed) < 0]

    def harm(spot: Rect) -> tuple[int, int, int]:
        hidden = spot.clip(keep_visible.board)
        return (
            len(spot.collidelistall(neighbourhoods)),
            len(spot.collidelistall(keep_visible.wanted)),
            hidden.w * hidden.h,
        )

    return min(clear, key=harm, default=None)


def _spots(size: tuple[int, int], room: Rect, obstacles: list[Rect]) -> list[Rect]:
    """Against the room's edges, and just above and below each obstacle. The lowest come first."""
    width, height = size
    tops = {room.top, room.bottom - height}
    tops.update(top for rect in obstacles for top in (rect.top - height, rect.bottom))
    lefts = [room.centerx - width // 2]
    if room.w > 1.2 * width:
        lefts += [room.left, room.right - width]
    return [Rect((left, top), size) for top in sorted(tops, reverse=True) for left in lefts]
