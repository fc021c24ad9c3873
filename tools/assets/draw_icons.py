"""The small pictures: button icons, hint marks and the display's digits."""

from pen import CLEAR, Colour, Pen, Point, arc, star

INK = "#141824"
GOLD = "#ffd23c"
RED = "#e8243c"
WHITE = "#ffffff"
CLEAR_WHITE = (255, 255, 255, 0)  # so that scaling leaves no dark fringe on a white icon
TICK = [(0.22, 0.53), (0.42, 0.73), (0.79, 0.3)]

_SEGMENTS = {
    **{"0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg"},
    **{"6": "acdefg", "7": "abc", "8": "abcdefg", "9": "abcdfg", "-": "g", " ": ""},
}
_STROKES: dict[str, list[list[Point]]] = {
    "menu": [[(0.17, y), (0.83, y)] for y in (0.26, 0.5, 0.74)],
    "back": [[(0.63, 0.2), (0.33, 0.5), (0.63, 0.8)]],
    "forward": [[(0.37, 0.2), (0.67, 0.5), (0.37, 0.8)]],
    "close": [[(0.24, 0.24), (0.76, 0.76)], [(0.76, 0.24), (0.24, 0.76)]],
    "tick": [TICK],
    "plus": [[(0.2, 0.5), (0.8, 0.5)], [(0.5, 0.2), (0.5, 0.8)]],
    "minus": [[(0.2, 0.5), (0.8, 0.5)]],
    "again": [arc((0.5, 0.52), 0.31, 20, 320), [(0.8, 0.15), (0.8, 0.38), (0.57, 0.38)]],
    "chart": [[(0.22, 0.82), (0.22, 0.55)], [(0.5, 0.82), (0.5, 0.18)], [(0.78, 0.82), (0.78, 0.4)]],
    "share": [
        [(0.18, 0.56), (0.18, 0.85), (0.82, 0.85), (0.82, 0.56)],
        [(0.5, 0.63), (0.5, 0.14)],
        [(0.32, 0.31), (0.5, 0.13), (0.68, 0.31)],
    ],
    "open": [[(0.12, 0.2), (0.4, 0.2), (0.5, 0.32), (0.88, 0.32), (0.88, 0.8), (0.12, 0.8), (0.12, 0.2)]],
    "picture": [
        [(0.12, 0.18), (0.88, 0.18), (0.88, 0.82), (0.12, 0.82), (0.12, 0.18)],
        [(0.14, 0.72), (0.38, 0.47), (0.56, 0.66), (0.68, 0.56), (0.86, 0.73)],
        [(0.68, 0.36), (0.681, 0.36)],
    ],
    "race": [[(0.17, 0.12), (0.17, 0.9)]],
    "odds": [[(0.76, 0.18), (0.24, 0.82)], arc((0.27, 0.28), 0.11, 0, 360), arc((0.73, 0.72), 0.11, 0, 360)],
    "calendar": [
        [(0.15, 0.24), (0.85, 0.24), (0.85, 0.86), (0.15, 0.86), (0.15, 0.24)],
        *([(x, 0.11), (x, 0.24)] for x in (0.33, 0.67)),
        [(0.15, 0.41), (0.85, 0.41)],
        [(0.64, 0.66), (0.65, 0.66)],
    ],
    "sliders": [[(0.13, 0.3), (0.87, 0.3)], [(0.13, 0.7), (0.87, 0.7)]],
    "hint": [
        [*arc((0.5, 0.38), 0.27, 125, 415), (0.62, 0.72), (0.38, 0.72), (0.345, 0.6)],
        [(0.42, 0.89), (0.58, 0.89)],
    ],
    "dig": [[(0.42, 0.58), (0.76, 0.24)], [(0.66, 0.12), (0.88, 0.34)]],
    "flag": [[(0.25, 0.12), (0.25, 0.89)]],
    "undo": [
        [(0.2, 0.38), *arc((0.58, 0.6), 0.22, -90, 90), (0.36, 0.82)],
        [(0.38, 0.18), (0.18, 0.38), (0.38, 0.58)],
    ],
    "target": [arc((0.5, 0.5), 0.37, 0, 360), arc((0.5, 0.5), 0.17, 0, 360), [(0.5, 0.5), (0.501, 0.5)]],
    "globe": [
        arc((0.5, 0.5), 0.39, 0, 360),
        [(0.5 + (x - 0.5) * 0.42, y) for x, y in arc((0.5, 0.5), 0.39, 0, 360)],
        [(0.12, 0.5), (0.88, 0.5)],
    ],
    "cup": [
        [(0.5, 0.6), (0.5, 0.84)],
        [(0.32, 0.86), (0.68, 0.86)],
        arc((0.25, 0.33), 0.13, 70, 290),
        arc((0.75, 0.33), 0.13, -110, 110),
    ],
    "unsaved": [
        [(0.15, 0.15), (0.7, 0.15), (0.85, 0.3), (0.85, 0.85), (0.15, 0.85), (0.15, 0.15)],
        [(0.5, 0.33), (0.5, 0.52)],
        [(0.5, 0.68), (0.501, 0.68)],
    ],
    "pencil": [
        [(0.14, 0.86), (0.2, 0.6), (0.66, 0.14), (0.86, 0.34), (0.4, 0.8), (0.14, 0.86)],
        [(0.55, 0.27), (0.73, 0.45)],
    ],
    "step-back": [[(0.24, 0.22), (0.24, 0.78)]],
    "step-on": [[(0.76, 0.22), (0.76, 0.78)]],
}
_FILLS: dict[str, list[list[Point]]] = {
    "dig": [[(0.29, 0.45), (0.55, 0.71), (0.41, 0.85), (0.12, 0.88), (0.15, 0.59)]],
    "flag": [[(0.27, 0.12), (0.85, 0.35), (0.27, 0.58)]],
    "puzzle": [
        [(0.14, 0.34), (0.66, 0.34), (0.66, 0.86), (0.14, 0.86)],
        arc((0.4, 0.2), 0.1, 0, 360),
        arc((0.8, 0.6), 0.1, 0, 360),
    ],
    "play": [[(0.3, 0.18), (0.82, 0.5), (0.3, 0.82)]],
    "pause": [[(x, 0.2), (x + 0.12, 0.2), (x + 0.12, 0.8), (x, 0.8)] for x in (0.26, 0.62)],
    "step-back": [[(0.78, 0.23), (0.38, 0.5), (0.78, 0.77)]],
    "step-on": [[(0.22, 0.23), (0.62, 0.5), (0.22, 0.77)]],
    "bolt": [[(0.6, 0.07), (0.2, 0.56), (0.46, 0.56), (0.4, 0.93), (0.8, 0.42), (0.54, 0.42)]],
    "cup": [[(0.29, 0.14), (0.71, 0.14), *arc((0.5, 0.4), 0.21, 0, 180)]],
    "grid": [
        [(x, y), (x + 0.22, y), (x + 0.22, y + 0.22), (x, y + 0.22)]
        for x in (0.19, 0.59)
        for y in (0.19, 0.59)
    ],
    "star": [star((0.5, 0.53), 0.41, 0.19, 5)],
    "book": [[(x, 0.29), (edge, 0.2), (edge, 0.72), (x, 0.81)] for x, edge in ((0.43, 0.11), (0.57, 0.89))],
    "sliders": [arc((0.35, 0.3), 0.1, 0, 360), arc((0.65, 0.7), 0.1, 0, 360)],
}


def question_mark(pen: Pen, colour: Colour, scale: float = 1) -> None:
    def at(point: Point) -> Point:
        return 0.5 + (point[0] - 0.5) * scale, 0.49 + (point[1] - 0.5) * scale

    hook = [*arc((0.5, 0.32), 0.18, 190, 410), (0.5, 0.55), (0.5, 0.61)]
    pen.line(colour, [at(point) for point in hook], 0.13 * scale)
    pen.disc(colour, at((0.5, 0.83)), 0.085 * scale)


def cross(pen: Pen, colour: Colour, centre: Point, reach: float, width: float) -> None:
    x, y = centre
    for way in (reach, -reach):
        pen.line(colour, [(x - reach, y - way), (x + reach, y + way)], width)


def mine(pen: Pen, colour: Colour, shine: Colour, radius: float = 0.245) -> None:
    for angle in range(0, 180, 45):
        reach = radius * (1.25 if angle % 90 else 1.38)
        pen.line(colour, arc((0.5, 0.5), reach, angle, angle + 180)[::40], radius * 0.32)
    pen.disc(colour, (0.5, 0.5), radius)
    pen.disc(shine, (0.5 - radius * 0.34, 0.5 - radius * 0.34), radius * 0.25)


def icon(pen: Pen, name: str) -> None:
    """In white, for the game to tint."""
    for stroke in _STROKES.get(name, ()):
        pen.line(WHITE, stroke, 0.17 if name == "chart" else 0.105)
    for fill in _FILLS.get(name, ()):
        pen.shape(WHITE, fill, 0.08)
    if name == "race":
        pen.box(WHITE, (0.17, 0.1, 0.92, 0.66), 0, 0.04)
        for column, row in ((0, 0), (2, 0), (1, 1), (3, 1), (0, 2), (2, 2)):
            x, y = 0.2 + column * 0.175, 0.12 + row * 0.175
            pen.box(WHITE, (x, y, x + 0.175, y + 0.175))
    if name == "help":
        question_mark(pen, WHITE)
    elif name == "mine":
        mine(pen, WHITE, CLEAR_WHITE, 0.31)


def digit(lit: Colour, unlit: Colour, pen: Pen, name: str) -> None:
    left = 0.15
    right = 0.486
    top = 0.135
    middle = 0.5
    bottom = 0.865
    half = 0.064
    gap = 0.014
    across = {"a": top, "g": middle, "d": bottom}
    down = {"f": (left, top), "b": (right, top), "e": (left, middle), "c": (right, middle)}

    def bar(start: float, end: float, at: float) -> list[Point]:
        a = start + gap
        b = end - gap
        return [
            (a, at),
            (a + half, at - half),
            (b - half, at - half),
            (b, at),
            (b - half, at + half),
            (a + half, at + half),
        ]

    for segment in "abcdefg":
        if segment in across:
            points = bar(left, right, across[segment])
        else:
            x, y = down[segment]
            points = [point[::-1] for point in bar(y, y + middle - top, x)]
        pen.shape(lit if segment in _SEGMENTS[name] else unlit, points)


def _doubt_ring(pen: Pen, is_first: bool) -> None:
    """Round, where a hint's ring is square. The one to check first is whole, and the others are dashed."""
    dashes = [(0, 360)] if is_first else [(start, start + 32) for start in range(14, 360, 60)]
    for colour, width in ((INK, 0.17), ("#ff5ad8", 0.105)):
        for start, end in dashes:
            pen.line(colour, arc((0.5, 0.5), 0.41, start, end), width)


def mark(pen: Pen, name: str) -> None:
    """Each has its own shape and a dark edge, so that it shows on any tile and in grey."""
    if name in ("number", "cursor"):
        pen.box(INK, (0, 0, 1, 1), 0.18, 0.15)
        pen.box(GOLD if name == "number" else WHITE, (0.04, 0.04, 0.96, 0.96), 0.145, 0.072)
        if name == "cursor":
            pen.box(CLEAR, (0.33, 0, 0.67, 1))
            pen.box(CLEAR, (0, 0.33, 1, 0.67))
    elif name == "shared":
        edge = (0.14, 0.38, 0.62, 0.86)
        for dot in [(x, y) for x in edge for y in edge if {x, y} & {edge[0], edge[-1]}]:
            pen.disc(INK, dot, 0.066)
            pen.disc(GOLD, dot, 0.045)
    elif name in ("safe", "start", "guess"):
        pen.disc(INK, (0.5, 0.5), 0.41)
        pen.disc(GOLD if name == "guess" else "#4be38a", (0.5, 0.5), 0.365)
        if name == "safe":
            pen.line(INK, [(0.5 + (x - 0.5) * 0.62, 0.5 + (y - 0.5) * 0.62) for x, y in TICK], 0.11)
        elif name == "start":
            pen.shape(INK, star((0.5, 0.51), 0.26, 0.11, 5), 0.03)
        else:
            question_mark(pen, INK, 0.62)
    elif name in ("mine", "given"):
        diamond = [(0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5)]
        pen.shape(INK, diamond, 0.16)
        pen.shape("#ff7a5c" if name == "mine" else "#e8e8ee", diamond, 0.08)
        mine(pen, INK, WHITE, 0.175)
    elif name == "group":
        pen.box((255, 210, 60, 120), (0, 0, 1, 1))
        for start in (0.25, 0.75, 1.25, 1.75):
            pen.line((255, 210, 60, 235), [(start + 0.1, -0.1), (-0.1, start + 0.1)], 0.09)
    elif name == "wrong":
        pen.disc(INK, (0.5, 0.5), 0.41)
        pen.disc(RED, (0.5, 0.5), 0.365)
        cross(pen, WHITE, (0.5, 0.5), 0.15, 0.11)
    elif name == "if-mine":
        for colour, width in ((INK, 0.15), ("#ff9a7c", 0.075)):
            pen.line(colour, [(0.5, 0.17), (0.83, 0.5), (0.5, 0.83), (0.17, 0.5), (0.5, 0.17)], width)
        pen.disc(INK, (0.5, 0.5), 0.125)
        pen.disc("#ff9a7c", (0.5, 0.5), 0.085)
    elif name == "if-safe":
        for colour, width in ((INK, 0.15), ("#7df0ae", 0.075)):
            pen.line(colour, arc((0.5, 0.5), 0.25, 0, 360), width)
    elif name == "broken":
        pen.box(INK, (0, 0, 1, 1), 0.18, 0.15)
        pen.box(RED, (0.03, 0.03, 0.97, 0.97), 0.15, 0.09)
        pen.disc(INK, (0.78, 0.78), 0.22)
        pen.disc(RED, (0.78, 0.78), 0.19)
        cross(pen, WHITE, (0.78, 0.78), 0.075, 0.06)
    elif name in ("doubt", "first-doubt"):
        _doubt_ring(pen, name == "first-doubt")
    elif name == "unset":
        pen.box((128, 128, 140, 235), (0.2, 0.2, 0.8, 0.8), 0.1, 0.05)
        pen.box(CLEAR, (0.38, 0, 0.62, 1))
        pen.box(CLEAR, (0, 0.38, 1, 0.62))
    elif name == "burst":
        for colour, size in (("#ff5a1f", 0.5), (GOLD, 0.36), (WHITE, 0.2)):
            pen.shape(colour, star((0.5, 0.5), size, size * 0.58, 9))
    else:
        arrow = [
            (0.08, 0.08),
            (0.08, 0.78),
            (0.26, 0.62),
            (0.39, 0.9),
            (0.5, 0.85),
            (0.37, 0.57),
            (0.6, 0.57),
        ]
        pen.shape(INK, arrow, 0.12)
        pen.shape(WHITE, arrow)
