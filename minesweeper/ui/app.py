"""The loop, the same everywhere, and the stack of scenes that it drives."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from minesweeper.controls.events import Event, Finger, Key, KeyUp, Mouse, Phase
from minesweeper.controls.keys import Repeater
from minesweeper.host.protocol import Away, Exposed, Host, News, Offered, Quit, Unfocused
from minesweeper.play.table import Table
from minesweeper.profile.profile import Profile
from minesweeper.ui import text
from minesweeper.ui.layout import snug_window
from minesweeper.ui.paint import Paint
from minesweeper.ui.scene import Scene
from minesweeper.ui.sound import Speaker
from minesweeper.ui.theme import load_theme
from minesweeper.ui.toasts import Toasts
from minesweeper.words.errors import error_sentence

STEP = 1 / 120
MOST_STEPS = 12  # after a stall, drop the lost time rather than race through it

_SIZE_SETTLES = 0.5


class App:
    def __init__(self, host: Host, profile: Profile, table: Table) -> None:
        self.host, self.profile, self.table = host, profile, table
        self.scenes: list[Scene] = []
        self.running = True
        self.by_touch, self.by_keyboard = host.touch_first, False
        self.on_offer: Callable[[Offered], None] = lambda offer: None
        self.toasts = Toasts()
        self._unsaved_size = self._lag = 0.0
        self._speaker = Speaker(host)
        self._held_key: tuple[Key, Repeater] | None = None
        self._resume_on_return = False
        self._dirty = self._unarranged = True
        self._can_touch_up = False
        self._spoken = ""
        self._unsaid: list[str] = []
        settings, (most_width, most_height) = profile.settings, host.screen_size()
        remembered = (min(settings.window_width, most_width), min(settings.window_height, most_height))
        host.open(remembered if min(remembered) >= 300 else self._snug_size())
        self._fitted_to = self._snug_size()
        self.paint = self._new_paint()
        self._last_pass = host.monotonic()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def animated(self) -> bool:
        motion = self.profile.settings.motion
        return motion == "full" or (motion == "auto" and not self.host.prefers_still)

    async def run(self) -> None:
        try:
            self.run_pass()
            if self.profile.settings.sound:
                self._speaker.warm_up()
            while self.running:
                await self.host.next_frame(busy=bool(self.scene.jobs))
                self.run_pass()
        finally:
            self.table.close()
            if self._unsaved_size:
                self._remember_size()

    def run_pass(self) -> None:
        """Take input, run the steps that real time calls for, and draw if anything changed."""
        news = self.host.news()
        if news:
            self._refresh_paint()
        for item in news:
            self._arrange()
            self._take(item)
        now = self.host.monotonic()
        self._lag, self._last_pass = min(self._lag + now - self._last_pass, MOST_STEPS * STEP), now
        while self._lag >= STEP:
            self._lag -= STEP
            self._arrange()
            self._step()
        self._arrange()  # which cancels work on a game that has just been replaced
        if self.scene.jobs.work():
            self.rearrange()
        for notice in self.profile.take_notices():
            self.tell(error_sentence(notice))
        self._arrange()
        if self._dirty:
            self._dirty = False
            if changed := self._draw():
                self.host.present(changed)
            self._speak()

    def _take(self, item: News) -> None:
        if isinstance(item, Event):
            self._input(item)
        elif isinstance(item, KeyUp):
            if self._held_key and self._held_key[0].name == item.name:
                self._held_key = None
        elif isinstance(item, Quit):
            self.running = False
        elif isinstance(item, Exposed):
            self._dirty, self._can_touch_up = True, False
            self._unsaved_size = _SIZE_SETTLES if item.resized_by_player else self._unsaved_size
        elif isinstance(item, Offered):
            self.on_offer(item)
        elif isinstance(item, Away | Unfocused):
            if isinstance(item, Away):
                self.table.pause(item.seconds_ago)
                self._resume_on_return = False
            self._let_go()

    def _input(self, event: Event) -> None:
        if isinstance(event, Key):
            self._held_key = (event, Repeater()) if event.name not in ("escape", "f11") else None
            if event.name == "f11":
                self.host.toggle_full_screen()
                return
        if isinstance(event, Key) or (isinstance(event, Mouse | Finger) and event.phase is Phase.DOWN):
            self.by_keyboard = isinstance(event, Key)
            if not self.by_keyboard and self.by_touch != isinstance(event, Finger):
                self.by_touch = not self.by_touch
                self.rearrange()
            if not isinstance(event, Key) and self.toasts.dismiss_at(event.at):
                self._dirty = True
                return
        scene, only_moved = self.scene, isinstance(event, Mouse) and event.phase is Phase.MOVE
        before = scene.hover() if only_moved else None
        scene.handle(event)
        self._dirty |= not only_moved or scene.hover() != before

    def _step(self) -> None:
        self._dirty |= self.scene.step(STEP)
        if self.scene.see_through:
            self._dirty |= self._visible()[0].step(STEP)
        if self._held_key and self._held_key[1].due(STEP):
            self.scene.handle(self._held_key[0]._replace(repeat=self._held_key[1].count))
            self._dirty = True
        self._dirty |= self.toasts.step(STEP)
        if self._unsaved_size:
            self._unsaved_size = max(self._unsaved_size - STEP, 0)
            if not self._unsaved_size:
                self._remember_size()

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self._let_go()
            if not scene.see_through and self.table.in_progress and not self.table.sitting.paused:
                self.table.pause()
                self._resume_on_return = True
        self.scenes.append(scene)
        self.rearrange()

    def pop(self) -> None:
        self._let_go()
        self.scenes.pop()
        if len(self.scenes) == 1 and self._resume_on_return:
            self._resume_on_return = False
            self.table.sitting.resume()

    def back_to_game(self) -> None:
        while len(self.scenes) > 1:
            self.pop()

    def rearrange(self) -> None:
        self._unarranged = self._dirty = True

    def choose(self, **changes: Any) -> None:
        self.profile.choose(**changes)
        self._refresh_paint()
        self.rearrange()

    def fit_window(self, board: tuple[int, int] | None = None) -> None:
        """Follow a change of board size, except to shrink a window that the player has sized."""
        snug, (width, height) = self._snug_size(board), self._css_size()
        if snug == self._fitted_to:
            return
        self._fitted_to = snug
        if not self.profile.settings.window_width:
            self.host.resize(snug)
        elif snug[0] > width * 1.3 or snug[1] > height * 1.3:
            self.host.resize((max(width, snug[0]), max(height, snug[1])))
            self._unsaved_size = _SIZE_SETTLES
        self._refresh_paint()

    def play(self, sound: str) -> None:
        if self.profile.settings.sound:
            self._speaker.play(sound)

    def say(self, message: str) -> None:
        """For a screen reader alone."""
        self._unsaid.append(message)

    def tell(self, message: str) -> None:
        self.toasts.add(text.showable(message))
        self.say(message)
        self._dirty = True

    def _let_go(self) -> None:
        self._held_key = None
        self.scene.release()
        self.rearrange()

    def _snug_size(self, board: tuple[int, int] | None = None) -> tuple[int, int]:
        game = self.table.sitting.game
        return snug_window(board or (game.width, game.height), self.host.screen_size())

    def _css_size(self) -> tuple[int, int]:
        width, height = self.host.surface.get_size()
        return round(width / self.host.density), round(height / self.host.density)

    def _remember_size(self) -> None:
        width, height = self._css_size()
        self.profile.choose(window_width=width, window_height=height)

    def _new_paint(self) -> Paint:
        theme = load_theme(self._theme_key())
        self.host.set_backdrop(theme.panel)
        return Paint(self.host.surface, theme, self.host.density)

    def _theme_key(self) -> str:
        chosen = self.profile.settings.theme
        return chosen if chosen != "auto" else "dark" if self.host.prefers_dark else "light"

    def _refresh_paint(self) -> None:
        paint, host = self.paint, self.host
        resized = (paint.size, paint.density) != (host.surface.get_size(), host.density)
        if resized or paint.surface is not host.surface or paint.theme.key != self._theme_key():
            self.paint = self._new_paint()
            self.rearrange()
        if resized:
            self.scene.release()  # a press that began in the old layout would end on another square

    def _visible(self) -> list[Scene]:
        lowest = max(place for place, scene in enumerate(self.scenes) if not scene.see_through)
        return self.scenes[lowest:]

    def _arrange(self) -> None:
        while self._unarranged:
            self._unarranged = self._can_touch_up = False
            for scene in self._visible():
                scene.arrange(self.paint)

    def _draw(self) -> list[Rect]:
        """Returns the parts of the screen that changed."""
        if self._can_touch_up and not self.toasts.showing:
            changed = self.scene.touch_up(self.paint)
            if changed is not None:
                return changed
        for scene in self._visible():
            scene.draw(self.paint)
        self.toasts.draw(self.paint)
        self._can_touch_up = not self.toasts.showing
        return [self.paint.surface.get_rect()]

    def _speak(self) -> None:
        spoken = self.scene.spoken() if self.by_keyboard else ""
        # A live region holds one text at a time, so all of a frame's news goes out together.
        if news := [spoken] * bool(spoken and spoken != self._spoken) + self._unsaid:
            self.host.announce(". ".join(news))
        self._spoken, self._unsaid = spoken, []
