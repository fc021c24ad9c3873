"""This screen shows a position with its odds, reasons and best move, and lets the player edit it."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import partial

from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase
from minesweeper.controls.keys import Command
from minesweeper.engine.grid import Cell
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.solver.advice import AdviceKind, percent
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.hud.displays import UnknownCounter, mine_counter
from minesweeper.ui.board.hud.palette import Palette
from minesweeper.ui.board.hud.placing import Hud, HudPlacer
from minesweeper.ui.board.input.editing import Painting, Typing, symbol_of
from minesweeper.ui.board.screen import MOST_MARKS_MINDED, BoardScreen
from minesweeper.ui.board.view.layout import Layout, LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.board.view.open_edges import hatching
from minesweeper.ui.board.view.screenshot_view import ScreenshotView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button, IconButton, Toggle
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import Spacer, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.positions import ask_for_total
from minesweeper.words import positions
from minesweeper.words.advice import proof_text, verdict_headline, win_chance_text
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.speech import odds_switched

_ROWS_FOR_WORDS = 2
_MOST_CIRCLED_IN_SCREENSHOT = 12  # more would hide it


class PositionScreen(BoardScreen):
    """The screen shows an Analysis, beside any screenshot that it was read from."""

    def __init__(
        self,
        shell: Shell,
        analysis: Analysis,
        screenshot: Screenshot | None,
        reframe: Callable[[], object] | None,
    ) -> None:
        """`reframe` leads back to the whole screenshot, while that is at hand."""
        super().__init__(shell, analysis)
        self.analysis = analysis
        self._editor = analysis.editor
        self._screenshot_view = ScreenshotView(*screenshot) if screenshot else None
        self._reframe = reframe
        self._shows_screenshot = True
        self._wants_to_check = False
        self._typing = Typing(analysis, self.input)
        self._painting = Painting(analysis, self.view, self.input)
        self.board_to_fit = self._room_wanted()
        if analysis.is_editing and not shell.by_touch:
            self.cursor.cell = analysis.first_unset
        shell.announce(self._words())

    def replaces(self, other: Screen) -> bool:
        """The one that goes is kept, like any other."""
        return isinstance(other, PositionScreen)

    def _room_wanted(self) -> tuple[int, int]:
        width = self.analysis.game.width
        height = self.analysis.game.height + _ROWS_FOR_WORDS
        if not self._screenshot_view:
            return width, height
        return (2 * width, height) if width < 1.5 * height else (width, height + self.analysis.game.height)

    @property
    def _is_checking(self) -> bool:
        return self._wants_to_check and self.analysis.is_editing and bool(self.analysis.doubts)

    # What is shown

    def title(self) -> str:
        return _("Position")

    def scene(self) -> Hashable:
        """A square that is set leaves the others where they were, so the next press is meant."""
        return self._presses, self.analysis.position.open_edges, self.analysis.is_editing

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(may_turn=False)  # it should look like what it came from

    def adjust(self, layout: Layout, paint: Paint) -> Layout:
        game = self.view.game
        if self._screenshot_view and self._shows_screenshot:
            return self._screenshot_view.share(layout, (game.width, game.height), paint, self._is_checking)
        return layout

    def hud(self) -> Hud:
        analysis = self.analysis
        position = analysis.position
        middle: Widget = Text(
            f"{position.width}×{position.height}", 13, "on_marquee", "centre", "size", "bold"
        )
        if self._screenshot_view:
            name = _("Hide the screenshot") if self._shows_screenshot else _("Show the screenshot")
            colour = "accent" if self._shows_screenshot else ""
            middle = IconButton("picture", name, self._switch_screenshot, "picture", colour)
        counter = UnknownCounter() if position.total is None else mine_counter(analysis.game)
        head = (counter, middle, self.close_button())
        note = self._note()
        if analysis.is_editing:
            return Hud(
                head,
                self._editing_foot(),
                Column([note, Palette(self._in_hand(), self._take), Spacer(2)], 2, sinks=True),
            )
        edit = Button("edit", _("Edit"), self._switch_editing, "pencil")
        foot: Sequence[Widget | None] = (
            Toggle("odds", _("Odds"), analysis.shows_odds, lambda: self.command(Command.ODDS), "odds"),
            edit,
            Button("best", _("Best move"), lambda: analysis.ask(None), "hint", "accent"),
            self._more_button(),
        )
        if position.loss:
            foot = (edit, None, self._more_button())
        if not (buttons := self._follow_up_buttons()):
            return Hud(head, foot, note)
        row = Row([None, Row(buttons), None], [6, 0, 6], 0)
        return Hud(head, foot, Column([note, row, Spacer(4)], 0, sinks=True))

    def _follow_up_buttons(self) -> list[Button]:
        """The ways to a fuller answer."""
        analysis = self.analysis
        buttons = []
        make_whole = partial(ask_for_total, self.shell, analysis)
        if count := len(analysis.doubts):
            name = ngettext("Check {count} square", "Check {count} squares", count).format(count=count)
            buttons.append(Button("check", name, self._check, css_height=44))
        if analysis.position.open_edges:
            name = _("Whole board") if buttons else _("This is the whole board")
            buttons.append(Button("whole", name, make_whole, "" if buttons else "grid", css_height=44))
        elif analysis.trouble and not analysis.clash:
            buttons.append(Button("total", _("Mines in all"), make_whole, "pencil", css_height=44))
        return buttons

    def _editing_foot(self) -> list[Widget]:
        undo = Button("undo", _("Undo"), self._typing.undo, "undo")
        undo.repeats = True
        helper: Button = Toggle("alike", _("All alike"), self._editor.mends_alike, self._switch_alike, "grid")
        if not self._screenshot_view:
            colour = "flag" if self._editor.sketch.rest_of_openings() else ""
            helper = Button("fill", _("Fill in"), self._fill_in, "bolt", colour)
        return [
            undo,
            helper,
            Button("done", _("Done"), self._switch_editing, "tick", "accent"),
            self._more_button(),
        ]

    def _more_button(self) -> Button:
        return Button("more", _("More"), partial(self.command, Command.MENU), "menu")

    def _note(self) -> Note:
        analysis = self.analysis
        if self._is_checking:
            buttons = [Button("accept", _("Yes"), self._accept_first, "tick", "accent")]
            if len(analysis.doubts) > 1:
                accept_all = partial(self._accept, analysis.position.doubts)
                buttons.append(Button("accept-all", _("Yes to all"), accept_all, size=12))
            return Note("", self._words(), buttons)
        if analysis.is_editing:
            return Note("", self._words())
        verdict = analysis.answer and analysis.answer.verdict
        title = verdict_headline(verdict) if verdict and analysis.proof.at_start else ""
        return Note(title, self._words(), proof_buttons(analysis.proof, self._show_step), "bad")

    def marks(self) -> list[SquareMark]:
        analysis = self.analysis
        marks = [SquareMark("broken", cell) for cell in analysis.clash]
        advice = analysis.proof.step or (analysis.answer and analysis.answer.verdict)
        if advice and not analysis.is_editing:
            pointed = marks_for(advice.pointers, analysis.game)
            marks += [mark for mark in pointed if mark.cell not in analysis.doubts]
        if analysis.asked:
            marks.append(SquareMark("cursor", analysis.asked))
        return self._doubt_marks() + marks

    def _doubt_marks(self) -> list[SquareMark]:
        doubts = self.analysis.doubts
        return [SquareMark("doubt" if index else "first-doubt", cell) for index, cell in enumerate(doubts)]

    def odds(self) -> Mapping[Cell, float]:
        return self.analysis.odds

    def status(self) -> str:
        return positions.density_text() if self.analysis.position.total is None else super().status()

    def board_visuals(self, paint: Paint) -> list[Visual]:
        position = self.analysis.position
        visuals = super().board_visuals(paint) + hatching(self.camera, position)
        if self._screenshot_view and self._shows_screenshot:
            circled = self._doubt_marks()[:_MOST_CIRCLED_IN_SCREENSHOT]
            visuals.append(self._screenshot_view.visual(paint, self.camera, position.margin, circled))
        return visuals

    def _words(self) -> str:
        analysis = self.analysis
        if self._is_checking and not analysis.trouble:
            return positions.check_text(len(analysis.doubts))
        if analysis.trouble and analysis.clash:
            return positions.clash_text(len(analysis.clash))
        if analysis.trouble:
            return error_sentence(analysis.trouble)
        if not analysis.answer:
            return _("Working it out…")
        risk = analysis.risk_asked
        assumed = positions.density_text() if analysis.position.total is None else ""
        if risk is not None and 0 < risk < 1:
            return sentences(
                _("The chance of a mine on that square is {risk}%.").format(risk=percent(risk)), assumed
            )
        if analysis.is_editing:
            is_typing = bool(self.cursor.cell) and not self.shell.by_gamepad
            return positions.editing_text(analysis.safe_count, is_typing)
        if analysis.position.loss:
            verdict = analysis.answer.verdict
            lead = sentences(
                positions.lost_text(), positions.picture_verdict_text(verdict) if verdict else ""
            )
            return proof_text(analysis.proof, analysis.game.flags, lead, is_over=True)
        words = proof_text(analysis.proof, analysis.game.flags)
        best = analysis.answer.best
        if analysis.asked:
            return words
        if not best:
            return self._invitation() if analysis.doubts else _("Nothing is left to dig.")
        outlook = "" if best.risk or not analysis.proof.at_end else win_chance_text(best.win_chance)
        return sentences(words, outlook, *((assumed, self._invitation()) if analysis.proof.at_start else ()))

    def _invitation(self) -> str:
        analysis = self.analysis
        if 2 * len(analysis.doubts) > analysis.position.width * analysis.position.height:
            return _(
                "Most squares could not be read. Press Check to go through them, or Edit to type them in."
            )
        if analysis.doubts:
            return positions.doubts_text(len(analysis.doubts))
        step = analysis.proof.step
        is_told = step and step.kind is AdviceKind.WRONG_FLAG
        if not is_told and any(analysis.odds.get(flag) == 0 for flag in analysis.game.flags):
            return _("A crossed flag is wrong: its square is safe.")
        if self.analysis.position.open_edges:
            return _("Press a hatched side if the board ends there.")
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
            self.shell.go(routes.POSITION_MENU, analysis, self._reframe)
        elif command is Command.DRAFT or (command is Command.PAUSE and analysis.is_editing):
            self._switch_editing()
        else:
            super().command(command)

    def board_key(self, key: Key, command: Command | None) -> bool:
        if key.command and key.latin == "z":
            self._typing.undo()
            return True
        is_typed = not (key.command or self.shell.by_gamepad or key.name == self.cursor.spent_key)
        take = self._answer_by_key if self._is_checking else self._typing.key
        if self.analysis.is_editing and is_typed and take(key):
            self.shell.rearrange()
            return True
        return super().board_key(key, command)

    def _answer_by_key(self, key: Key) -> bool:
        """Enter says yes, and a symbol's key corrects the circled square. Returns whether it took the key."""
        if key.name == "return":
            self._accept_first()
        elif symbol := symbol_of(key):
            self._take(symbol)
        else:
            return False
        return True

    def handle(self, event: Event) -> None:
        """A square that is clicked gets the cursor too, so that typing goes on from there."""
        is_editing = self.analysis.is_editing
        if isinstance(event, Mouse | Finger) and is_editing and self._painting.feed(event):
            return
        was_pressing = self.input.engaged
        super().handle(event)
        if isinstance(event, Mouse) and event.phase is Phase.UP and is_editing and was_pressing:
            self.cursor.cell = self.camera.cell_at(event.at)

    def release(self) -> None:
        super().release()
        self._painting.release()

    def _in_hand(self) -> str:
        analysis = self.analysis
        return analysis.game.symbol(*analysis.doubts[0]) if self._is_checking else analysis.editor.brush

    def _take(self, brush: str) -> None:
        """While the player checks, it goes straight onto the square in question."""
        self.analysis.editor.brush = brush
        if self._is_checking:
            self.analysis.set_square(self.analysis.doubts[0], brush)
            self._end_check_if_done()

    def _check(self) -> None:
        self._switch_editing()
        self._wants_to_check = True

    def _switch_editing(self) -> None:
        self._wants_to_check = False
        self.analysis.switch_editing()
        self.placer = HudPlacer(self.still_board)  # the board takes back the palette's room

    def _switch_screenshot(self) -> None:
        self._shows_screenshot = not self._shows_screenshot

    def _switch_alike(self) -> None:
        self._editor.mends_alike = not self._editor.mends_alike

    def _fill_in(self) -> None:
        if blanks := self._editor.sketch.rest_of_openings():
            self._editor.set_squares(blanks, ".")
            self.shell.play_sound("opening")
        elif self._editor.sketch.unset_beside_blanks():
            self.shell.toast(_("The numbers around the blank leave a gap, or one of them is wrong."))
        else:
            self.shell.toast(_("First put the numbers around an opening, and one blank inside it."))

    def _accept_first(self) -> None:
        first = self.analysis.position.own_square(self.analysis.doubts[0])
        self._accept(self.analysis.editor.alike_squares(first))

    def _accept(self, doubts: Collection[Cell]) -> None:
        self._editor.accept(doubts)
        self._end_check_if_done()

    def _end_check_if_done(self) -> None:
        if not self.analysis.doubts:
            self._switch_editing()

    # What the analysis tells

    def _show_step(self) -> None:
        if self._is_checking:
            self._go_to_doubt(self.analysis.doubts[0])
        elif not self.analysis.is_editing:
            marks = self.marks()[len(self.analysis.doubts) :]
            self.scroll_to(*(mark.cell for mark in marks[:MOST_MARKS_MINDED]))
        self.shell.announce(self._words())

    def _go_to_doubt(self, cell: Cell) -> None:
        self.scroll_to(cell)
        if self.shell.by_keyboard and not self.group.focused:
            self.cursor.cell = cell

    def hear(self, event: PlayEvent) -> None:
        if event is Happened.ADVICE:
            self._show_step()
        elif event is Happened.SQUARE_SET:
            self.shell.play_sound("switch")
            if self.analysis.last_mended:
                self.shell.toast(positions.mended_text(self.analysis.last_mended))
        else:
            super().hear(event)
