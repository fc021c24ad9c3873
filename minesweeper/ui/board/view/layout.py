"""A pure function lays out the board and its HUD, for both drawing and hit-testing."""

from itertools import pairwise
from typing import Any, NamedTuple

from pygame import Rect

from minesweeper.profile.settings import Settings

Dimensions = tuple[int, int]
Slots = tuple[Rect, Rect, Rect]

# In CSS pixels.
COMFORTABLE_TILE = 64
ZOOMED_TILE = 32
WIDE_NOTE = 500
FIGURES_HEIGHT = 48

_HEAD = 64
_FOOT_FOR_FINGER = 70
_FOOT_FOR_MOUSE = 62
_SIDE_BAR = 84
_GAUGE = 24
_GAUGE_WIDTH = 420
_SMALLEST_FIT_FOR_FINGER = 22
_SMALLEST_FIT_FOR_MOUSE = 14
_RIM_FOR_FINGER = 3
_RIM_FOR_MOUSE = 10  # a mouse needs room there for scroll bars
_SQUEEZED_TILE = 12
_SNUG_TILE_SMALL_BOARD = 38
_SNUG_TILE = 32
_SIGN = range(48, 112)
_SIDE_PANEL = range(124, 250)
_SIDE_NOTE = range(280, 380)
_MOST_DECK = 580
_WIDE_BOARD = (30, 16)


class Layout(NamedTuple):
    """A layout is the rectangles of a board's screen, which drawing and hit-testing share."""

    head: Rect  # on a short, wide screen the two bars stand left and right
    foot: Rect  # empty in the compact layout
    middle: Rect
    sign: Rect  # for the wordmark, and empty without room for it
    marquee: Rect
    head_slots: Slots
    foot_slots: Slots
    note: Rect
    side: Rect  # beside the board, and empty without room there
    area: Rect  # where squares can show
    centre: tuple[int, int]  # where the middle of a board that fits should be
    rim: int
    tile: int  # the largest size at which the whole board shows
    start_tile: int  # the same if that is large enough to play on, and otherwise zoomed in
    turned: bool
    gauge: Rect  # a slim strip over the board, and empty unless it was asked for
    fixed_tile: int  # as the player set it, or 0

    @property
    def sideways(self) -> bool:
        return self.head.h > self.head.w and self.middle.top == self.head.top

    @property
    def note_is_beside(self) -> bool:
        return self.note.left >= self.area.right

    @property
    def gaps_in_head(self) -> list[tuple[int, int]]:
        """The middles of the two gaps beside the face."""
        pairs = list(pairwise(self.head_slots))
        if self.sideways:
            return [(one.centerx, (one.bottom + other.top) // 2) for one, other in pairs]
        return [((one.right + other.left) // 2, one.centery) for one, other in pairs]


class LayoutNeeds(NamedTuple):
    """This is what a screen asks of its layout."""

    board: Dimensions
    touch: bool = False
    may_turn: bool = True
    digits: int = 3
    tile: int = 0  # a fixed size, in CSS pixels
    mirrored: bool = False  # whether the two bars change sides, where they stand at the sides
    compact: bool = False  # only the marquee and the board
    panel: int = 0  # CSS pixels that must be free under the board, unless there is room beside it
    gauge: bool = False
    whole: bool = False  # whether the board shows whole, however small that makes it
    spreads: bool = True  # whether spare height goes to the note and the sign
    note_beside: bool = False  # whether the note stands beside the board, on a window that is wide enough


def needs_of(board: Dimensions, settings: Settings, touch: bool) -> LayoutNeeds:
    return LayoutNeeds(
        board,
        touch,
        settings.turn_board,
        tile=settings.square_size,
        mirrored=settings.mode_on_left,
        compact=settings.compact and not touch,
        panel=FIGURES_HEIGHT + 4 if settings.live_figures else 0,
        gauge=settings.paces_best,
    )


class _Scale(NamedTuple):
    density: float

    def px(self, css: float) -> int:
        return round(css * self.density)

    def slot(self, x: float, y: float, css_width: float, css_height: float) -> Rect:
        rect = Rect(0, 0, self.px(css_width), self.px(css_height))
        rect.center = (round(x), round(y))
        return rect

    def share(self, pixels: int, allowed: range) -> int:
        """As much of some spare room as is allowed, or none if it is too little."""
        return min(pixels, self.px(allowed.stop)) if pixels >= self.px(allowed.start) else 0

    def fitting(self, board: Dimensions, room: Rect, less: int = 0) -> int:
        """The largest tile at which a board fits, with some of the height taken away."""
        return max(min(room.w // board[0], (room.h - less) // board[1], self.px(COMFORTABLE_TILE)), 1)


def lay_out(size: Dimensions, density: float, needs: LayoutNeeds, note_height: int = 0) -> Layout:
    scale = _Scale(density)
    width, height = size
    # A snug window is made to fit bars above and below.
    is_snug = (needs.tile and not needs.touch) or needs.compact
    sideways = not is_snug and height < scale.px(500) and width > 1.25 * height
    head, middle, foot = _bands(size, scale, needs, sideways)
    rim = scale.px(_RIM_FOR_FINGER if needs.touch else _RIM_FOR_MOUSE)
    inner = middle.inflate(-2 * rim, -2 * rim)
    gauge = Rect(0, 0, min(inner.w, scale.px(_GAUGE_WIDTH)), scale.px(_GAUGE) * needs.gauge)
    inner.update(inner.x, inner.y + gauge.h, inner.w, inner.h - gauge.h)
    turned = height > width and _is_better_turned(needs, inner, scale)
    board = needs.board[::-1] if turned else needs.board

    kept = _room_kept_for_note(board, middle, inner, scale, needs)
    note_height = min(max(note_height, kept), middle.h * 2 // 3)
    between = inner.inflate(-2 * (scale.px(_SIDE_NOTE.start + 14) + 1), 0)
    usual = scale.px(needs.tile) or max(
        scale.fitting(board, inner, note_height), _smallest_tile(needs, scale)
    )
    is_beside = needs.note_beside and scale.fitting(board, between) >= usual
    if is_beside:
        kept = note_height = 0
    tile, start_tile = _tiles(board, between if is_beside else inner, scale, needs, kept, note_height)
    shown = Rect(0, 0, board[0] * start_tile, board[1] * start_tile)
    spare = inner.h - shown.h - note_height if needs.spreads and shown.w <= inner.w else 0
    roomy = 0 if is_beside else scale.px(_roomy_note(middle.w / density) + 24)
    more = min(max(spare, 0), max(roomy - note_height, 0))
    sign = Rect(0, 0, width, 0 if sideways or needs.compact else scale.share(spare - more, _SIGN))
    kept += more
    note_height += more
    head.h += sign.h
    for rect in (middle, inner):
        rect.update(rect.x, rect.y + sign.h, rect.w, rect.h - sign.h)

    span = min(max(shown.w + 2 * rim, scale.px(320 if needs.tile else 400)), middle.w)
    note_width = min(max(span, scale.px(600)), scale.px(1000), middle.w)
    note = Rect(middle.centerx - note_width // 2, middle.bottom - note_height, note_width, note_height)
    area = Rect(inner.x, inner.y, max(inner.w, 1), max(inner.h - note_height, 1))
    centre = (inner.centerx, inner.top + (inner.h - kept) // 2)
    beside = centre[0] + shown.w // 2 + rim + scale.px(8)
    side = Rect(beside, area.y, scale.share(middle.right - beside - scale.px(6), _SIDE_PANEL), area.h)
    if is_beside:
        note = Rect(beside, area.y, scale.share(middle.right - beside - scale.px(6), _SIDE_NOTE), area.h)
        side.right = 2 * centre[0] - beside
        area.update(centre[0] - shown.w // 2, area.y, shown.w, area.h)
    gauge.midbottom = (inner.centerx, inner.top - rim)
    bars = _side_slots(head, foot, scale) if sideways else _bar_slots(head, foot, span, needs, scale)
    return Layout(
        head,
        foot,
        middle,
        sign,
        *bars,
        note,
        side,
        area,
        centre,
        rim,
        tile,
        start_tile,
        turned,
        gauge,
        needs.tile,
    )


def has_effect(switch: str, settings: Settings, css_size: Dimensions, touch: bool) -> bool:
    """Whether a setting changes how Expert is laid out on this screen, either way up if it can be turned."""
    change: dict[str, Any] = {switch: not getattr(settings, switch)}
    other = settings._replace(**change)
    return any(
        lay_out(size, 1, needs_of(_WIDE_BOARD, settings, touch))
        != lay_out(size, 1, needs_of(_WIDE_BOARD, other, touch))
        for size in ([css_size, css_size[::-1]] if touch else [css_size])
    )


def foot_rects(layout: Layout, count: int, density: float) -> list[Rect]:
    """Of four buttons, the third is the main one."""
    if count == len(layout.foot_slots):
        return list(layout.foot_slots)
    first, _, last = layout.foot_slots
    axis = int(layout.sideways)
    gap = round(4 * density)
    second = first.move((0, first.h + gap) if axis else (first.w + gap, 0))
    third = second.move((0, first.h + gap) if axis else (first.w + gap, 0))
    third[axis + 2] = max(last[axis] - gap - third[axis], 1)
    return [first, second, third, last]


def snug_window(needs: LayoutNeeds, screen: Dimensions) -> Dimensions:
    """The window, in CSS pixels, that just holds a board."""
    columns, rows = needs.board
    rims = 2 * _RIM_FOR_MOUSE
    most_width = int(screen[0] * 0.92)
    most_height = int(screen[1] * 0.88)
    bars = _HEAD + (0 if needs.compact else _FOOT_FOR_MOUSE) + _GAUGE * needs.gauge
    bare = needs.tile or needs.compact
    largest = _SNUG_TILE if max(needs.board) > 12 else _SNUG_TILE_SMALL_BOARD
    for tile in [needs.tile] if needs.tile else range(largest, 19, -1):
        width = max(columns * tile + rims, 320 if bare else 360)
        height = rows * tile + rims + bars + (needs.panel if bare else _usual_note(width))
        if width <= most_width and height <= most_height:
            break
    if not bare:
        roomy = height - _usual_note(width) + _roomy_note(width)
        height = max(roomy if roomy <= most_height else height, 500)
    return max(min(width, most_width), 320), max(min(height, most_height), 200)


def _bands(size: Dimensions, scale: _Scale, needs: LayoutNeeds, sideways: bool) -> Slots:
    """The head, the middle and the foot."""
    width, height = size
    if sideways:
        side = scale.px(_SIDE_BAR)
        left = Rect(0, 0, side, height)
        right = Rect(width - side, 0, side, height)
        middle = Rect(side, 0, width - 2 * side, height)
        return (right, middle, left) if needs.mirrored else (left, middle, right)
    if needs.compact:
        foot = 0
    else:
        foot = _FOOT_FOR_FINGER if needs.touch else _FOOT_FOR_MOUSE
    top = scale.px(_HEAD)
    bottom = height - scale.px(foot)
    return Rect(0, 0, width, top), Rect(0, top, width, bottom - top), Rect(0, bottom, width, height - bottom)


def _is_better_turned(needs: LayoutNeeds, inner: Rect, scale: _Scale) -> bool:
    larger = scale.fitting(needs.board[::-1], inner) > scale.fitting(needs.board, inner)
    if needs.tile:
        larger &= needs.board[0] * scale.px(needs.tile) > inner.w
    return needs.may_turn and (larger or (needs.touch and needs.board[0] > needs.board[1]))


def _usual_note(css_width: float) -> int:
    return 72 if css_width >= WIDE_NOTE else 104


def _roomy_note(css_width: float) -> int:
    """The height of a note and the game's figures together."""
    return _usual_note(css_width) + FIGURES_HEIGHT + 12


def _room_kept_for_note(
    board: Dimensions, middle: Rect, inner: Rect, scale: _Scale, needs: LayoutNeeds
) -> int:
    """The height kept free where that costs the board little, so that a note does not move it."""
    room = 0 if needs.compact else scale.px(_usual_note(middle.w / scale.density))
    tile = scale.px(needs.tile) or scale.fitting(board, inner)
    beside = (inner.w - board[0] * tile) // 2 - scale.px(14)
    least = 0 if scale.share(beside, _SIDE_PANEL) else scale.px(needs.panel)
    if not (needs.tile or needs.whole) and tile < _smallest_tile(needs, scale):
        return least if needs.touch else max(room, least)
    if not needs.tile and scale.fitting(board, inner, room) >= scale.px(ZOOMED_TILE - 4):
        return max(room, least)
    return max(min(room, inner.h - board[1] * tile), least)


def _smallest_tile(needs: LayoutNeeds, scale: _Scale) -> int:
    return int((_SMALLEST_FIT_FOR_FINGER if needs.touch else _SMALLEST_FIT_FOR_MOUSE) * scale.density)


def _tiles(
    board: Dimensions, inner: Rect, scale: _Scale, needs: LayoutNeeds, kept: int, note_height: int
) -> Dimensions:
    """The size at which the whole board shows, and the size to start at."""
    whole = scale.fitting(board, inner, note_height)
    if needs.tile:
        return whole, scale.px(needs.tile)
    if needs.whole:
        return whole, whole
    if scale.fitting(board, inner, kept) >= _smallest_tile(needs, scale):
        return (max(whole, scale.px(_SQUEEZED_TILE)),) * 2
    # A board that can show its whole width or height needs scrolling only one way.
    one_way = max(inner.w // board[0], (inner.h - kept) // board[1])
    is_enough = scale.px(_SMALLEST_FIT_FOR_FINGER) <= one_way < scale.px(ZOOMED_TILE)
    return whole, one_way if is_enough else scale.px(ZOOMED_TILE)


def _side_slots(head: Rect, foot: Rect, scale: _Scale) -> tuple[Rect, Slots, Slots]:
    slot = scale.slot
    height = head.h / scale.density
    left, right = (bar.centerx + scale.px(-3 if bar.x == 0 else 3) for bar in (head, foot))
    top = scale.px(34)
    middle = head.centery
    bottom = head.bottom - scale.px(34)
    mode = max(min(height - 168, 140), 44)
    return (
        slot(left, middle, 74, height - 8),
        (slot(left, top, 64, 44), slot(left, middle, 60, 60), slot(left, bottom, 64, 44)),
        (slot(right, top, 70, 52), slot(right, middle, 70, mode), slot(right, bottom, 70, 52)),
    )


def _bar_slots(
    head: Rect, foot: Rect, span: int, needs: LayoutNeeds, scale: _Scale
) -> tuple[Rect, Slots, Slots]:
    slot = scale.slot
    x = head.centerx
    top = head.bottom - scale.px(_HEAD / 2 + 3)
    marquee = slot(x, top, min(span, head.w - scale.px(10)) / scale.density, 52)
    reach = marquee.w / 2 - scale.px(12)
    display = min(28 * needs.digits, reach / scale.density - 30)
    to_display = reach - scale.px(display) / 2

    height = 54 if needs.touch else 46
    deck = slot(x, foot.centery + scale.px(3), min(span / scale.density - 16, _MOST_DECK), height)
    button = 62 if deck.w < scale.px(480) else 120
    mode = max(min(deck.w / scale.density - 2 * button - 40, 230 if needs.touch else 168), 44)
    to_button = (deck.w - scale.px(button)) / 2
    return (
        marquee,
        (
            slot(x - to_display, top, display, 44),
            slot(x, top, 46, 46),
            slot(x + to_display, top, display, 44),
        ),
        (
            slot(x - to_button, deck.centery, button, height),
            slot(x, deck.centery, mode, height),
            slot(x + to_button, deck.centery, button, height),
        ),
    )
