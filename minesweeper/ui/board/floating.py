"""Where a card goes when it has no room of its own: over the board, clear of the squares that matter."""

from pygame import Rect


def clear_of(squares: list[Rect], size: tuple[int, int], room: Rect) -> Rect:
    """The place that hides the fewest squares, the first above all. Of equals, the lowest."""
    card = Rect((0, 0), size)
    lefts = (room.centerx - card.w // 2, room.left, room.right - card.w)
    spots = [Rect((left, top), size) for top in (room.bottom - card.h, room.top) for left in lefts]
    # A square's neighbours are part of any reason that is given for it.
    surroundings = [square.inflate(2 * square.w, 2 * square.h) for square in squares]

    def harm(spot: Rect) -> tuple[bool, int, int]:
        hidden = spot.collidelistall(squares)
        return 0 in hidden, len(hidden), len(spot.collidelistall(surroundings))

    return min(spots, key=harm)
