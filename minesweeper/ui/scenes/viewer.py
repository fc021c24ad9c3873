"""Watching a replay, and its review."""

from minesweeper.controls.actions import Gesture, perform
from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.game import Status
from minesweeper.engine.level import Cell
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import Mark, Review, review
from minesweeper.solver.hints import Advice, find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.solver.position import Position
from minesweeper.ui import sprites, text
from minesweeper.ui.app import App
from minesweeper.ui.board_scene import Bar, BoardScene
from minesweeper.ui.board_view import Marks, marks_for
from minesweeper.ui.hud import Display, Tray
from minesweeper.ui.page import Page
from minesweeper.ui.paint import Paint
from minesweeper.ui.scenes.coach import TOO_TANGLED
from minesweeper.ui.scenes.sharing import SharePage, give_evf
from minesweeper.ui.scenes.starting import start_game
from minesweeper.ui.scenes.statistics import Statistics
from minesweeper.ui.scenes.timeline import LOOKS, Timeline, describe
from minesweeper.ui.widgets import Button, Heading, Item, Row, Text, Widget
from minesweeper.words.advice import hint_text
from minesweeper.words.games import level_name
from minesweeper.words.quantities import duration

_SPEEDS = (1, 2, 4, 8, 0.25, 0.5)
_MARK_LINGERS_MS = 2000
_MOST_MARKS_LISTED = 200


def watch(app: App, game: Recording) -> None:
    app.scene.jobs.start("watch", Playback.load(game), lambda playback: app.push(ViewerScene(app, playback)))


class ViewerScene(BoardScene):
    steady_note = True

    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app, playback.game_at(0))
        self.playback, self.recording = playback, playback.recording
        self.review: Review | None = None
        self.ms, self.place, self.playing, self.speed = 0.0, 0, True, 1.0
        self._odds_on = self._why_on = False
        self._why: Advice | None = None
        self.jobs.start("review", review(self.recording), lambda found: setattr(self, "review", found))

    @property
    def seconds(self) -> int:
        return int(self.ms // 1000)

    def parts(self) -> tuple[Bar, Bar, Widget]:
        app = self.app
        speed = Button(f"{self.speed:g}×", self._next_speed, size=14)
        head = (Button("Back", app.pop, "back"), speed, Display(lambda: self.seconds))
        foot = (
            Button("Previous", lambda: self.step_by(-1), "step-back"),
            Button(
                *(("Pause", self._toggle, "pause") if self.playing else ("Play", self._toggle, "play")),
                "accent",
                18,
            ),
            Button("Next", lambda: self.step_by(1), "step-on"),
        )
        marks = self.review.marks if self.review else []
        buttons = [
            Button("Odds", lambda: self.command(Command.ODDS), "odds", "accent" * self._odds_on, 13),
            Button("Why", lambda: self.command(Command.HINT), "hint", "accent" * self._why_on, 13),
            Button("Review", lambda: app.push(ReviewPage(app, self)), "chart", size=13),
            Button("Play on", self._play_on, "dig", size=13),
        ]
        timeline = Timeline(self.recording.ms, lambda: self.ms, marks, self._scrub, self.step_by)
        return head, foot, Tray(Text(self._commentary(), 13.5, align="centre"), timeline, Row(buttons, gap=6))

    def _current_mark(self) -> Mark | None:
        marks = self.review.marks if self.review else []
        if self.playing:
            return next((mark for mark in reversed(marks) if 0 <= self.ms - mark.ms < _MARK_LINGERS_MS), None)
        return next((mark for mark in reversed(marks) if mark.step == self.place), None)

    def _commentary(self) -> str:
        if self._why:
            return hint_text(self._why)
        if mark := self._current_mark():
            return "Next: " * (not self.playing) + describe(mark)
        game, name = self.view.game, text.showable(self.recording.player)
        who = (
            name
            if name == self.recording.player and name
            else level_name(game.width, game.height, game.mine_count)
        )
        if game.over:
            return f"{who} · {game.status} in {duration(self.recording.ms)}"
        return f"{who} · move {self.place} of {len(self.playback.times)}"

    def marks(self) -> Marks:
        mark = self._current_mark()
        return (
            [("cursor", mark.cell)]
            if mark and not self._why
            else marks_for(self._why.pointers if self._why else None, self.view.game)
        )

    def gesture(self, gesture: Gesture, cell: Cell | None) -> None:
        """The board is only looked at here."""

    def board_key(self, key: Key, command: Command | None) -> bool:
        if key.name in ("left", "right"):
            self.step_by(1 if key.name == "right" else -1)
        elif key.name in ("space", "return") and not key.repeat:
            self._toggle()
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            return super().board_key(key, command)
        else:
            return False
        self.app.rearrange()
        return True

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.app.pop()
        elif command in (Command.ODDS, Command.HINT):
            self._odds_on ^= command is Command.ODDS
            self._why_on ^= command is Command.HINT
            self.playing &= not self._why_on
            self._analyse()

    def step_by(self, steps: int) -> None:
        place = min(max(self.place + steps, 0), len(self.playback.times))
        self.playing = False
        self.go_to(place, self.playback.times[place - 1] if place else 0)
        if cell := self.playback.cell_of_step(max(place - 1, 0)):
            self.view.camera.show(cell)

    def go_to(self, place: int, ms: float) -> None:
        self.ms = ms
        if place != self.place:
            self.place = place
            self.view.show(self.playback.game_at(place))
            self._analyse()
        self.app.rearrange()

    def _scrub(self, ms: float) -> None:
        self.playing = False
        self.go_to(self.playback.step_at(ms), ms)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.ms >= self.recording.ms and self.place == len(self.playback.times):
            self.go_to(0, 0)

    def _next_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def _play_on(self) -> None:
        self.playing, game = False, self.playback.continued_from(self.place)
        start_game(self.app, lambda: self.app.table.start(game), always_ask=True)

    def _analyse(self) -> None:
        self.jobs.cancel("odds", "why")
        self.view.tint({})
        self._why = None
        if self.view.game.status is not Status.PLAYING or not (self._odds_on or self._why_on):
            return
        position, near = Position.of(self.view.game), self.playback.cell_of_step(self.place) or (0, 0)
        if self._odds_on:
            self.jobs.start(
                "odds",
                find_odds(position),
                lambda odds: self.view.tint(odds.chance),
                lambda _: self.app.tell(TOO_TANGLED),
            )
        if self._why_on:
            self.jobs.start("why", find_hint(position, near), self._show_why)

    def _show_why(self, steps: list[Advice]) -> None:
        self._why = steps[-1]  # with the mines that it rests on marked, it can stand alone
        self.show_marks()

    def step(self, seconds: float) -> bool:
        changed = super().step(seconds)
        if not self.playing or self.app.scene is not self:
            return changed
        mark, self.ms = self._current_mark(), min(self.ms + seconds * 1000 * self.speed, self.recording.ms)
        due = self.playback.places[self.place : self.playback.step_at(self.ms)]
        for place in due:
            _, verb, cell = self.recording.moves[place]
            self.follow(perform(self.view.game, verb, cell), Gesture.CLICK)
            if cell and not self.input.engaged:
                self.view.camera.show(cell)
        self.place += len(due)
        self.playing = self.ms < self.recording.ms
        if due:
            self._analyse()
        if due or not self.playing or mark != self._current_mark():
            self.app.rearrange()
        return True

    @property
    def overlaid(self) -> bool:
        return True  # by the pointer

    def draw_board(self, paint: Paint) -> None:
        super().draw_board(paint)
        camera, pointer = self.view.camera, self.playback.pointer_at(self.ms)
        if pointer and camera.window.collidepoint(at := camera.to_screen(pointer)):
            paint.surface.blit(
                sprites.mark("pointer", paint.px(24)), (at[0] - paint.px(2), at[1] - paint.px(2))
            )


class ReviewPage(Page):
    title = "Review"

    def __init__(self, app: App, viewer: ViewerScene) -> None:
        super().__init__(app)
        self._viewer, self._statistics = viewer, Statistics(viewer.recording)
        self._board = viewer.recording.board()
        self.jobs = viewer.jobs  # the review may still be under way

    def content(self) -> list[Widget]:
        app, found, board = self.app, self._viewer.review, self._board
        marks = found.marks[:_MOST_MARKS_LISTED] if found else []
        widgets: list[Widget] = [Heading("Guesses, wrong flags and pauses"), *map(self._item, marks)]
        if not marks:
            widgets.append(Text("None: a clean game." if found else "Working…", 14, "muted"))
        if found and not found.complete:
            widgets.append(
                Text("The solver gave up part of the way, so later guesses are not marked.", 13.5, "muted")
            )
        widgets += [
            *self._statistics.widgets(),
            Item("Save as EVF", lambda: give_evf(app, self._viewer.recording), "open"),
        ]
        if board:
            widgets.append(Item("Share this board", lambda: app.push(SharePage(app, board)), "share"))
        return widgets

    def _item(self, mark: Mark) -> Item:
        def jump() -> None:
            self._viewer.playing = False
            self._viewer.go_to(mark.step, mark.ms)
            self._viewer.show_marks()
            self.app.pop()

        return Item(describe(mark), jump, LOOKS[mark.kind][0], f"{mark.ms // 1000} s")
