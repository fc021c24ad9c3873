"""A board that can be paused, and what hides it then."""

from pygame import Rect

from minesweeper.controls.events import Finger, Key, Mouse, Phase
from minesweeper.controls.keys import ARROWS, Command
from minesweeper.host.description import Description, Element
from minesweeper.host.protocol import ElementOrSquare
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.widgets import Role, box_of
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.speech import seconds

_COVER = "paused"
_BOARD_COMMANDS = (Command.DIG, Command.FLAG, Command.TAP, Command.AROUND)


class PausingScreen(BoardScreen):
    """Any press on the paused board resumes the game, and does nothing else."""

    _told_paused = False

    @property
    def paused(self) -> bool:
        raise NotImplementedError

    def resume(self) -> None:
        raise NotImplementedError

    def board_mouse(self, event: Mouse) -> None:
        if event.phase is Phase.DOWN and self._wake():
            self.input.swallow(event)
        super().board_mouse(event)

    def board_finger(self, event: Finger) -> bool:
        moved = super().board_finger(event)
        if event.phase is Phase.DOWN and self._wake():
            self.input.fingers.touch.spend()
        return moved

    def board_key(self, key: Key, command: Command | None) -> bool:
        is_for_board = key.name in ARROWS or command in _BOARD_COMMANDS
        return (is_for_board and self._wake()) or super().board_key(key, command)

    def board_visuals(self, paint: Paint) -> list[Visual]:
        if not self.paused:
            return super().board_visuals(paint)
        window = self.view.camera.window
        cover = window.inflate(max(paint.px(220) - window.w, 0), max(paint.px(150) - window.h, 0))
        how = _("Tap to go on") if self.shell.by_touch else _("Click or press Esc to go on")

        def draw(paint: Paint) -> None:
            theme, line = paint.theme, Rect(cover.x, cover.centery + paint.px(16), cover.w, paint.px(28))
            paint.fill(theme.well, window)
            paint.card(cover)
            paint.centred(
                sprites.face("asleep", paint.px(80), theme.decorated),
                (cover.centerx, cover.centery - paint.px(30)),
            )
            paint.label(_("Paused").upper(), line, 24, theme.text, style="display")
            paint.label(how, line.move(0, paint.px(26)), 14, theme.muted, style="body")

        return [self.view.frame(), Visual(cover, ("paused", how), draw)]

    def status(self) -> str:
        return read_aloud(super().status(), labels(_("Time"), seconds(self.timer_seconds())))

    def description(self) -> Description:
        if not self.paused:
            return super().description()
        title, *others = super().description().elements
        cover = Element(_COVER, Role.BUTTON, _("Paused"), _("Go on"), box_of(self.view.camera.window))
        return Description([title, cover, *(other for other in others if other.id != "marks")])

    def take_news(self) -> str:
        was_paused, self._told_paused = self._told_paused, self.paused
        if self.paused == was_paused:
            return super().take_news()
        return read_aloud(_("Paused") if self.paused else self.status(), super().take_news())

    def activate(self, target: ElementOrSquare) -> None:
        is_for_board = target == _COVER or not isinstance(target, str)
        if not (is_for_board and self._wake()):
            super().activate(target)

    def _wake(self) -> bool:
        """Returns whether it was paused."""
        was_paused = self.paused
        if was_paused:
            self.resume()
            self.shell.rearrange()
        return was_paused
