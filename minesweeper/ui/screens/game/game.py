"""The main screen, on which the program opens, shows the current game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.controls.actions import Mode, Verb
from minesweeper.controls.events import Event, Key, Mouse, MouseButton, Phase
from minesweeper.controls.keys import Command
from minesweeper.engine.game import Change, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import BEGINNER, EXPERT, INTERMEDIATE
from minesweeper.play.classic import assistance, switching
from minesweeper.play.classic.kinds import is_known_daily, is_ranked, settings_for
from minesweeper.play.classic.tips import Tip, Tips
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.profile.history.medals import best_of_any_kind, medal_for, next_target
from minesweeper.profile.history.rows import Category
from minesweeper.replay.recording import Kind
from minesweeper.solver.advice import Judgement, Verdict
from minesweeper.solver.rules import Rule
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.cards.drafting import draft_marks, draft_note, pencil_button
from minesweeper.ui.board.cards.notes import Caption, Note, ProgressBar, TipLine
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.cards.result import ResultDisplay, is_triumph
from minesweeper.ui.board.hud.displays import Face, MenuCounter, Timer, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.board.view.view_memory import ViewMemory
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button, Toggle
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.consent import toggle_odds, with_consent
from minesweeper.ui.parts.course import drill_button, lesson_button, lesson_buttons
from minesweeper.ui.parts.leaving import start_new, start_other
from minesweeper.words import games
from minesweeper.words.advice import (
    odds_text,
    proof_text,
    start_on_star,
    verdict_headline,
    verdict_text,
)
from minesweeper.words.controls import tip_text
from minesweeper.words.drafts import drafts_text
from minesweeper.words.language import _, labels, read_aloud, sentences
from minesweeper.words.speech import mines_left, square_at

if TYPE_CHECKING:
    from minesweeper.ui.board.hud.race_display import RaceDisplay

_LEVELS = {Command.BEGINNER: BEGINNER, Command.INTERMEDIATE: INTERMEDIATE, Command.EXPERT: EXPERT}
_MARQUEE_SECONDS = 1.5
_RESULT_GUARD = 0.5  # seconds in which a thumb on its way to Mode cannot start a new game
_HASTY_SECONDS = 0.3  # in which Space or the middle button was still meant for the game that ended


class GameScreen(BoardScreen):
    """The screen shows the CurrentGame, and passes the player's commands on to it."""

    still_board = True
    says_time = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.current)
        self._memory = ViewMemory(self.current, self.view)
        self._result = ResultDisplay(shell)
        self._race_display: RaceDisplay | None = None
        self._tips = Tips(self.profile)
        self._tip_shown: object = None
        self._show_current()
        self._guard = 0.0
        self._is_playing_on = False
        self._offers_lessons = not self.settings.lessons_offered
        if self._offers_lessons:
            self.profile.choose(lessons_offered=True)

    # What is shown

    def title(self) -> str:
        return text.showable(games.title(self.current.recording))

    def arrange(self, paint: Paint) -> None:
        self._memory.follow_square_size()
        super().arrange(paint)

    def needs(self) -> LayoutNeeds:
        needs = super().needs()._replace(note_beside=not self.settings.compact)
        return needs._replace(gauge=True) if self.current.recording.race else needs

    @property
    def _race(self) -> "RaceDisplay | None":
        """It loads only for a game that has a gauge."""
        if not self.needs().gauge:
            return None
        if not self._race_display:
            from minesweeper.ui.board.hud.race_display import RaceDisplay

            self._race_display = RaceDisplay(self.shell)
        return self._race_display

    def hud(self) -> Hud:
        current = self.current
        hints = current.hints

        def does(command: Command) -> Callable[[], None]:
            return partial(self.command, command)

        head = (
            MenuCounter(current.game, does(Command.MENU))
            if self.needs().compact
            else mine_counter(current.game),
            Face(self._mood, does(Command.NEW_GAME)),
            Timer(
                self.timer_seconds,
                does(Command.PAUSE),
                self.settings.hide_timer and not current.game.over,
            ),
        )
        menu = Button("menu", _("Menu"), does(Command.MENU), "menu")
        gauge = self._race.gauge() if self._race else None
        if current.game.over:
            details = Button("details", _("Details"), does(Command.HINT), "chart")
            again = Button("new-game", _("New game"), self._new_game_from_result, "again", "accent", 17)
            back = Button("take-back", _("Take back"), self._take_back, "undo")
            foot = (
                (details, again, menu) if current.game.status is Status.WON else (details, back, again, menu)
            )
            return Hud(head, foot, self._result_note(), self._result.readouts(), gauge)
        name = _("Hint")
        icon = "hint"
        if hints.hint and not current.paused:
            name, icon = (_("OK"), "tick") if hints.proof.at_end else (_("Next"), "forward")
        hint = Button("hint", name, does(Command.HINT), icon)
        if switching.can_undo(current):
            hint = Button("undo", _("Undo"), partial(switching.undo, current), "undo")
        tip = self._tip()
        pencil = [pencil_button(current)] if self._offers_pencil else []
        return Hud(
            head, (hint, *pencil, self.mode_switch(), menu), self._note(), self._result.readouts(), gauge, tip
        )

    def marquee_step(self) -> int | None:
        length = _MARQUEE_SECONDS * (2 if is_triumph(self.current) else 1)
        return int(self._result.age * 9) if self._result.age < length else None

    def marks(self) -> list[SquareMark]:
        current = self.current
        if start := current.start_square:
            return [SquareMark("start", start)]
        advice = current.hints.advice
        marks = marks_for(advice.pointers, self.view.game) if advice else []
        fatal = self._exploded if self.view.game is not current.game else ()
        return [*(SquareMark("cursor", cell) for cell in fatal), *(marks or draft_marks(current.drafts))]

    def shows_hint(self) -> bool:
        return bool(self.current.hints.hint)

    def odds(self) -> Mapping[Cell, float]:
        return self.current.hints.chances

    def main_square(self) -> Cell | None:
        last = next((move.cell for move in reversed(self.current.recording.moves) if move.cell), None)
        return self.current.start_square or next(iter(self._exploded), last)

    @property
    def _offers_pencil(self) -> bool:
        """One that is in hand can always be put down."""
        return self.settings.draft_marks or self.current.drafts.is_on

    def _mood(self) -> str:
        if self.current.game.over:
            return self.current.game.status
        if self.current.paused:
            return "asleep"
        return "tense" if self.input.pending else "smile"

    def _note(self) -> Widget:
        current = self.current
        hints = current.hints
        game = current.game
        odds = Toggle("odds", _("Odds"), hints.shows_odds, partial(self.command, Command.ODDS), "odds")
        if current.search and not game.laid:
            cancel = Button("cancel", _("Cancel"), current.search.cancel, "close")
            return Note(_("Making a board…"), _("Looking for a board that needs no guess."), [cancel])
        if (hint := hints.hint) and not current.paused:
            proof = hints.proof
            others = [
                *self._find_buttons(),
                *([odds] if proof.at_start else lesson_buttons(self.shell, hint)),
            ]
            if hint.best and current.recording.kind is Kind.FAIR:
                return Note(
                    "", _("Nothing is certainly safe, so on this fair board your guess cannot lose."), others
                )
            return Note("", self._advice_text(), proof_buttons(proof, self._advised, others))
        if not current.paused and (note := draft_note(current)):
            return note
        if hints.shows_odds and not current.paused:
            return Note("", odds_text(hints.odds.far), [odds])
        if current.start_square and is_known_daily(current.recording, current.profile):
            return Note(self.title(), _("You have played this board before, so it counts as assisted."))
        if current.start_square:
            return (self._race and self._race.start_note()) or Note(self.title(), start_on_star())
        if self._offers_lessons and game.status is Status.READY:
            offer = Button("learn", _("Learn"), self._open_lessons, "book", "accent")
            return Note(_("New to this?"), _("Take the short lessons, or just dig anywhere."), [offer])
        if switching.can_undo(current):
            return Caption(
                self.title(),
                _("Undo brings back the game that you left."),
                ProgressBar(lambda: 0),
            )
        safe = game.width * game.height - game.mine_count
        records = self.profile.records
        size = Category.of(current.recording).size
        target = None
        prize = None
        if is_ranked(current.recording):
            target = next_target(records, size)
            prize = target.medal if target else medal_for(size, best_of_any_kind(records, size))
        return Caption(
            self.title(),
            games.standing(current, target),
            ProgressBar(lambda: 1 - game.safe_left / safe),
            prize or "",
            is_earned=not target,
        )

    def _tip(self) -> TipLine | None:
        """A hint has more to say than a tip, and the compact layout is for those who need none."""
        shell = self.shell
        if self._tips.remark and not self.current.game.over:
            return TipLine(self._tips.remark, "tick", self._tips.dismiss)
        is_busy = self.current.paused or self.current.hints.hint or shell.by_gamepad or self.needs().compact
        if is_busy or not (tip := self._tips.showing):
            return None
        if tip is Tip.FLAG and self.current.mode is Mode.FLAG:  # A hold would dig.
            return None
        keys = (self.settings.dig_key, self.settings.flag_key) if shell.by_keyboard else None
        icon = {Tip.FLAG: "flag", Tip.CHORD: "bolt", Tip.PINCH: "help"}[tip]
        return TipLine(tip_text(tip, shell.by_touch, keys), icon, self._tips.dismiss)

    def _find_buttons(self) -> list[Button]:
        """The board never scrolls by itself, so marks that are out of view get a button."""
        if all(self.camera.shows(mark.cell) for mark in self.marks()[-1:]):
            return []
        return [Button("look", _("Find"), self.scroll_to_marks, "forward")]

    def _advice_text(self) -> str:
        hints = self.current.hints
        lead = verdict_text(hints.verdict, hints.board.flags) if hints.verdict else ""
        return proof_text(hints.proof, hints.board.flags, lead)

    def _result_note(self) -> Widget:
        current = self.current
        verdict = current.hints.verdict
        if current.game.status is Status.WON:
            return self._result.win_card()
        if not verdict:
            return Note(games.result(False, current.ms), _("Working out why…"), colour="bad")
        proof = current.hints.proof
        others = [*self._find_buttons(), *self._ways_on(verdict)]
        buttons = proof_buttons(proof, self._proof_moved, others)
        if not proof.at_start:
            return Note(_("Before that move"), self._advice_text(), buttons)
        title = labels(games.result(False, current.ms), verdict_headline(verdict))
        offers_fair = any(button.id == "fair" for button in buttons)
        fair = _("On a fair board, such a guess cannot lose.") if offers_fair else ""
        return Note(title, sentences(self._advice_text(), fair), buttons, "bad")

    def _ways_on(self, verdict: Verdict) -> list[Button]:
        """Every verdict leads somewhere: to practice, to a lesson, or to a board on which luck has no say."""
        shell = self.shell
        proof = self.current.hints.proof
        if proof.topic:
            return [drill_button(shell, proof.topic), *lesson_buttons(shell, proof.step)]
        if verdict.judgement is Judgement.WRONG_FLAG:
            return [lesson_button(shell, Rule.SATISFIED)]
        fair = Button("fair", _("Fair"), partial(start_new, shell, **settings_for(Kind.FAIR)), "again")
        learn = drill_button(shell, Topic.GUESS) if verdict.better else lesson_button(shell, Topic.GUESS)
        return [learn] if self.current.recording.kind is Kind.FAIR else [learn, fair]

    def _proof_moved(self) -> None:
        """The player asked to see this step, so the board may scroll to it."""
        self.view.show(self.current.hints.board)
        self.scroll_to_marks()
        self.shell.announce(self._advice_text())

    # What the player does

    def handle(self, event: Event) -> None:
        if self.current.game.over and self._asks_for_next_game(event):
            if self._guard <= _RESULT_GUARD - _HASTY_SECONDS:
                start_new(self.shell)
                self._is_playing_on = True
        else:
            super().handle(event)

    def _asks_for_next_game(self, event: Event) -> bool:
        if isinstance(event, Key):
            return event.name == "space" and not (event.repeat or self.group.focused or self.shell.by_gamepad)
        if isinstance(event, Mouse) and event.button is MouseButton.MIDDLE:
            return event.phase is Phase.DOWN and not self.input.engaged
        return False

    def spend_key(self, name: str) -> None:
        """The first dig is always safe, so the Space that asked for the next game may make it."""
        super().spend_key("" if self._is_playing_on else name)
        self._is_playing_on = False

    def pointer_moved(self, event: Mouse) -> None:
        if self.camera.window.collidepoint(event.at):
            self.current.point_at(*self.camera.point_at(event.at))

    def command(self, command: Command) -> None:
        shell = self.shell
        current = self.current
        if command is Command.NEW_GAME:
            start_new(shell)
        elif command is Command.MENU:
            shell.go(routes.MENU)
        elif command in _LEVELS:
            start_new(shell, level=str(_LEVELS[command]))
        elif command is Command.MUTE:
            self.profile.choose(sound=not self.settings.sound)
            shell.toast(_("Sound is on.") if self.settings.sound else _("Sound is off."))
        elif command is Command.RETRY and current.recording.moves and current.game.laid:
            start_other(shell, current.recording.up_to(0))
        elif command is Command.MODE:
            current.switch_mode()
        elif current.paused:
            current.resume()
        elif command is Command.PAUSE:
            current.pause()
        elif current.game.over:
            if command is Command.HINT:
                shell.go(routes.DETAILS)
            elif command is Command.WATCH:
                shell.watch(current.recording)
        elif command is Command.HINT and not (self.placer.bring_note_back() and current.hints.hint):
            self.cursor.is_at_hint = True
            with_consent(
                shell, _("Show a hint?"), partial(assistance.next_hint, current, self._working_square())
            )
        elif command is Command.ODDS:
            toggle_odds(shell)
        elif command is Command.DRAFT and self._offers_pencil:
            current.switch_pencil()
        elif command is Command.WIPE:
            current.wipe_drafts()

    def step(self, seconds: float) -> None:
        self._guard -= seconds
        self._result.age += seconds
        self._memory.step(seconds)
        if self.shell.by_touch and self.camera.zoomed and not self.current.game.over:
            self._tips.offer(Tip.PINCH)
        if "tip" in self.group.controls:
            self._tips.step(seconds)
        if self._tip_shown != (self._tips.showing, self._tips.remark):
            self._tip_shown = (self._tips.showing, self._tips.remark)
            self.shell.rearrange()
        if self._race_display:
            self._race_display.step(seconds, self.shell.is_on_top(self))
        super().step(seconds)

    def _working_square(self) -> Cell:
        last = self.main_square()
        in_view = last if last and self.camera.shows(last) else None
        return self.cursor.cell or in_view or self.camera.cell_at(self.camera.window.center) or (0, 0)

    def _new_game_from_result(self) -> None:
        if not self._is_too_soon():
            start_new(self.shell)

    def _take_back(self) -> None:
        if not self._is_too_soon():
            switching.take_back(self.current)

    def _is_too_soon(self) -> bool:
        return self.shell.by_touch and not self.shell.by_keyboard and self._guard > 0

    def _open_lessons(self) -> None:
        self._offers_lessons = False
        self.shell.go(routes.LESSONS)

    # What the game tells

    def hear(self, event: PlayEvent) -> None:
        shell = self.shell
        current = self.current
        match event:
            case Moved(change, first):
                self._moved(change, first)
            case Happened.REPLACED:
                self._show_current()
                shell.withdraw_toast(games.from_next_game())
                undo = _("Undo brings back the game that you left.") if switching.can_undo(current) else ""
                shell.announce(read_aloud(self.title(), mines_left(current.game), undo))
            case Happened.ADVICE:
                self._advised()
            case Happened.DRAFTED:
                super().hear(event)
                shell.announce(drafts_text(current.drafts))
            case Happened.WRONG_START:
                shell.toast(start_on_star())
                self.scroll_to_marks()
            case Happened.BEGUN_LATE:
                shell.toast(_("This board's day is over, so it does not count for your streak."))
            case Happened.FORGIVEN:
                self._tips.say(_("That guess could not be avoided, so it is forgiven."))
                shell.announce(self._tips.remark)
                shell.play_sound("cleared")
            case Happened.DEALING:
                shell.rearrange()
            case Happened.NO_BOARD_FOUND:
                words = _(
                    "This board is too dense or too narrow for the search. A classic board may need a guess."
                )
                if current.recording.kind is Kind.HARD:
                    words = _("No board of this size was hard enough. A classic board may need a guess.")
                search = current.search
                answers = [
                    DialogButton("classic", _("Play classic"), search.settle_for_classic),
                    DialogButton("again", _("Try again"), lambda: search.try_again(self.device.entropy())),
                ]
                shell.ask(Dialog(shell, _("No board was found"), words, answers))
            case _:
                super().hear(event)

    def _show_current(self) -> None:
        self.show_game(self.current.game, self.current.start_square)
        self._result.forget()
        self._tips.withdraw()
        self._exploded: tuple[Cell, ...] = ()
        if not self._memory.recall() or self.current.start_square:
            self.scroll_to(*filter(None, [self.main_square()]))

    def _moved(self, change: Change, first: bool) -> None:
        game = self.current.game
        self.show_move(change, "best" if is_triumph(self.current) else None)
        self._exploded = change.exploded
        last = self.current.recording.moves[-1]
        self._tips.follow(
            game, last.cell if last.verb is Verb.DIG and self.settings.click_chords else None, change
        )
        if change.exploded and not self.camera.shows(change.exploded[0]):  # as after a chord
            self.scroll_to(change.exploded[0])
        if game.status is Status.WON:
            self.celebrate(3 if is_triumph(self.current) else 1)
            self._result.won()
            if self._race:
                self._race.won()
            win = self._result.win()
            self.shell.announce(read_aloud(games.result(True, self.current.ms), win.headline, *win.lines))
        if game.over:
            self._guard = _RESULT_GUARD
        if game.over or first or self.settings.draft_marks:
            self._offers_lessons = False
            self.shell.withdraw_toast(start_on_star())
            self.shell.rearrange()

    def _advised(self) -> None:
        hints = self.current.hints
        self.shell.rearrange()
        if hints.verdict:
            # This cuts short what was being said of the move, so it names the mine again.
            mines = [square_at("!", self.camera.shown_at(cell)) for cell in self._exploded]
            self.shell.announce(
                read_aloud(*mines, _("You lost."), verdict_headline(hints.verdict), self._advice_text())
            )
        elif hints.hint:
            self.shell.announce(self._advice_text())
