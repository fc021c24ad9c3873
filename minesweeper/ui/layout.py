"""Where everything goes around a board: a pure function, used for both drawing and hit-testing."""

from typing import NamedTuple

from pygame import Rect

Size = tuple[int, int]

# In CSS pixels.
HEAD, FOOT, SIDE = 62, 72, 84
COMFORTABLE_TILE, ZOOMED_TILE = 64, 32
SMALLEST_FIT = {True: 22, False: 14}  # under a finger, and under a mouse
RIM = {True: 3, False: 10}  # a mouse needs room there for scroll bars
WIDE_NOTE = 500

_SQUEEZED_TILE = 12
_SNUG_TILES = (38, 32)


class Layout(NamedTuple):
    head: Rect  # on a short, wide screen the two bars stand left and right
    foot: Rect
    middle: Rect
    head_slots: tuple[Rect, Rect, Rect]
    foot_slots: tuple[Rect, Rect, Rect]
    note: Rect
    area: Rect  # where squares can show
    centre: tuple[int, int]  # where a board that fits would like its middle
    rim: int
    tile: int  # the largest size at which the whole board shows
    start_tile: int  # the same if that is large enough to play on, and otherwise zoomed in
    turned: bool


class Needs(NamedTuple):
    """What a scene asks of its layout."""

    board: Size
    touch: bool = False
    may_turn: bool = True
    digits: int = 3


def note_room(width: float) -> int:
    """The height kept free for a note where it costs the board nothing, so that the board stays put."""
    return 66 if width >= WIDE_NOTE else 100


def lay_out(size: Size, density: float, needs: Needs, note_height: int = 0) -> Layout:
    def px(css: float) -> int:
        return round(css * density)

    width, height = size
    rim = px(RIM[needs.touch])
    sideways = height < px(500) and width > 1.25 * height
    if sideways:
        head, foot = Rect(0, 0, px(SIDE), height), Rect(width - px(SIDE), 0, px(SIDE), height)
        middle = Rect(head.right, 0, foot.left - head.right, height)
    else:
        head, foot = Rect(0, 0, width, px(HEAD)), Rect(0, height - px(FOOT), width, px(FOOT))
        middle = Rect(0, head.bottom, width, foot.top - head.bottom)
    inner = middle.inflate(-2 * rim, -2 * rim)

    def fitting(board: Size, less: int = 0) -> int:
        return max(min(inner.w // board[0], (inner.h - less) // board[1], px(COMFORTABLE_TILE)), 1)

    turned = needs.may_turn and height > width and fitting(needs.board[::-1]) > fitting(needs.board)
    turned = turned or (needs.may_turn and needs.touch and height > width and needs.board[0] > needs.board[1])
    columns, rows = board = needs.board[::-1] if turned else needs.board
    smallest, room = int(SMALLEST_FIT[needs.touch] * density), px(note_room(middle.w / density))
    fits = fitting(board) >= smallest
    if fitting(board, room) < px(ZOOMED_TILE - 4):
        room = max(min(room, inner.h - rows * fitting(board)), 0)
    note_height = min(max(note_height, room), middle.h * 2 // 3)
    tile = fitting(board, note_height)
    tile = max(tile, px(_SQUEEZED_TILE)) if fits else tile
    # Zoomed in, a board that can show its whole width or height needs scrolling only one way.
    one_way = max(inner.w // columns, inner.h // rows)
    start_tile = (
        tile if fits else one_way if px(SMALLEST_FIT[True]) <= one_way < px(ZOOMED_TILE) else px(ZOOMED_TILE)
    )

    span = min(max(columns * fitting(board, room) + 2 * rim, px(380)), middle.w) if fits else middle.w
    note_width = min(max(span, px(640)), middle.w)
    note = Rect(middle.centerx - note_width // 2, middle.bottom - note_height, note_width, note_height)
    area = Rect(inner.x, inner.y, max(inner.w, 1), max(inner.h - note_height, 1))
    centre = (inner.centerx, inner.top + (inner.h - room) // 2)

    def slot(x: float, y: float, css_width: float, css_height: float) -> Rect:
        rect = Rect(0, 0, px(css_width), px(css_height))
        rect.center = (round(x), round(y))
        return rect

    if sideways:
        top, bottom = px(34), height - px(34)
        x, y = head.centerx, head.centery
        head_slots = (slot(x, top, 76, 46), slot(x, y, 56, 56), slot(x, bottom, 76, 46))
        x, mode = foot.centerx, min(height / density - 168, 130)
        foot_slots = (slot(x, top, 68, 50), slot(x, y, 72, max(mode, 44)), slot(x, bottom, 68, 50))
    else:
        x, reach = head.centerx, span / 2 - px(10)
        shown = min(24 * needs.digits + 16, reach / density - 30)
        offset, y = reach - px(shown) / 2, head.centery
        head_slots = (slot(x - offset, y, shown, 46), slot(x, y, 50, 50), slot(x + offset, y, shown, 46))
        offset, y, mode = reach - px(30), foot.centery, min(2 * reach / density - 168, 220)
        foot_slots = (slot(x - offset, y, 60, 52), slot(x, y, max(mode, 44), 56), slot(x + offset, y, 60, 52))
    return Layout(
        head, foot, middle, head_slots, foot_slots, note, area, centre, rim, tile, start_tile, turned
    )


def snug_window(board: Size, screen: Size) -> Size:
    """The window, in CSS pixels, that just holds a board."""
    rims = 2 * RIM[False]
    most_width, most_height = int(screen[0] * 0.92), int(screen[1] * 0.88)
    for tile in range(_SNUG_TILES[max(board) > 12], 19, -1):
        width = max(board[0] * tile + rims, 360)
        height = max(board[1] * tile + rims + HEAD + FOOT + note_room(width), 500)
        if width <= most_width and height <= most_height:
            break
    return max(min(width, most_width), 320), max(min(height, most_height), 360)
