"""What gives the game its character: the mascot, the wordmark, medals, lives and the program's icon."""

import pygame
from draw_icons import GOLD, WHITE
from pen import Pen, Point, arc, star

from minesweeper.ui.draw.text import TYPEFACES

INK = "#1a1240"
PINK = "#ff3d9a"
AMBER = "#ffb62e"
VIOLET = "#7a5cff"
NIGHT = "#1b1145"

_STEEL = "#b9adff"
_METALS = {
    "diamond": ("#8ff0ff", "#1590c9", 0),
    "platinum": ("#d9ccff", "#6a4fd0", 0),
    "gold": ("#ffd23c", "#c9860a", 3),
    "silver": ("#e3e8f5", "#8590ad", 2),
    "bronze": ("#e8975a", "#99501f", 1),
}
_EMBLEMS = {
    "diamond": [(0.39, 0.45), (0.61, 0.45), (0.71, 0.56), (0.5, 0.8), (0.29, 0.56)],
    "platinum": [
        (0.31, 0.5),
        (0.42, 0.59),
        (0.5, 0.43),
        (0.58, 0.59),
        (0.69, 0.5),
        (0.65, 0.73),
        (0.35, 0.73),
    ],
}


def smiley(pen: Pen, mood: str) -> None:
    pen.disc("#000000", (0.5, 0.5), 0.42)
    pen.disc("#ffff00", (0.5, 0.5), 0.38)
    _features(pen, mood, "#000000", 0.84)


def mascot(pen: Pen, mood: str, size: float = 1) -> None:
    """A mine with a face."""
    for colour, width in ((INK, 0.135), (_STEEL, 0.08)):
        for angle in range(0, 180, 45):
            reach = (0.395 if angle % 90 else 0.43) * size
            pen.line(colour, arc((0.5, 0.5), reach, angle, angle + 180)[::40], width * size)
    for colour, radius in ((INK, 0.375), (_STEEL, 0.348), ("#ff9ccb" if mood == "lost" else GOLD, 0.318)):
        pen.disc(colour, (0.5, 0.5), radius * size)
    pen.line(WHITE, arc((0.5, 0.5), 0.262 * size, 218, 250), 0.04 * size)
    _features(pen, mood, INK, 0.7 * size)


def _features(pen: Pen, mood: str, ink: str, size: float) -> None:
    def at(*points: Point) -> list[Point]:
        return [(0.5 + (x - 0.5) * size, 0.5 + (y - 0.5) * size) for x, y in points]

    for x in (0.35, 0.65):
        if mood == "lost":
            for lean in (-0.07, 0.07):
                pen.line(ink, at((x - lean, 0.33), (x + lean, 0.47)), 0.06 * size)
        elif mood == "asleep":
            pen.line(ink, at(*arc((x, 0.39), 0.08, 20, 160)), 0.06 * size)
        elif mood == "won":
            pen.shape(ink, at(*arc((x * 1.2 - 0.1, 0.36), 0.145, 0, 180)), 0.04 * size)
            pen.line(ink, at((0.08, 0.39), (0.2, 0.34), (0.8, 0.34), (0.92, 0.39)), 0.055 * size)
        else:
            pen.line(ink, at((x, 0.35), (x, 0.43)), (0.15 if mood == "tense" else 0.115) * size)
    if mood in ("smile", "won"):
        pen.line(ink, at(*arc((0.5, 0.5), 0.24, 35, 145)), 0.07 * size)
    elif mood == "lost":
        pen.line(ink, at(*arc((0.5, 0.87), 0.22, 224, 316)), 0.07 * size)
    else:
        pen.disc(ink, at((0.5, 0.69))[0], (0.105 if mood == "tense" else 0.05) * size)


def prize(pen: Pen, name: str) -> None:
    """A medal has one to three stars, a crown or a gem, so that it is not told by colour alone."""
    if name.endswith("life"):
        heart = [*arc((0.31, 0.37), 0.2, 140, 340), *arc((0.69, 0.37), 0.2, 200, 400), (0.5, 0.85)]
        pen.shape(INK if name == "life" else "#8d84b8", heart, 0.14)
        pen.shape(PINK if name == "life" else (0, 0, 0, 0), heart, 0.03)
        if name == "life":
            pen.line("#ffc2e0", arc((0.31, 0.37), 0.115, 190, 260), 0.06)
    elif name not in _METALS:
        for angle in range(0, 360, 30):
            pen.line("#8d84b8", arc((0.5, 0.55), 0.31, angle, angle + 13), 0.045)
        pen.shape("#8d84b8", star((0.5, 0.56), 0.15, 0.065, 5), 0.02)
    else:
        light, dark, stars = _METALS[name]
        for side, colour in ((-1, VIOLET), (1, PINK)):
            ribbon = [(0.5 + side * x, y) for x, y in ((0.3, 0.04), (0.06, 0.04), (-0.1, 0.36), (0.14, 0.36))]
            pen.shape(INK, ribbon, 0.06)
            pen.shape(colour, ribbon)
        for colour, radius in ((INK, 0.385), (light, 0.355), (dark, 0.295), (light, 0.265)):
            pen.disc(colour, (0.5, 0.6), radius)
        if name in _EMBLEMS:
            pen.shape(INK, _EMBLEMS[name], 0.02)
        if name == "diamond":
            pen.line(light, [(0.3, 0.56), (0.7, 0.56)], 0.022)
            pen.line(light, [(0.46, 0.45), (0.42, 0.56), (0.5, 0.77), (0.58, 0.56), (0.54, 0.45)], 0.022)
        for index in range(stars):
            spread, size = {1: (0, 0.19), 2: (0.115, 0.125), 3: (0.125, 0.11)}[stars]
            centre = arc((0.5, 0.61), spread, 360 * index / stars - (90 if stars == 3 else 0), 0)[0]
            pen.shape(INK, star(centre, size, size * 0.45, 5), 0.012)


def wordmark() -> pygame.Surface:
    """Slanted letters, outlined and raised, that show on day and night grounds alike."""
    pygame.font.init()
    font = pygame.font.Font(TYPEFACES["display"].path, 420)
    mine, sweeper = (
        font.render(word, True, colour) for word, colour in (("MINE", AMBER), ("SWEEPER", WHITE))
    )
    upright = pygame.Surface((mine.get_width() + sweeper.get_width(), mine.get_height()), pygame.SRCALPHA)
    upright.blits([(mine, (0, 0)), (sweeper, (mine.get_width(), 0))])
    width, height = upright.get_size()
    margin = 160
    letters = pygame.Surface((width + 3 * margin, height + 2 * margin), pygame.SRCALPHA)
    for y in range(height):
        letters.blit(upright, (margin + (height - y) // 5, margin + y), (0, y, width, 1))

    whole = pygame.Surface(letters.get_size(), pygame.SRCALPHA)
    shape = pygame.mask.from_surface(letters)
    for colour, reach, drops in ((INK, 40, (0, 26, 52)), (PINK, 22, (0, 26, 52)), (INK, 25, (0,))):
        solid = shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
        whole.blits([(solid, at) for drop in drops for at in arc((0, drop), reach, 0, 360)])
    whole.blit(letters, (0, 0))
    whole = whole.subsurface(whole.get_bounding_rect())
    return pygame.transform.smoothscale_by(whole, 960 / whole.get_width())


def program_icon(size: int, full_bleed: bool) -> pygame.Surface:
    """A phone cuts its own shape from a full-bleed icon, so there the mascot keeps to the middle."""
    pen = Pen((size, size), NIGHT if full_bleed else (255, 61, 154, 0))
    edge = 0 if full_bleed else 0.06
    if not full_bleed:
        pen.box(PINK, (0.02, 0.02, 0.98, 0.98), 0.22)
        pen.box(NIGHT, (edge, edge, 1 - edge, 1 - edge), 0.18)
    for index, colour in enumerate((PINK, AMBER, VIOLET)):
        pen.box(colour, (edge, 0.58 + 0.07 * index, 1 - edge, 0.65 + 0.07 * index))
    mascot(pen, "won", 0.74 if full_bleed else 0.86)
    return pen.finished()
