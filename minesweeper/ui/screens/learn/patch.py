"""On this screen the player clears a small board against a par of clicks or of distance."""

from collections.abc import Callable, Mapping

from minesweeper.controls.keys import Command
from minesweeper.engine.game import Status
from minesweeper.play.events import Moved, PlayEvent
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.profile.progress.drill_log import Skill
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.hud.displays import Display
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.practice import PracticeScreen
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.coaching import patch_text, topic_name
from minesweeper.words.language import _, labels, ngettext, read_aloud


class PatchScreen(PracticeScreen):
    """The displays show par on the left, and the player's count on the right."""

    board: PatchDrill

    def __init__(self, shell: Shell, skill: Skill) -> None:
        super().__init__(shell, PatchDrill(shell.profile, shell.device, skill))

    def title(self) -> str:
        return topic_name(self.board.skill)

    def status(self) -> str:
        return _("You {score}, par {par}").format(score=self.board.score, par=self.board.par)

    def hud(self) -> Hud:
        drill = self.board
        par = Display("par", _("Par"), lambda: drill.par)
        displays = (par, Display("score", self.title(), lambda: drill.score))
        if not drill.game.over:
            note = Note(labels(self.title(), _("Par {par}").format(par=drill.par)), patch_text(drill))
            return self.face_hud(displays, (self.show_button(), self.mode_switch()), note)
        streak = ngettext("{count} in a row", "{count} in a row", drill.streak).format(count=drill.streak)
        words = "" if drill.is_showing else labels(patch_text(drill), streak if drill.streak > 1 else "")
        note = Note(self.status(), words, [self.again_button()], "good" if self.has_succeeded() else "text")
        return self.face_hud(displays, (self.show_button(), self.next_button()), note)

    def marks(self) -> list[SquareMark]:
        last = self.board.last_square
        return [SquareMark("cursor", last)] if last and self.board.is_showing else []

    def spoken(self) -> str:
        return read_aloud(self.status(), patch_text(self.board))

    def shortcuts(self) -> Mapping[Command, Callable[[], object]]:
        drill = self.board
        return {Command.HINT: drill.show, Command.NEW_GAME: drill.try_again, Command.RETRY: drill.try_again}

    def go_on(self) -> None:
        self.board.go_on()

    def has_erred(self) -> bool:
        return self.board.game.status is Status.LOST

    def has_succeeded(self) -> bool:
        drill = self.board
        return drill.game.status is Status.WON and drill.score <= drill.par and not drill.is_showing

    def hear(self, event: PlayEvent) -> None:
        super().hear(event)
        if isinstance(event, Moved) and self.has_succeeded():
            self.cheer(1)
