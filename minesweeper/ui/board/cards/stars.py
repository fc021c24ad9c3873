"""A card with up to three stars is shown when a puzzle is solved."""

from collections.abc import Callable, Sequence

from pygame import Rect

from minesweeper.ui.board.cards.notes import Card
from minesweeper.ui.draw import cabinet
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import labels
from minesweeper.words.puzzles import star_names, stars_text

STAR_SECONDS = 0.3


class StarsCard(Card):
    """This card shows a solved puzzle's stars. Those that were earned light up in turn."""

    def __init__(self, earned: Sequence[bool], age: Callable[[], float], buttons: Sequence[Button]) -> None:
        names = [name for name, is_earned in zip(star_names(), earned, strict=True) if is_earned]
        super().__init__(stars_text(sum(earned), len(earned)), labels(*names), buttons)
        self._earned = earned
        self._age = age

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(96) + self.room_for_buttons(paint)

    def look(self) -> int:
        return min(int(self._age() / STAR_SECONDS), len(self._earned))

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        cabinet.marquee(paint, self.rect, theme.led if all(self._earned) and theme.decorated else "")
        width = min(self.content.w, paint.px(360)) // len(self._earned)
        unlit = blend(theme.marquee, theme.on_marquee, 0.25)
        for place, (name, is_earned) in enumerate(zip(star_names(), self._earned, strict=True)):
            x = self.content.centerx + (place - 1) * width
            is_lit = is_earned and place < self.look()
            paint.icon("star", (x, self.content.centery - paint.px(11)), 48, theme.led if is_lit else unlit)
            words = Rect(x - width // 2, self.content.centery + paint.px(15), width, paint.px(20))
            paint.label(name, words, 13, theme.on_marquee)


class StarsInHand(Widget):
    """These are the stars that a puzzle in play can still earn."""

    def __init__(self, kept: Sequence[bool]) -> None:
        super().__init__("stars", stars_text(sum(kept), len(kept)))
        self._kept = sorted(kept, reverse=True)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        step = self.rect.w / len(self._kept)
        for place, is_kept in enumerate(self._kept):
            colour = theme.led if is_kept else blend(theme.marquee, theme.on_marquee, 0.25)
            paint.icon(
                "star", (self.rect.x + step * (place + 0.5), self.rect.centery), step / paint.density, colour
            )
