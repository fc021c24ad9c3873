"""The games in progress other than the one on the board."""

from functools import partial

from minesweeper.play.classic import switching
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words import games
from minesweeper.words.language import _
from minesweeper.words.quantities import duration


class WaitingScreen(Page):
    def title(self) -> str:
        return _("Games in progress")

    def content(self) -> list[Widget]:
        saved = [game.recording for game in self.shell.profile.games.waiting()]
        items = [
            Item(
                other.id,
                text.showable(games.title(other)),
                partial(self._switch, other.id),
                "play",
                duration(other.ms, 0),
            )
            for other in saved
            if other.id != self.shell.current.recording.id
        ]
        return [*items, Text(_("The game that you switch from waits here too."), 13.5, "muted")]

    def _switch(self, id: str) -> None:
        switching.switch_to(self.shell.current, id)
        self.shell.back_to_game()
