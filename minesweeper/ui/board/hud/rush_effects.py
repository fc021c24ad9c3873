"""These effects show a Rush run's stage, its points and its last seconds. None takes a press."""

from functools import partial

from pygame import Rect, Vector2

from minesweeper.play.rush.rules import stage_of
from minesweeper.profile.games.runs import Run
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint, around, blend
from minesweeper.ui.draw.visuals import Visual

_STAGE_COLOURS = ("#00c2a8", "#ff7a1a", "#2f8bff", "#9be015", "#ff2e4d", "#ffc21a")
_FASTEST_TRACK = 5
_CALLOUT_SECONDS = 1.1
_FLIGHT_SECONDS = 0.45


def music_of(run: Run) -> str:
    return f"rush-{min(stage_of(run), _FASTEST_TRACK)}"


def in_stage_colours(paint: Paint, visuals: list[Visual], stage: int) -> list[Visual]:
    """The cabinet takes the stage's colour. The squares and the cards keep theirs."""
    if not stage:
        return visuals
    colour = _STAGE_COLOURS[(stage - 1) % len(_STAGE_COLOURS)]
    theme = paint.theme
    tint = 0.22 if theme.decorated or theme.bevel else 0  # High contrast keeps its black.
    tinted = theme._replace(
        background=blend(theme.background, colour, tint),
        pattern=blend(theme.pattern, colour, tint),
        shell=blend(theme.shell, colour, 1.4 * tint),
        neon=colour,
    )
    staged = Paint(paint.surface, tinted, paint.density)
    return [
        each._replace(look=(each.look, colour), draw=partial(_draw_with, staged, each)) for each in visuals
    ]


def _draw_with(staged: Paint, visual: Visual, _paint: Paint) -> None:
    visual.draw(staged)


def mirror_line(paint: Paint, board: Rect) -> list[Visual]:
    """It shows only at its two ends, so that it hides no number."""
    end = Rect(0, 0, paint.px(4), paint.px(12))
    ends = (end.move_to(center=board.midtop), end.move_to(center=board.midbottom))
    return [Visual(each, "mirror", partial(Paint.fill, colour=paint.theme.flag, rect=each)) for each in ends]


def alarm(paint: Paint, board: Rect) -> list[Visual]:
    """A red frame that stands around the squares, or around the timer."""
    sides = around(board.inflate(paint.px(12), paint.px(12)), board)
    return [
        Visual(side, "alarm", partial(Paint.fill, colour="#ff2e4d", rect=side), opaque=True) for side in sides
    ]


class Callout:
    """A callout is a word or two that shows for a moment over the face, such as the time that was won."""

    def __init__(self, words: str, colour: str) -> None:
        self._words = words
        self._colour = colour
        self._age = 0.0

    def step(self, seconds: float) -> bool:
        """Returns whether it is still showing."""
        self._age += seconds
        return self._age < _CALLOUT_SECONDS

    def visuals(self, paint: Paint, over: Rect, moving: bool) -> list[Visual]:
        """It keeps between the counter and the timer."""
        wanted = text.width_of(self._words, paint.px(20), "display") + paint.px(24)
        rect = Rect(0, 0, min(wanted, over.w), paint.px(44))
        rise = paint.px(14 * max(1 - self._age * 8, 0) if moving else 0)
        rect.center = (over.centerx, over.centery + rise)

        def draw(paint: Paint) -> None:
            face = paint.key(rect, getattr(paint.theme, self._colour), False).inflate(-paint.px(6), 0)
            ink = getattr(paint.theme, f"on_{self._colour}")
            paint.two_line_label(self._words, face, 17, ink, style="display")

        return [Visual(rect, ("call", self._words), draw)]


class FlyingPoints:
    """Points fly from the edge of their square to the score. They leave fast, so the number can be read."""

    def __init__(self, points: int, square: Rect) -> None:
        self._words = f"+{points}"
        self._square = square
        self._age = 0.0

    def step(self, seconds: float) -> bool:
        """Returns whether they are still flying."""
        self._age += seconds
        return self._age < _FLIGHT_SECONDS

    def visual(self, paint: Paint, score: Rect) -> Visual:
        ink, shadow = (
            text.render(self._words, paint.px(16), each, "display") for each in ("#ffd23c", "#141824")
        )
        start = Vector2(self._square.center).move_towards(score.center, self._square.w)
        share = 1 - (1 - min(self._age / _FLIGHT_SECONDS, 1)) ** 2
        edge = max(paint.px(1), 1)
        rect = ink.get_rect(center=start.lerp(score.midtop, share))

        def draw(paint: Paint) -> None:
            paint.surface.blits([(shadow, rect.move(x, y)) for x in (-edge, edge) for y in (-edge, edge)])
            paint.surface.blit(ink, rect)

        return Visual(rect.inflate(2 * edge, 2 * edge), self._words, draw)
