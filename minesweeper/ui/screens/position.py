"""A position from a file or the clipboard, with its odds, reasons and best move."""

from collections.abc import Mapping

from minesweeper.controls.keys import Command
from minesweeper.engine.level import Cell
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.solver.advice import percent
from minesweeper.ui.board.hud import mine_counter
from minesweeper.ui.board.layout import Needs
from minesweeper.ui.board.marks import SquareMark, marks_for
from minesweeper.ui.board.notes import Note
from minesweeper.ui.board.proofs import walk_buttons
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.surround import Surround
from minesweeper.ui.kit.buttons import Button, Toggle
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words.advice import walk_text, win_chance_text
from minesweeper.words.language import _, sentences
from minesweeper.words.speech import odds_switched


class PositionScreen(BoardScreen):
    """Shows an Analysis. A press on a square asks about it."""

    def __init__(self, shell: Shell, analysis: Analysis) -> None:
        super().__init__(shell, analysis)
        self.analysis = analysis
        analysis.begin()

    def needs(self) -> Needs:
        return super().needs()._replace(may_turn=False)  # it should look like the text that it came from

    def title(self) -> str:
        return _("Position")

    def surround(self) -> Surround:
        analysis = self.analysis
        game = self.analysis.game
        size = Text(f"{game.width}×{game.height}", 13, "on_marquee", "centre", id="size", style="bold")
        head = (mine_counter(game), size, Button("close", _("Close"), self.shell.back, "close"))
        foot = (
            Toggle("odds", _("Odds"), analysis.odds.on, lambda: self.command(Command.ODDS), "odds"),
            Button("best", _("Best move"), lambda: analysis.ask(None), "hint", "accent"),
            copy_button(self.shell, "copy", _("Copy"), analysis.position.with_size_line()),
        )
        return Surround(head, foot, Note("", self._words(), walk_buttons(analysis.walk, self._show_step)))

    def marks(self) -> list[SquareMark]:
        step = self.analysis.walk.step
        asked = self.analysis.asked
        marks = marks_for(step.pointers, self.analysis.game) if step else []
        return marks + ([SquareMark("cursor", asked)] if asked else [])

    def odds(self) -> Mapping[Cell, float]:
        return self.analysis.odds.chance

    def command(self, command: Command) -> None:
        if command is Command.ODDS:
            self.analysis.odds.switch(not self.analysis.odds.on, self.analysis.game)
            self.shell.announce(odds_switched(self.analysis.odds.on))
        elif command is Command.HINT:
            self.analysis.ask(None)
        else:
            super().command(command)

    def _words(self) -> str:
        analysis = self.analysis
        best = self.analysis.best
        risk = self.analysis.risk_asked
        if risk is not None and 0 < risk < 1:
            return _("The chance of a mine on that square is {risk}%.").format(risk=percent(risk))
        words = walk_text(analysis.walk, analysis.game.flags)
        if analysis.asked:
            return words
        if not best:
            return _("Nothing is left to dig.")
        outlook = "" if best.risk or not analysis.walk.at_end else win_chance_text(best.win_chance)
        return sentences(
            words, outlook, _("Press any square to ask about it.") if analysis.walk.at_start else ""
        )

    def _show_step(self) -> None:
        self.scroll_to_marks()
        self.shell.announce(self._words())

    def hear(self, event: PlayEvent) -> None:
        if event is Happened.ADVICE:
            self._show_step()
        else:
            super().hear(event)
