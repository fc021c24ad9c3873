"""The scene that the program opens on: the game on the table.

The other scenes are imported where they are first needed, which keeps them out of start-up.
"""

from pygame import Rect

from minesweeper.controls.actions import Action, Gesture, Mode
from minesweeper.controls.events import Finger, Key, Mouse, Phase
from minesweeper.controls.keys import ARROWS, Command
from minesweeper.engine.game import Status
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import Pointers
from minesweeper.solver.rules import Deduction
from minesweeper.ui.app import App
from minesweeper.ui.board_scene import Bar, BoardScene
from minesweeper.ui.board_view import Marks, marks_for
from minesweeper.ui.hud import Caption, Display, Face, Note, Progress, Timer, mode_button
from minesweeper.ui.page import Dialog
from minesweeper.ui.paint import Paint
from minesweeper.ui.scenes.coach import Coach
from minesweeper.ui.scenes.starting import start_new
from minesweeper.ui.widgets import Button, Widget
from minesweeper.words.advice import hint_text, verdict_headline, verdict_text
from minesweeper.words.games import category_name
from minesweeper.words.quantities import duration, short_date

_RESULT_GUARD = 0.5  # seconds in which a thumb on its way to Mode cannot start a new game
_START_ON_STAR = "Start on the star: everyone gets the same opening."


class GameScene(BoardScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.table.sitting.game)
        self._sitting = app.table.sitting
        self.input.follow_new_game(self._sitting.start_square)
        self.coach = Coach(self)
        self._shown_seconds, self._guard = self.seconds, 0.0
        self._offers_lessons = not app.profile.settings.lessons_offered
        if self._offers_lessons:
            app.profile.choose(lessons_offered=True)

    @property
    def mode(self) -> Mode:
        return self._sitting.recording.mode

    @property
    def seconds(self) -> int:
        return self._sitting.ms // 1000

    def arrange(self, paint: Paint) -> None:
        if self._sitting is not self.app.table.sitting:
            self._sitting, self.confetti = self.app.table.sitting, None
            self.view.show(self._sitting.game)
            self.input.follow_new_game(self._sitting.start_square)
            self.coach = Coach(self)
            self.jobs.cancel("deal")
            self.show_marks()
        super().arrange(paint)

    def parts(self) -> tuple[Bar, Bar, Widget]:
        game, coach = self._sitting.game, self.coach
        head = (
            Display(lambda: game.mines_left),
            Face(self._mood, lambda: self.command(Command.NEW_GAME)),
            Timer(lambda: self.seconds, lambda: self.command(Command.PAUSE)),
        )
        menu = Button("Menu", lambda: self.command(Command.MENU), "menu")
        if game.over:
            again = Button("New game", self._new_game_from_result, "again", "accent", 17)
            return head, (Button("Details", self._open_details, "chart"), again, menu), self._result_note()
        label, icon = "Hint", "hint"
        if coach.hint and not self._sitting.paused:
            label, icon = ("Next", "forward") if coach.place + 1 < coach.steps else ("Close", "close")
        hint = Button(label, lambda: self.command(Command.HINT), icon)
        return head, (hint, mode_button(self.mode, lambda: self.command(Command.MODE)), menu), self._note()

    def _mood(self) -> str:
        if self._sitting.game.over:
            return self._sitting.game.status
        return "asleep" if self._sitting.paused else "tense" if self.input.tense else "smile"

    def _note(self) -> Widget:
        sitting, coach = self._sitting, self.coach
        odds = Button("Odds", coach.toggle_odds, "odds", "accent" * coach.odds_on)
        if "deal" in self.jobs:
            cancel = Button("Cancel", lambda: self.jobs.cancel("deal"), "close")
            return Note("Dealing…", "Looking for a board that needs no guess.", [cancel])
        if (hint := coach.hint) and not sitting.paused:
            count = f"({coach.place + 1} of {coach.steps}) " * (coach.steps > 1)
            return Note(
                "", count + hint_text(hint), [odds, *self._lesson_button(hint.pointers, hint.deduction)]
            )
        if coach.odds_on and not sitting.paused:
            return Note("Odds", "Each covered square's chance of a mine, in percent.", [odds])
        if sitting.start_square:
            return Note(self._title(), "Start on the star.")
        if self._offers_lessons and sitting.game.status is Status.READY:
            offer = Button("Learn", self._open_lessons, "book", "accent")
            return Note("New to this?", "Take the short lessons, or just dig anywhere.", [offer])
        game = sitting.game
        safe = game.width * game.height - game.mine_count
        return Caption(self._title(), self._standing(), Progress(lambda: 1 - game.safe_left / safe))

    def _title(self) -> str:
        day = self._sitting.recording.day
        return f"Daily board, {short_date(day)}" if day else category_name(self.app.table.category)

    def _standing(self) -> str:
        category = self.app.table.category
        best = self.app.profile.records.best_ms(category)
        if not category.timed or self._sitting.recording.assisted:
            return "This game sets no record"
        return "No best time yet" if best is None else f"Best time {duration(best)}"

    def _result_note(self) -> Note:
        table, time, verdict = self.app.table, duration(self._sitting.ms), self.coach.verdict
        if self._sitting.game.status is Status.LOST:
            if not verdict:
                return Note(f"Lost after {time}", "Working out why…", colour="bad")
            title = f"{verdict_headline(verdict)} · {time}"
            return Note(
                title, verdict_text(verdict), self._lesson_button(verdict.pointers, verdict.proof), "bad"
            )
        if table.new_best:
            before = (
                "Your first win" if table.previous_best is None else f"Was {duration(table.previous_best)}"
            )
            return Note(f"New best time: {time}", f"{self._title()}. {before}.", colour="good")
        return Note(f"Won in {time}", f"{self._title()}. {self._standing()}.", colour="good")

    def _lesson_button(self, pointers: Pointers, proof: Deduction | None) -> list[Button]:
        from minesweeper.ui.scenes.lesson import lesson_button

        return lesson_button(self.app, pointers, proof)

    def marks(self) -> Marks:
        game, start, verdict = self._sitting.game, self._sitting.start_square, self.coach.verdict
        return (
            [("start", start)]
            if start
            else marks_for(told.pointers if (told := verdict or self.coach.hint) else None, game)
        )

    def gesture(self, gesture: Gesture, cell: Cell | None) -> None:
        table = self.app.table
        action = table.scheme.action(gesture, cell, self._sitting.game)
        if "deal" in self.jobs:
            return
        if cell and table.needs_deal(action):
            self._deal(action, cell, gesture)
        elif cell and self._sitting.start_square not in (None, cell):
            self.app.tell(_START_ON_STAR)
            self.show_marks()
        else:
            self._act(action, gesture)

    def _act(self, action: Action, gesture: Gesture) -> None:
        table, game, had_note = self.app.table, self._sitting.game, self._sitting.game.status is Status.READY
        change = table.act(action)
        if not change:
            return
        self._offers_lessons, self._shown_seconds = False, self.seconds  # the move did a tick's work too
        self.app.toasts.withdraw(_START_ON_STAR)
        self.follow(change, gesture, "best" * table.new_best)
        self.coach.follow(change)
        if game.status is Status.WON:
            self.celebrate(200 if table.new_best else 90)
            note = self._result_note()
            self.app.say(f"You won. {note.title}. {note.words}")
        if game.over:
            self._guard = _RESULT_GUARD
        if game.over or had_note:
            self.app.rearrange()

    def _deal(self, action: Action, first: Cell, gesture: Gesture) -> None:
        table = self.app.table

        def deal() -> None:
            self.jobs.start("deal", table.deal(first), lambda _: self._act(action, gesture), none_found)
            self.jobs.work()  # most boards are ready at once, and the next click may be in this same pass
            self.app.rearrange()

        def again() -> None:
            table.reseed()
            deal()

        def classic() -> None:
            table.settle_for_classic()
            self._act(action, gesture)

        def none_found(_: Exception) -> None:
            words = "This board is too dense or too narrow for the search. A classic board may need a guess."
            answers = {"Play classic": classic, "Try again": again}
            self.app.push(Dialog(self.app, "No no-guess board found", words, answers))

        deal()

    def board_pointer(self, event: Mouse | Finger) -> None:
        if self._sitting.paused and event.phase is Phase.DOWN:
            self._resume()
            if isinstance(event, Finger):
                return
            self.input.swallow(event)
        camera = self.view.camera
        if isinstance(event, Mouse) and camera.window.collidepoint(event.at):
            self._sitting.point_at(*camera.point_at(event.at))
        super().board_pointer(event)

    def board_key(self, key: Key, command: Command | None) -> bool:
        if self._sitting.paused and (
            key.name in ARROWS or command in (Command.DIG, Command.FLAG, Command.TAP)
        ):
            self._resume()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        app, sitting = self.app, self._sitting
        if command is Command.NEW_GAME:
            start_new(app)
        elif command is Command.MENU:
            from minesweeper.ui.scenes.menu import MenuPage

            app.push(MenuPage(app))
        elif command is Command.HELP:
            from minesweeper.ui.scenes.help import HelpPage

            app.push(HelpPage(app))
        elif sitting.paused:
            self._resume()
        elif command is Command.PAUSE:
            self.jobs.cancel("deal")
            self.input.release()
            app.table.pause()
        elif sitting.game.over:
            if command is Command.HINT:
                self._open_details()
        elif command is Command.MODE:
            app.table.switch_mode()
            app.play("switch")
            app.say(f"{self.mode} mode")
        elif command is Command.HINT:
            self.coach.next_hint(self._working_square())
        elif command is Command.ODDS:
            self.coach.toggle_odds()

    def _working_square(self) -> Cell:
        camera, moves = self.view.camera, self._sitting.recording.moves
        last = next((move.cell for move in reversed(moves) if move.cell), None)
        if last and not camera.window.colliderect(camera.rect_of(last)):
            last = None
        return self.input.cursor or last or camera.cell_at(camera.window.center) or (0, 0)

    def _resume(self) -> None:
        self._sitting.resume()
        self.app.rearrange()

    def _new_game_from_result(self) -> None:
        if not (self.app.by_touch and not self.app.by_keyboard and self._guard > 0):
            start_new(self.app)

    def _open_details(self) -> None:
        from minesweeper.ui.scenes.details import DetailsPage

        self.app.push(DetailsPage(self.app, self.coach.verdict))

    def _open_lessons(self) -> None:
        from minesweeper.ui.scenes.lesson import LessonsPage

        self._offers_lessons = False
        self.app.push(LessonsPage(self.app))

    def step(self, seconds: float) -> bool:
        self._guard -= seconds
        ticked = self.seconds != self._shown_seconds
        if ticked:
            self._shown_seconds = self.seconds
            self.app.table.save()  # a phone can end the page with no warning, and the time should survive
        return super().step(seconds) or ticked

    @property
    def overlaid(self) -> bool:
        return self._sitting.paused or super().overlaid

    def draw_board(self, paint: Paint) -> None:
        if not self._sitting.paused:
            super().draw_board(paint)
            return
        theme, window = paint.theme, self.view.camera.window
        cover = window.inflate(max(paint.px(220) - window.w, 0), max(paint.px(130) - window.h, 0))
        self.view.draw_frame(paint)
        paint.fill(theme.frame, window)
        paint.card(cover)
        line = Rect(cover.x, cover.centery + paint.px(4), cover.w, paint.px(28))
        paint.icon("pause", (cover.centerx, cover.centery - paint.px(28)), 52, theme.accent)
        paint.label("Paused", line, 22, theme.text)
        how = "Tap" if self.app.by_touch else "Click or press Esc"
        paint.label(f"{how} to go on", line.move(0, paint.px(26)), 14, theme.muted)
