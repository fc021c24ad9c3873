"""The application's main loop takes input, steps animation and draws, on the desktop and the web alike."""

from dataclasses import replace
from typing import TYPE_CHECKING, ParamSpec

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.events import Event, Finger, Key, KeyUp, Mouse, PadGone, PadInput, Phase
from minesweeper.controls.keys import FULL_SCREEN_KEY, Repeater
from minesweeper.controls.repeats import RepeatGuard
from minesweeper.host.incoming import FileBeingWritten, Incoming, IncomingFiles, SavedFile
from minesweeper.host.protocol import (
    Activated,
    Away,
    ChangedElsewhere,
    Copied,
    Device,
    Exposed,
    Focused,
    Host,
    News,
    Quit,
    Typed,
    Unfocused,
    WentBack,
)
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.profile.games.bookmark import keep_watched_replay
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Recording
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.sound import Speaker
from minesweeper.ui.kit.route import Route
from minesweeper.ui.kit.screen import ACTIVATION, Screen
from minesweeper.ui.kit.toasts import Toasts
from minesweeper.ui.parts import routes
from minesweeper.ui.shell.jobs import JobRunner
from minesweeper.ui.shell.language_loader import LanguageLoader
from minesweeper.ui.shell.narrator import Narrator
from minesweeper.ui.shell.preload import preload
from minesweeper.ui.shell.saving import SavingWatch
from minesweeper.ui.shell.stack import ScreenStack, screen_for
from minesweeper.ui.shell.window import Window
from minesweeper.words.language import _
from minesweeper.words.languages import Language

if TYPE_CHECKING:
    from minesweeper.controls.gamepad import Gamepad

P = ParamSpec("P")

STEP = 1 / 120
MOST_STEPS = 12  # after a stall, drop the lost time rather than race through it

_STALL_SECONDS = 0.11


class App:
    """The app runs the loop, and is the Shell handed to screens. Input acts in the pass that receives it."""

    def __init__(
        self, host: Host, profile: Profile, current: CurrentGame, jobs: JobQueue, language: Language | None
    ) -> None:
        self.host = host
        self.profile = profile
        self.current = current
        self.jobs = jobs
        self.device: Device = host
        self.window = Window(host, profile, (current.game.width, current.game.height))
        self.stack = ScreenStack()
        self.toasts = Toasts()
        self.running = True
        self.by_touch = host.touch_first
        self.by_keyboard = self.by_gamepad = False
        self._runner = JobRunner(jobs)
        self._speaker = Speaker(host)
        self._narrator = Narrator(host)
        self._opening = Job(jobs)
        self._held_key: Key | None = None
        self._repeater = Repeater()
        self._gamepad: Gamepad | None = None
        self._unarranged = True
        self._window_may_differ = True  # the host changes it only as it gathers news
        self._arranged_message = ""
        self._lag = 0.0
        self._last_pass = host.monotonic()
        self.input_time = self._last_pass
        self.guard = RepeatGuard()
        self._scene: object = None
        self._size = self.window.paint.size
        self._had_press = False  # in this pass
        self._last_key = ""  # unless a pointer has been pressed since
        self._date = host.today()
        self._language_loader = LanguageLoader(host, profile, jobs, language, self._change_words, self.toast)
        self._saving = SavingWatch(self)
        current.listeners.append(self._fit_new_game)
        if current.recording.race:
            self._fit_window()
        self.go(routes.GAME)

    # The loop

    async def run(self) -> None:
        try:
            while self._language_loader.loading:  # or the first frame would be in English
                await self.host.next_frame(0)
                self.jobs.advance()
            self.run_pass()
            self.host.open_gamepads()
            preloading = preload()
            while self.running:
                if self.profile.settings.sound:
                    self._speaker.preload()
                await self.host.next_frame(self._longest_wait())
                self.run_pass()
                next(preloading, None)
        finally:
            for board in self.stack.boards:
                board.close()
            self.window.close()
            self.profile.store.close()

    def run_pass(self) -> None:
        """Take input, run the steps that real time calls for, do some long work, and draw what changed."""
        self._runner.begin_pass()
        now = self.host.monotonic()
        # After a stall, a lift that came during it may still be on its way.
        self.input_time = now if now - self._last_pass <= _STALL_SECONDS else self._last_pass
        self._notice_date()
        self._window_may_differ = True
        for news in self.host.news():
            self._arrange()
            self._take(news)
            self._work()  # most jobs end at once, and the next click may need their result
            self._notice_scene()
        for board in self.stack.boards:
            board.tick()
        self._lag = min(self._lag + now - self._last_pass, MOST_STEPS * STEP)
        self._last_pass = now
        self._arrange()
        while self._lag >= STEP:
            self._lag -= STEP
            self._step()
        self._work()
        self._language_loader.follow_setting()
        self._saving.tick()
        if not self._opening:
            self._saving.note_board(self.stack.boards[-1].bookmark, self._had_press)
        self._had_press = False
        self._arrange()
        self._notice_scene()
        drew = self._draw()
        self._play_music()
        self.guard.screen_shown(self.host.monotonic())
        self._narrator.end_pass(self.stack.top, drew)

    def _play_music(self) -> None:
        settings = self.profile.settings
        track, is_heard = self.stack.top.music() if settings.sound else ("", False)
        self._speaker.loop(track, settings.volume / 100 * is_heard)

    def _longest_wait(self) -> float:
        """An idle loop wakes for the timer's next second, and before more steps are due than a pass runs."""
        to_tick = 1 - self.current.ms % 1000 / 1000 if self.current.stopwatch.running else 1
        return 0 if self.jobs else min(to_tick, MOST_STEPS * STEP)

    def _take(self, news: News) -> None:
        self._narrator.notice(news)
        if isinstance(news, Event):
            earliest = news.time - news.doubt if isinstance(news, Finger) else self._last_pass
            if not self.guard.drops(news, earliest, self.host.density, self._lands_on_square(news)):
                self._input(news)
        elif isinstance(news, PadInput | PadGone):
            self._take_gamepad(news)
        elif isinstance(news, WentBack):
            if len(self.stack.screens) > 1 and not self.stack.top.stays:
                self.back()
            else:  # the page has given up an entry of its history, which it still needs
                self._changed_screen()
        elif isinstance(news, Activated):
            self._last_key = ACTIVATION
            self.stack.top.activate(news.target)
        elif isinstance(news, Focused):
            self.stack.top.focus(news.target)
        elif isinstance(news, Copied):
            self.toast(_("Copied.") if news.succeeded else _("The clipboard is not available here."))
        elif isinstance(news, SavedFile):
            from minesweeper.ui.parts.files import tell_of_file

            tell_of_file(self, news)
        elif isinstance(news, FileBeingWritten):
            from minesweeper.ui.parts.files import write_file

            self.run_in_background(write_file(self, news))
        elif isinstance(news, Typed):
            self.stack.top.take_text(news.text)
            self.rearrange()
        elif isinstance(news, KeyUp):
            if self._held_key and self._held_key.name == news.name:
                self._held_key = None
        elif isinstance(news, Quit):
            self._ask_to_quit()
        elif isinstance(news, ChangedElsewhere):
            self._saving.take_up_store()
        elif isinstance(news, Exposed):
            self.window.exposed(news.resized_by_player)
        elif isinstance(news, Incoming):
            from minesweeper.ui.shell.incoming import open_incoming  # the file readers stay out of start-up

            self.run_in_background(
                open_incoming(self, news, any(screen.wants_export for screen in self.stack.screens))
            )
        elif isinstance(news, IncomingFiles):
            from minesweeper.ui.shell.library import import_to_library

            import_to_library(self, news)
        elif isinstance(news, Away | Unfocused):
            if isinstance(news, Away):
                for board in self.stack.boards:
                    board.pause(news.seconds_ago)
            self._held_key = None
            self.stack.top.release()
            self.rearrange()

    def _ask_to_quit(self) -> None:
        """A page has asked its own question, and is still here only if the player chose to stay."""
        if not self.host.has_window:
            self.explain_trouble()
        elif self.profile.has_unsaved_play:
            for board in self.stack.boards:
                board.pause()
            self.go(routes.QUIT)
        else:
            self.quit()

    def _take_gamepad(self, change: PadInput | PadGone) -> None:
        from minesweeper.controls.gamepad import Gamepad

        self._gamepad = self._gamepad or Gamepad()
        for key in self._gamepad.feed(change):
            self._take(key)
            if not self.by_gamepad:
                self.by_gamepad = True
                self.by_touch = False
                self.rearrange()
            if not self.profile.settings.gamepad_used:
                self.profile.choose(gamepad_used=True)

    def _lands_on_square(self, event: Event) -> bool:
        if not (isinstance(event, Mouse | Finger) and event.phase is Phase.DOWN):
            return False
        return not self.toasts.covers(event.at) and self.stack.top.has_square_at(event.at)

    def _input(self, event: Event) -> None:
        if isinstance(event, Key):
            self._held_key = None if event.name in ("escape", FULL_SCREEN_KEY) else event
            self._repeater = Repeater()
            if event.name == FULL_SCREEN_KEY:
                self.host.toggle_full_screen()
                return
            self.by_keyboard = True
            self._had_press = True
            self._last_key = event.name
        elif isinstance(event, Mouse | Finger) and event.phase is Phase.DOWN:
            self.by_keyboard = self.by_gamepad = False
            self._had_press = True
            self._last_key = ""
            if self.by_touch != isinstance(event, Finger):
                self.by_touch = not self.by_touch
                self.rearrange()
            if self.toasts.dismiss_at(event.at):
                self.guard.screen_changed()
                return
        self.stack.top.handle(event)

    def _step(self) -> None:
        for screen in self.stack.visible:
            screen.step(STEP)
        if self._held_key and self._repeater.due(STEP):
            self.stack.top.handle(self._held_key._replace(repeat=self._repeater.count))
        self.toasts.step(STEP)
        self._runner.step(STEP)
        self.window.step(STEP)
        if self._unarranged:
            self._arrange()

    def _notice_date(self) -> None:
        if self._date != self.host.today():
            self._date = self.host.today()
            for screen in self.stack.screens:
                screen.new_day()
            self.rearrange()

    def _notice_scene(self) -> None:
        scene = (self.stack.top, self.stack.top.scene())
        if scene != self._scene:
            self.stack.top.spend_key(self._last_key)
        if (scene, self.window.paint.size) != (self._scene, self._size):
            self.guard.screen_changed()
        self._scene = scene
        self._size = self.window.paint.size

    def _work(self) -> None:
        if self._runner.work():
            self.rearrange()

    def _arrange(self) -> None:
        before = self.window.paint
        message = self.toasts.showing
        if message != self._arranged_message:
            self._arranged_message = message
            self._unarranged = True
        if not (self._unarranged or self._window_may_differ):
            return
        self._window_may_differ = False
        if self.window.refresh(hidden=self.stack.visible[0] is not self.stack.screens[0]):
            self._unarranged = True
            if (before.size, before.density) != (self.window.paint.size, self.window.paint.density):
                self.stack.top.release()  # a press that began in the old layout would end on another square
        while self._unarranged:
            self._unarranged = False
            for screen in self.stack.visible:
                screen.arrange(self.window.paint)

    def _draw(self) -> bool:
        """Returns whether the frame changed."""
        paint = self.window.paint
        visuals = [visual for screen in self.stack.visible for visual in screen.visuals(paint)]
        return self.window.show(
            [*visuals, *self._runner.visuals(paint), *self.toasts.visuals(paint, self.stack.top)]
        )

    def _change_words(self) -> None:
        self.window.exposed(resized_by_player=False)
        self.rearrange()

    def _fit_new_game(self, event: PlayEvent) -> None:
        if event is Happened.REPLACED:
            self._fit_window()

    def _fit_window(self) -> None:
        game = self.current.game
        sizes = [(game.width, game.height), *filter(None, (each.board_to_fit for each in self.stack.screens))]
        largest = (max(size[0] for size in sizes), max(size[1] for size in sizes))
        self.window.fit(largest, bool(self.current.recording.race))

    # The Shell

    @property
    def animated(self) -> bool:
        motion = self.profile.settings.motion
        return motion == "full" or (motion == "auto" and not self.host.prefers_still)

    @property
    def language(self) -> Language:
        return self._language_loader.language

    def choose_language(self, setting: str) -> None:
        self._language_loader.choose(setting)

    def go(self, route: Route[P], *arguments: P.args, **named: P.kwargs) -> None:
        self.ask(screen_for(route)(self, *arguments, **named))

    def ask(self, dialog: Screen) -> None:
        self.stack.push(dialog)
        if dialog.board_to_fit:
            self._fit_window()
        self._changed_screen()

    def run_in_background(self, task: Task[object]) -> None:
        Job(self.jobs).start(task)

    def watch(self, source: Recording | GameText, paused_at: int | None = None) -> None:
        from minesweeper.replay.playback import Playback

        def load() -> Task[None]:
            recording = source if isinstance(source, Recording) else (yield from source.recording())
            playback = yield from Playback.load(recording)
            text = yield from GameText.of(replace(recording, id=recording.id or "0"))
            keep_watched_replay(self.profile.store, text)
            self.go(routes.VIEWER, playback, paused_at)

        self._opening.start(load())

    def back(self) -> None:
        had_board = self.stack.top.board_to_fit
        self.stack.pop()
        if had_board:
            self._fit_window()
        self._changed_screen()

    def dismiss(self, screen: Screen) -> None:
        while screen in self.stack.screens:
            self.back()

    def is_on_top(self, screen: Screen) -> bool:
        return screen is self.stack.top

    def back_to_game(self) -> None:
        while len(self.stack.screens) > 1 and not self.stack.top.stays:
            self.back()

    def refresh(self) -> None:
        self.profile.refresh()
        for board in self.stack.boards:
            board.refresh()
        self.rearrange()

    def explain_trouble(self) -> None:
        if trouble := self.profile.trouble:
            self.go(routes.UNSAVED, trouble)

    def quit(self) -> None:
        self.running = False

    def tell_of_saved_file(self, words: str) -> None:
        self.stack.top.file_saved(words)

    def rearrange(self) -> None:
        self._unarranged = True

    def toast(self, message: str) -> None:
        self.toasts.add(text.showable(message))
        self.announce(message)

    def withdraw_toast(self, message: str) -> None:
        self.toasts.withdraw(message)

    def message_height(self, paint: Paint) -> int:
        return self.toasts.card(paint).h + paint.px(12) if self.toasts.showing else 0

    def announce(self, message: str) -> None:
        self._narrator.announce(message)

    def play_sound(self, name: str) -> None:
        if self.profile.settings.sound:
            self._speaker.play(name, self.profile.settings.volume / 100)

    def _changed_screen(self) -> None:
        self._held_key = None
        self.host.set_depth(len(self.stack.screens) - 1)
        self.rearrange()
