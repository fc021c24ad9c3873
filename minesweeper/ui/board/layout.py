"""Where everything goes around a board: a pure function, used for both drawing and hit-testing."""

from typing import NamedTuple

from pygame import Rect

from minesweeper.profile.settings import Settings

Size = tuple[int, int]
Slots = tuple[Rect, Rect, Rect]

# In CSS pixels.
HEAD, FOOT, SIDE = 62, 72, 84
COMFORTABLE_TILE, ZOOMED_TILE = 64, 32
WIDE_NOTE = 500

_SMALLEST_FIT_FOR_FINGER, _SMALLEST_FIT_FOR_MOUSE = 22, 14
_RIM_FOR_FINGER, _RIM_FOR_MOUSE = 3, 10  # a mouse needs room there for scroll bars
_SQUEEZED_TILE = 12
_SNUG_TILE_SMALL_BOARD, _SNUG_TILE = 38, 32


class Layout(NamedTuple):
    head: Rect  # on a short, wide screen the two bars stand left and right
    foot: Rect
    middle: Rect
    head_slots: Slots
    foot_slots: Slots
    note: Rect
    area: Rect  # where squares can show
    centre: tuple[int, int]  # where a board that fits would like its middle
    rim: int
    tile: int  # the largest size at which the whole board shows
    start_tile: int  # the same if that is large enough to play on, and otherwise zoomed in
    turned: bool


class Needs(NamedTuple):
    """What a screen asks of its layout."""

    board: Size
    touch: bool = False
    may_turn: bool = True
    digits: int = 3
    tile: int = 0  # a fixed size, in CSS pixels
    mirrored: bool = False  # whether the two bars change sides, where they stand at the sides


def needs_of(board: Size, settings: Settings, touch: bool) -> Needs:
    return Needs(board, touch, settings.turn_board, tile=settings.square_size, mirrored=settings.mode_on_left)


class _Scale(NamedTuple):
    density: float

    def px(self, css: float) -> int:
        return round(css * self.density)

    def slot(self, x: float, y: float, css_width: float, css_height: float) -> Rect:
        rect = Rect(0, 0, self.px(css_width), self.px(css_height))
        rect.center = (round(x), round(y))
        return rect

    def fitting(self, board: Size, room: Rect, less: int = 0) -> int:
        """The largest tile at which a board fits, with some of the height taken away."""
        return max(min(room.w // board[0], (room.h - less) // board[1], self.px(COMFORTABLE_TILE)), 1)


def lay_out(size: Size, density: float, needs: Needs, note_height: int = 0) -> Layout:
    scale, (width, height) = _Scale(density), size
    sideways = not needs.tile and height < scale.px(500) and width > 1.25 * height
    head, middle, foot = _bands(size, scale, sideways)
    if sideways and needs.mirrored:
        head, foot = foot, head
    rim = scale.px(_RIM_FOR_FINGER if needs.touch else _RIM_FOR_MOUSE)
    inner = middle.inflate(-2 * rim, -2 * rim)
    turned = height > width and _is_better_turned(needs, inner, scale)
    board = needs.board[::-1] if turned else needs.board
    smallest = _SMALLEST_FIT_FOR_FINGER if needs.touch else _SMALLEST_FIT_FOR_MOUSE
    fits = scale.fitting(board, inner) >= int(smallest * density)

    kept = _room_kept_for_note(board, middle, inner, scale, scale.px(needs.tile))
    note_height = min(max(note_height, kept), middle.h * 2 // 3)
    tile = scale.fitting(board, inner, note_height)
    if fits:
        tile = start_tile = max(tile, scale.px(_SQUEEZED_TILE))
        span = min(max(board[0] * scale.fitting(board, inner, kept) + 2 * rim, scale.px(380)), middle.w)
    else:
        start_tile, span = _zoomed_tile(board, inner, scale), middle.w

    if needs.tile:
        start_tile = scale.px(needs.tile)
        span = min(max(board[0] * start_tile + 2 * rim, scale.px(320)), middle.w)
    note_width = min(max(span, scale.px(640)), middle.w)
    note = Rect(middle.centerx - note_width // 2, middle.bottom - note_height, note_width, note_height)
    area = Rect(inner.x, inner.y, max(inner.w, 1), max(inner.h - note_height, 1))
    centre = (inner.centerx, inner.top + (inner.h - kept) // 2)
    slots = _side_slots(head, foot, scale) if sideways else _bar_slots(head, foot, span, needs.digits, scale)
    return Layout(head, foot, middle, *slots, note, area, centre, rim, tile, start_tile, turned)


def snug_window(board: Size, screen: Size, fixed_tile: int = 0) -> Size:
    """The window, in CSS pixels, that just holds a board."""
    rims = 2 * _RIM_FOR_MOUSE
    most_width, most_height = int(screen[0] * 0.92), int(screen[1] * 0.88)
    if fixed_tile:
        width, height = board[0] * fixed_tile + rims, board[1] * fixed_tile + rims + HEAD + FOOT
        return max(min(width, most_width), 320), min(height, most_height)
    for tile in range(_SNUG_TILE if max(board) > 12 else _SNUG_TILE_SMALL_BOARD, 19, -1):
        width = max(board[0] * tile + rims, 360)
        height = max(board[1] * tile + rims + HEAD + FOOT + _usual_note(width), 500)
        if width <= most_width and height <= most_height:
            break
    return max(min(width, most_width), 320), max(min(height, most_height), 360)


def _bands(size: Size, scale: _Scale, sideways: bool) -> Slots:
    """The head, the middle and the foot."""
    width, height = size
    if sideways:
        side = scale.px(SIDE)
        return (
            Rect(0, 0, side, height),
            Rect(side, 0, width - 2 * side, height),
            Rect(width - side, 0, side, height),
        )
    top, bottom = scale.px(HEAD), height - scale.px(FOOT)
    return Rect(0, 0, width, top), Rect(0, top, width, bottom - top), Rect(0, bottom, width, height - bottom)


def _is_better_turned(needs: Needs, inner: Rect, scale: _Scale) -> bool:
    larger = scale.fitting(needs.board[::-1], inner) > scale.fitting(needs.board, inner)
    return needs.may_turn and not needs.tile and (larger or (needs.touch and needs.board[0] > needs.board[1]))


def _usual_note(css_width: float) -> int:
    return 66 if css_width >= WIDE_NOTE else 100


def _room_kept_for_note(board: Size, middle: Rect, inner: Rect, scale: _Scale, fixed_tile: int) -> int:
    """The height kept free where that costs the board little, so that a note does not move it."""
    room = scale.px(_usual_note(middle.w / scale.density))
    if not fixed_tile and scale.fitting(board, inner, room) >= scale.px(ZOOMED_TILE - 4):
        return room
    return max(min(room, inner.h - board[1] * (fixed_tile or scale.fitting(board, inner))), 0)


def _zoomed_tile(board: Size, inner: Rect, scale: _Scale) -> int:
    """A board that can show its whole width or height needs scrolling only one way."""
    one_way = max(inner.w // board[0], inner.h // board[1])
    return (
        one_way
        if scale.px(_SMALLEST_FIT_FOR_FINGER) <= one_way < scale.px(ZOOMED_TILE)
        else scale.px(ZOOMED_TILE)
    )


def _side_slots(head: Rect, foot: Rect, scale: _Scale) -> tuple[Slots, Slots]:
    slot, top, middle, bottom = scale.slot, scale.px(34), head.centery, head.bottom - scale.px(34)
    left, right, mode = head.centerx, foot.centerx, max(min(head.h / scale.density - 168, 130), 44)
    return (
        (slot(left, top, 76, 46), slot(left, middle, 56, 56), slot(left, bottom, 76, 46)),
        (slot(right, top, 68, 50), slot(right, middle, 72, mode), slot(right, bottom, 68, 50)),
    )


def _bar_slots(head: Rect, foot: Rect, span: int, digits: int, scale: _Scale) -> tuple[Slots, Slots]:
    slot, x, reach = scale.slot, head.centerx, span / 2 - scale.px(10)
    display = min(24 * digits + 16, reach / scale.density - 30)
    mode = max(min(2 * reach / scale.density - 168, 220), 44)
    top, bottom = head.centery, foot.centery
    to_display, to_button = reach - scale.px(display) / 2, reach - scale.px(30)
    return (
        (
            slot(x - to_display, top, display, 46),
            slot(x, top, 50, 50),
            slot(x + to_display, top, display, 46),
        ),
        (slot(x - to_button, bottom, 60, 52), slot(x, bottom, mode, 56), slot(x + to_button, bottom, 60, 52)),
    )
