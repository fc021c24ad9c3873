"""A position with its odds, reasons and best move, which the player can change."""

from collections.abc import Mapping

from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.level import Cell
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.play.analysis.editor import BRUSHES
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.solver.advice import percent
from minesweeper.solver.notation import PLAIN
from minesweeper.ui.board.beyond import veils
from minesweeper.ui.board.hud import UnknownCounter, mine_counter
from minesweeper.ui.board.layout import Layout, Needs
from minesweeper.ui.board.marks import SquareMark, marks_for
from minesweeper.ui.board.notes import Note
from minesweeper.ui.board.palette import Palette
from minesweeper.ui.board.proofs import walk_buttons
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.surround import Surround, SurroundPlacer
from minesweeper.ui.board.twin import Twin
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button, IconButton, Toggle
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import Gap, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.positions import ask_for_total
from minesweeper.words import positions
from minesweeper.words.advice import walk_text, win_chance_text
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _, sentences
from minesweeper.words.speech import odds_switched

_ROWS_FOR_WORDS = 2


class PositionScreen(BoardScreen):
    """Shows an Analysis, beside the picture that it was read from."""

    def __init__(self, shell: Shell, analysis: Analysis, screenshot: Screenshot | None) -> None:
        super().__init__(shell, analysis)
        self.analysis = analysis
        self._twin = Twin(*screenshot) if screenshot else None
        self._shows_picture = True
        self.board_to_fit = self._room_wanted()
        self.scroll_to(*analysis.doubts[:1])
        shell.announce(self._words())

    def replaces(self, other: Screen) -> bool:
        """The one that goes is kept, like any other."""
        return isinstance(other, PositionScreen)

    def _room_wanted(self) -> tuple[int, int]:
        width = self.analysis.game.width
        height = self.analysis.game.height + _ROWS_FOR_WORDS
        if not self._twin:
            return width, height
        return (2 * width, height) if width < 1.5 * height else (width, height + self.analysis.game.height)

    # What is shown

    def title(self) -> str:
        return _("Position")

    def needs(self) -> Needs:
        return super().needs()._replace(may_turn=False)  # it should look like what it came from

    def adjust(self, layout: Layout, paint: Paint) -> Layout:
        game = self.view.game
        if self._twin and self._shows_picture:
            return self._twin.share(layout, (game.width, game.height), paint, bool(self.analysis.doubts))
        return layout

    def surround(self) -> Surround:
        analysis = self.analysis
        excerpt = analysis.excerpt
        middle: Widget = Text(f"{excerpt.width}×{excerpt.height}", 13, "on_marquee", "centre", "size", "bold")
        if self._twin:
            name = _("Hide the picture") if self._shows_picture else _("Show the picture")
            middle = IconButton(
                "picture", name, self._switch_picture, "picture", "accent" * self._shows_picture
            )
        counter = UnknownCounter() if excerpt.total is None else mine_counter(analysis.game)
        head = (counter, middle, Button("close", _("Close"), self.shell.back, "close"))
        note = Note("", self._words(), self._note_buttons())
        if analysis.is_editing:
            return Surround(
                head,
                self._editing_foot(),
                Column([note, Palette(analysis.editor.brush, self._take), Gap(2)], 2),
            )
        foot = (
            Toggle("odds", _("Odds"), analysis.shows_odds, lambda: self.command(Command.ODDS), "odds"),
            Button("edit", _("Edit"), self._switch_editing, "pencil"),
            Button("best", _("Best move"), lambda: analysis.ask(None), "hint", "accent"),
            self._more_button(),
        )
        if not excerpt.open_sides or analysis.doubts:
            return Surround(head, foot, note)
        whole = Button("whole", _("This is the whole board"), self._close_all_sides, "grid", css_height=44)
        return Surround(head, foot, Column([note, Row([None, whole, None], [6, 0, 6], 0), Gap(4)], 0))

    def _editing_foot(self) -> list[Widget]:
        editor = self.analysis.editor
        undo = Button("undo", _("Undo"), self._undo, "undo")
        undo.repeats = True
        alike = (
            [Toggle("alike", _("All alike"), editor.mends_alike, self._switch_alike, "grid")]
            if self._twin
            else []
        )
        return [
            undo,
            *alike,
            Button("done", _("Done"), self._switch_editing, "tick", "accent"),
            self._more_button(),
        ]

    def _more_button(self) -> Button:
        return Button("more", _("More"), lambda: self.shell.go(routes.POSITION_MENU, self.analysis), "menu")

    def _note_buttons(self) -> list[Button]:
        if not self.analysis.doubts:
            return [] if self.analysis.is_editing else walk_buttons(self.analysis.walk, self._show_step)
        yes = Button("accept", _("Yes"), self._accept_doubts, "tick", "accent")
        return (
            [yes]
            if self.analysis.is_editing
            else [yes, Button("mend", _("Mend"), self._switch_editing, "pencil")]
        )

    def marks(self) -> list[SquareMark]:
        analysis = self.analysis
        marks = [SquareMark("number", cell) for cell in analysis.doubts]
        marks += [SquareMark("broken", cell) for cell in analysis.clash]
        if analysis.walk.step and not analysis.is_editing:
            marks += marks_for(analysis.walk.step.pointers, analysis.game)
        return marks + ([SquareMark("cursor", analysis.asked)] if analysis.asked else [])

    def odds(self) -> Mapping[Cell, float]:
        return self.analysis.odds

    def status(self) -> str:
        return positions.density_text() if self.analysis.excerpt.total is None else super().status()

    def board_visuals(self, paint: Paint) -> list[Visual]:
        camera = self.view.camera
        excerpt = self.analysis.excerpt
        visuals = super().board_visuals(paint) + veils(camera, excerpt)
        if self._twin and self._shows_picture:
            visuals.append(self._twin.visual(paint, camera, excerpt.margin, self.analysis.doubts))
        return visuals

    def _words(self) -> str:
        analysis = self.analysis
        if analysis.doubts:
            return positions.doubts_text(len(analysis.doubts))
        if analysis.trouble:
            return (
                positions.clash_text(len(analysis.clash))
                if analysis.clash
                else error_sentence(analysis.trouble)
            )
        if not analysis.answer:
            return _("Working it out…")
        risk = analysis.risk_asked
        assumed = positions.density_text() if analysis.excerpt.total is None else ""
        if risk is not None and 0 < risk < 1:
            return sentences(
                _("The chance of a mine on that square is {risk}%.").format(risk=percent(risk)), assumed
            )
        if analysis.is_editing:
            safe = _("Safe squares: {count}.").format(count=len(analysis.answer.certain(0)))
            return sentences(safe, _("Choose a square below, then press where it goes."))
        words = walk_text(analysis.walk, analysis.game.flags)
        best = analysis.answer.best
        if analysis.asked:
            return words
        if not best:
            return _("Nothing is left to dig.")
        outlook = "" if best.risk or not analysis.walk.at_end else win_chance_text(best.win_chance)
        return sentences(words, outlook, *((assumed, self._invitation()) if analysis.walk.at_start else ()))

    def _invitation(self) -> str:
        if self.analysis.excerpt.open_sides:
            return _("Press a faded side if the board ends there.")
        return _("Press any square to ask about it.")

    # What the player does

    def command(self, command: Command) -> None:
        analysis = self.analysis
        if command is Command.ODDS:
            analysis.shows_odds = not analysis.shows_odds
            self.shell.announce(odds_switched(analysis.shows_odds))
        elif command is Command.HINT:
            analysis.ask(None)
        elif command is Command.MENU:
            self.shell.go(routes.POSITION_MENU, analysis)
        elif command is Command.DRAFT or (command is Command.PAUSE and analysis.is_editing):
            self._switch_editing()
        else:
            super().command(command)

    def board_key(self, key: Key, command: Command | None) -> bool:
        """While editing, a symbol's own key takes it in hand, and puts it at the cursor."""
        if key.command and key.latin == "z":
            self._undo()
            return True
        typed = key.latin if key.latin in ("f", *"012345678") and not key.shift else key.text
        symbol = "#" if key.name in ("backspace", "delete") else typed.translate(PLAIN)
        if key.command or not (self.analysis.is_editing and symbol and symbol in BRUSHES):
            return super().board_key(key, command)
        self._take(symbol)
        if self.input.cursor.cell:
            self.analysis.set_square(self.input.cursor.cell, symbol)
        return True

    def _take(self, brush: str) -> None:
        self.analysis.editor.brush = brush
        self.shell.rearrange()

    def _switch_editing(self) -> None:
        self.analysis.switch_editing()
        self.placer = SurroundPlacer(self.still_board)  # the board takes back the palette's room

    def _switch_picture(self) -> None:
        self._shows_picture = not self._shows_picture

    def _switch_alike(self) -> None:
        self.analysis.editor.mends_alike = not self.analysis.editor.mends_alike

    def _undo(self) -> None:
        self.analysis.editor.undo()
        self.analysis.follow_editor()

    def _accept_doubts(self) -> None:
        self.analysis.editor.accept_doubts()
        self.analysis.follow_editor()

    def _close_all_sides(self) -> None:
        self.analysis.editor.set_open_sides(frozenset())
        self.analysis.follow_editor()
        ask_for_total(self.shell, self.analysis)

    # What the analysis tells

    def _show_step(self) -> None:
        if not self.analysis.is_editing:
            self.scroll_to_marks()
        self.shell.announce(self._words())

    def hear(self, event: PlayEvent) -> None:
        if event is Happened.ADVICE:
            self._show_step()
        elif event is Happened.SQUARE_SET:
            self.shell.play_sound("switch")
            if self.analysis.last_mended:
                self.shell.toast(positions.mended_text(self.analysis.last_mended))
        else:
            super().hear(event)
