"""These widgets stand under a board: a card of text, or a caption when there is nothing to say."""

from collections.abc import Callable, Sequence

from pygame import Rect

from minesweeper.ui.board.view.layout import WIDE_NOTE
from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Control, Role, Widget
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import percentage

_BUTTON_WIDTH = 58
_BUTTON_HEIGHT = 46
_TITLE_HEIGHT = 22
_WORDS = 13.5
_UPRIGHT_WORDS = 16


class _Aside(Control):
    def __init__(self, put_aside: Callable[[], object], colour: str) -> None:
        super().__init__("aside", _("Put aside"), put_aside)
        self._colour = colour

    def draw(self, paint: Paint, pressed: bool) -> None:
        colour = getattr(paint.theme, self._colour)
        paint.icon("close", (self.rect.x + paint.px(18), self.rect.centery), 16, colour)


class Card(Widget):
    """A card has a title as its name, text as its value, and up to two small buttons.

    The buttons stand at its side, or under the text if the card is upright, as it is beside a board.
    In a row the first stands on the right, as a dialog's main answer does.
    """

    quiet_ink = "on_marquee"
    is_upright = False

    def __init__(self, title: str, words: str, buttons: Sequence[Button] = ()) -> None:
        super().__init__("note", title, words)
        self._buttons = buttons
        self._aside: Control | None = None
        self.content = Rect(0, 0, 0, 0)

    def float_over(self, put_aside: Callable[[], object]) -> None:
        """It will lie over the board. A press on it then puts it aside, and reaches no square."""
        self._aside = _Aside(put_aside, self.quiet_ink)

    def content_width(self, paint: Paint, width: int) -> int:
        columns = 0 if self.is_upright else len(self._buttons) // self.button_rows(paint, width)
        return max(width - paint.px((60 if self._aside else 38) + columns * (_BUTTON_WIDTH + 2)), 1)

    def button_rows(self, paint: Paint, width: int) -> int:
        return max(len(self._buttons), 1) if width < paint.px(WIDE_NOTE) and not self.is_upright else 1

    def room_for_buttons(self, paint: Paint) -> int:
        """The height that they take under the text."""
        return paint.px(_BUTTON_HEIGHT + 10) if self.is_upright and self._buttons else 0

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect = Rect(rect.x + paint.px(6), rect.y, rect.w - paint.px(12), rect.h - paint.px(4))
        left = self.rect.x + paint.px(35 if self._aside else 13)
        self.content = Rect(left, self.rect.y, self.content_width(paint, rect.w), self.rect.h)
        if under := self.room_for_buttons(paint):
            self.content.h -= under
            row = Rect(left, self.content.bottom - paint.px(2), self.content.w, paint.px(_BUTTON_HEIGHT))
            return [self, *Row(self._buttons[::-1]).place(paint, row)[::-1]]
        width = paint.px(_BUTTON_WIDTH)
        height = paint.px(_BUTTON_HEIGHT)
        for index, button in enumerate(self._buttons):
            button.rect = Rect(0, 0, width, height)
            button.rect.midright = (self.rect.right - paint.px(6), self.rect.centery)
            if self.button_rows(paint, rect.w) > 1:
                button.rect.y += round((index - (len(self._buttons) - 1) / 2) * height)
            else:
                button.rect.x -= index * (width + paint.px(2))
        if self._aside:
            self._aside.rect = self.rect
        return [self, *filter(None, [self._aside]), *self._buttons]


class Note(Card):
    quiet_ink = "muted"

    def __init__(self, title: str, words: str, buttons: Sequence[Button] = (), colour: str = "text") -> None:
        super().__init__(title, words, buttons)
        self._colour = colour

    @property
    def _size(self) -> float:
        return _UPRIGHT_WORDS if self.is_upright else _WORDS

    def _words_height(self, paint: Paint, width: int) -> int:
        return self._title_height(paint, width) + paint.paragraph_height(self.value, width, self._size)

    def _title_height(self, paint: Paint, width: int) -> int:
        if self._title_wraps(paint, width):
            return paint.paragraph_height(self.name, width, self._size, "display") + paint.px(2)
        return paint.px(_TITLE_HEIGHT) if self.name else 0

    def _title_wraps(self, paint: Paint, width: int) -> bool:
        return text.width_of(self.name, paint.px(self._size - 1.5), "display") > width

    def height(self, paint: Paint, width: int) -> int:
        words = self._words_height(paint, self.content_width(paint, width))
        buttons = self.button_rows(paint, width) * _BUTTON_HEIGHT + 12 if self._buttons else 0
        return max(words + paint.px(18) + self.room_for_buttons(paint), paint.px(buttons))

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        words = self.content.copy()
        paint.card(self.rect, theme.text if self._aside else "")
        words.y += (words.h - self._words_height(paint, words.w)) // 2
        ink = getattr(theme, self._colour)
        if self._title_wraps(paint, words.w):
            paint.paragraph(self.name, words, self._size, ink, style="display")
        else:
            paint.label(self.name, words.move_to(height=paint.px(20)), self._size + 2, ink, "left", "display")
        words.y += self._title_height(paint, words.w)
        paint.paragraph(self.value, words, self._size, theme.text)


class ProgressBar(Widget):
    """A progress bar is drawn as a row of lamps."""

    role = Role.PROGRESS
    opaque = True

    def __init__(self, share: Callable[[], float], name: str = "", ground: str = "panel") -> None:
        super().__init__("progress", name or _("Cleared"))
        self._read = share
        self._ground = ground

    @property
    def value(self) -> str:
        return percentage(self.share())

    def look(self) -> int:
        return self._lamps_lit()

    def share(self) -> float:
        return self._lamps_lit() / self._lamps()

    def _lamps(self) -> int:
        return min(max(self.rect.w // max(self.rect.h, 1), 1), 20)

    def _lamps_lit(self) -> int:
        return round(self._lamps() * self._read())

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        lit = self._lamps_lit()
        step = self.rect.w // self._lamps()
        ground = getattr(theme, self._ground)
        paint.fill(ground, self.rect)
        on = theme.accent if self._ground == "panel" else theme.led
        off = blend(ground, "#8880a0", 0.3)
        left = self.rect.centerx - step * self._lamps() // 2
        for lamp in range(self._lamps()):
            rect = Rect(left + lamp * step, self.rect.y, step - paint.px(2), self.rect.h)
            paint.fill(on if lamp < lit else off, rect)


class Caption(Widget):
    """A caption names the game and the time to beat. It asks for no room, and shows as much as fits."""

    def __init__(
        self, title: str, words: str, progress: ProgressBar, prize: str = "", is_earned: bool = True
    ) -> None:
        super().__init__("caption", title, words)
        self._progress = progress
        self._prize = prize
        self._is_earned = is_earned

    def height(self, paint: Paint, width: int) -> int:
        return 0

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect = rect.inflate(max(min(paint.px(520) - rect.w, -paint.px(12)), -rect.w), 0)
        self.rect.h = min(rect.h - paint.px(4), paint.px(96))
        self.rect.centery = rect.centery - paint.px(2)
        self._roomy = self.rect.h >= paint.px(64)
        self._medal = self.rect.h * 7 // 10 if self._prize else 0
        self._words = self.rect.inflate(-paint.px(32) - self._medal, 0).move(self._medal // 2, 0)
        bar = Rect(0, 0, self._words.w, paint.px(8))
        bar.center = (self._words.centerx, self.rect.centery + round(self.rect.h * 0.29))
        if self._roomy:
            return [self, *self._progress.place(paint, bar)]
        return [self] if rect.h >= paint.px(20) else []

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        words = self._words
        height = self.rect.h
        if not self._roomy:
            paint.label(labels(self.name, self.value), self.rect, 13, theme.muted, style="body")
            return
        paint.card(self.rect)
        if self._prize:
            centre = (self.rect.x + paint.px(8) + self._medal / 2, self.rect.centery)
            medal = sprites.prize(self._prize, self._medal).copy()
            medal.set_alpha(255 if self._is_earned else 120)
            paint.centred(medal, centre)
        size = 20 if height > paint.px(80) else 16
        paint.label(self.name.upper(), words.move(0, -height * 0.25), size, theme.text, "left", "display")
        paint.two_line_label(self.value, words.move(0, height * 0.03), 13.5, theme.muted, "left", "body")


class FoldedCard(Control):
    """This is a card shrunk to one line, or to a square button. A press opens it again."""

    def __init__(self, card: Card, unfold: Callable[[], object]) -> None:
        super().__init__("unfold", card.name or card.value, unfold, card.value if card.name else "")

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        face = self.rect
        paint.card(face, theme.accent if pressed else theme.text)
        paint.icon("hint", (face.x + min(face.w // 2, paint.px(20)), face.centery), 21, theme.accent)
        words = Rect(face.x + paint.px(38), face.y, face.w - paint.px(48), face.h)
        if words.w > 0:
            paint.label(self.name, words, _WORDS, theme.text, "left")


class TipLine(Control):
    """This is one line that teaches a gesture. A press puts it away."""

    def __init__(self, words: str, icon: str, dismiss: Callable[[], object]) -> None:
        super().__init__("tip", words, dismiss)
        self._icon = icon

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        paint.card(self.rect, theme.accent)
        words = self.rect.inflate(-paint.px(10), 0)
        if self.rect.h > self.rect.w:
            words.top = words.centery - paint.paragraph_height(self.name, words.w, 11.5, "bold") // 2
            paint.icon(self._icon, (words.centerx, words.top - paint.px(22)), 26, theme.accent)
            paint.paragraph(self.name, words, 11.5, theme.text, "centre", "bold")
        else:
            paint.icon(self._icon, (words.x + paint.px(18), words.centery), 24, theme.accent)
            words.update(words.x + paint.px(38), words.y, words.w - paint.px(58), words.h)
            paint.icon("close", (words.right + paint.px(9), words.centery), 14, theme.muted)
            paint.two_line_label(self.name, words, 15, theme.text, "left")
