"""Clearing a small board against par."""

from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.game import Status
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.profile.progress.drill_log import Skill
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.hud.displays import Display, Face
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.coaching import patch_text, topic_name
from minesweeper.words.language import _, labels, ngettext, pgettext, read_aloud


class PatchScreen(BoardScreen):
    """The displays show par on the left, and the player's count on the right."""

    still_board = True

    def __init__(self, shell: Shell, skill: Skill) -> None:
        self.drill = PatchDrill(shell.profile, shell.device, skill)
        super().__init__(shell, self.drill)
        self.drill.resume()
        self._announce()

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(tile=0, compact=False, whole=True, may_turn=False, panel=0)

    def title(self) -> str:
        return topic_name(self.drill.skill)

    def status(self) -> str:
        return _("You {score}, par {par}").format(score=self.drill.score, par=self.drill.par)

    def hud(self) -> Hud:
        drill = self.drill
        head = (
            Display("par", _("Par"), lambda: drill.par),
            Face(self._mood, drill.try_again),
            Display("score", self.title(), lambda: drill.score),
        )
        show = Button("show", pgettext("the answer", "Show"), drill.show, "hint")
        close = Button("close", _("Close"), self.shell.back, "close")
        if not drill.game.over:
            title = labels(self.title(), _("Par {par}").format(par=drill.par))
            return Hud(head, (show, self.mode_switch(), close), Note(title, patch_text(drill)))
        again = Button("again", pgettext("the same board", "Again"), drill.try_again, "again")
        on = Button("next", pgettext("a drill", "Next"), drill.go_on, "forward", "accent", 17)
        streak = ngettext("{count} in a row", "{count} in a row", drill.streak).format(count=drill.streak)
        words = "" if drill.is_showing else labels(patch_text(drill), streak if drill.streak > 1 else "")
        return Hud(
            head, (show, on, close), Note(self.status(), words, [again], "good" if self._made_par else "text")
        )

    def marks(self) -> list[SquareMark]:
        last = self.drill.last_square
        return [SquareMark("cursor", last)] if last and self.drill.is_showing else []

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and self.drill.game.over:
            self.drill.go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if command is Command.HINT:
            self.drill.show()
        elif command in (Command.NEW_GAME, Command.RETRY):
            self.drill.try_again()
        else:
            super().command(command)

    def hear(self, event: PlayEvent) -> None:
        super().hear(event)
        if event is Happened.REPLACED or (isinstance(event, Moved) and self.drill.game.over):
            if self._made_par:
                self.celebrate(1)
            self._announce()
            self.shell.rearrange()

    @property
    def _made_par(self) -> bool:
        drill = self.drill
        return drill.game.status is Status.WON and drill.score <= drill.par and not drill.is_showing

    def _mood(self) -> str:
        if self.drill.paused:
            return "asleep"
        if self.drill.game.status is Status.LOST:
            return "lost"
        return "won" if self._made_par else "smile"

    def _announce(self) -> None:
        self.shell.announce(read_aloud(self.status(), patch_text(self.drill)))
