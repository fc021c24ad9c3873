"""BoardScreen is the base of every screen that shows a board, and joins its view, input and HUD."""

import re
from collections.abc import Hashable, Mapping

from pygame import Rect

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, Command, command_for
from minesweeper.controls.schemes import Gesture
from minesweeper.engine.game import SILENT, Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.host.description import Description
from minesweeper.host.protocol import ElementOrSquare
from minesweeper.play.board import BoardInPlay
from minesweeper.play.classic.tips import Tip, learn, learn_from_move
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.ui.board import screen_reader
from minesweeper.ui.board.cards.floating import KeepVisible
from minesweeper.ui.board.hud.displays import ModeSwitch, three_digits
from minesweeper.ui.board.hud.placing import Hud, HudPlacer
from minesweeper.ui.board.input.board_input import BoardInput
from minesweeper.ui.board.input.routing import InputRouter
from minesweeper.ui.board.view.board_view import BoardView
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.confetti import Confetti
from minesweeper.ui.board.view.ground import ground_visuals
from minesweeper.ui.board.view.layout import Layout, LayoutNeeds, lay_out, needs_of
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.board.view.pause import pause_cover
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.sound import sound_for
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import ACTIVATION, Screen, Shell
from minesweeper.ui.kit.unsaved_sign import unsaved_sign
from minesweeper.ui.parts import routes
from minesweeper.words import speech
from minesweeper.words.advice import no_odds_text
from minesweeper.words.language import _, labels, read_aloud

MOST_MARKS_MINDED = 40
_BOARD_COMMANDS = (Command.DIG, Command.FLAG, Command.TAP, Command.AROUND)


class BoardScreen(Screen):
    """This shows a board between two bars, with a note under it. A subclass supplies `title` and `hud`.

    Any press on a paused board resumes it, and does nothing else.
    """

    board: BoardInPlay
    still_board = False  # whether a note floats over the board, rather than take room from it
    says_time = False

    def __init__(self, shell: Shell, board: BoardInPlay) -> None:
        super().__init__(shell)
        self.board = board
        self.view = BoardView(board.game)
        self.input = BoardInput(self.view, lambda: board.scheme, self.act, self.device.vibrate)
        self.cursor = self.input.cursor
        self.placer = HudPlacer(self.still_board)
        self.ripple_in = Change()  # an opening to animate, once the layout is settled
        self._router = InputRouter(self.input, self.group, self.uses_up_press)
        self._news = screen_reader.BoardNews()
        self._confetti: Confetti | None = None
        self._to_scroll_to: list[Cell] = []
        self._arranged_digits = 0
        self._lit_total: Cell | None = None
        self._placed_for = self._last_step_at = self.camera.rect
        self._ground: object = None
        self._ground_visuals: list[Visual] = []
        board.listeners.append(self.hear)

    # What a subclass supplies or adds to

    def title(self) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def hud(self) -> Hud:
        raise NotImplementedError

    def command(self, command: Command) -> None:
        if command is Command.MODE:
            self.board.switch_mode()
        elif command is Command.PAUSE:
            self.shell.back()

    def hear(self, event: PlayEvent) -> None:
        shell = self.shell
        match event:
            case Moved(change):
                self.show_move(change)
            case Happened.REPLACED:
                self.show_game(self.board.game)
            case Happened.NO_EFFECT:
                shell.announce(speech.nothing_changed())
            case Happened.MODE_SWITCHED:
                shell.play_sound("switch")
                shell.announce(_("Dig mode") if self.board.mode is Mode.DIG else _("Flag mode"))
                shell.rearrange()
            case Happened.DRAFTED:
                shell.play_sound("switch")
                shell.rearrange()
            case Happened.PAUSED:
                self.input.release()
                shell.rearrange()
            case Happened.RESUMED | Happened.ODDS:
                shell.rearrange()
            case Happened.NO_ODDS:
                shell.toast(no_odds_text())
            case Happened.PLAYED_ELSEWHERE:
                shell.toast(_("This game went on elsewhere. Here it is as it stands."))
            case Happened.ENDED_ELSEWHERE:
                shell.toast(_("This game was finished elsewhere."))

    def marks(self) -> list[SquareMark]:
        return []

    def odds(self) -> Mapping[Cell, float]:
        return {}

    def marquee_step(self) -> int | None:
        """The step that the marquee's bulbs are at, while they run."""
        return None

    def status(self) -> str:
        """What the displays show, in words."""
        time = labels(_("Time"), speech.seconds(self.timer_seconds())) if self.says_time else ""
        return read_aloud(speech.mines_left(self.view.game), time)

    def needs(self) -> LayoutNeeds:
        game = self.view.game
        needs = needs_of((game.width, game.height), self.settings, self.device.touch_first)
        if self.still_board:
            return needs
        return needs._replace(compact=False, panel=0, gauge=False, spreads=False)

    def adjust(self, layout: Layout, paint: Paint) -> Layout:
        return layout

    def main_square(self) -> Cell | None:
        """The one that was played last, or is to be played first."""
        return None

    def squares_that_matter(self) -> list[Cell]:
        """No card covers these: the marks, the safest squares, the cursor, and what lost a game."""
        odds = self.odds()
        least = min(odds.values(), default=1)
        safest = [cell for cell, chance in odds.items() if chance == least < 1]
        marked = [mark.cell for mark in self.marks()]
        return [*filter(None, [self.cursor.cell]), *self._shown_as("!X"), *marked, *safest]

    def shows_hint(self) -> bool:
        """Whether Hint would go on to a next step, or put one away. Enter then does the same."""
        return False

    def uses_up_press(self) -> bool:
        was_paused = self.board.paused
        if was_paused:
            self.board.resume()
        return was_paused

    def board_key(self, key: Key, command: Command | None) -> bool:
        """Returns whether the key was one for the board."""
        if (key.name in ARROWS or command in _BOARD_COMMANDS) and self.uses_up_press():
            return True
        if command is Command.AROUND:
            self.cursor.move((0, 0))
            cell = self.cursor.cell or (0, 0)
            self.shell.announce(screen_reader.neighbours_text(self.view, cell, self.odds()))
            return True
        if command is Command.TAP and self.cursor.is_at_hint and self.shows_hint():
            self.cursor.spent_key = key.name
            self.command(Command.HINT)
            self.shell.rearrange()
            return True
        if command in _BOARD_COMMANDS and self._refuses_spent(key.name):
            return True
        before = self.cursor.cell
        is_taken = self.input.key(key, command)
        if key.name in ARROWS and before and before == self.cursor.cell and not self.group.focused:
            self.shell.announce(speech.edge_text(key.name))
        return is_taken

    def pointer_moved(self, event: Mouse) -> None:
        """Over the board, or beside it."""

    # What it may call

    @property
    def camera(self) -> Camera:
        return self.view.camera

    def timer_seconds(self) -> int:
        return self.board.timer_seconds

    def mode_switch(self) -> ModeSwitch:
        return ModeSwitch(self.board.mode, self.board.switch_mode)

    def close_button(self) -> Button:
        return Button("close", _("Close"), self.shell.back, "close")

    def show_game(self, game: Game, start: Cell | None = None) -> None:
        self.view.show(game)
        self.input.release()
        self.cursor.follow_new_game(start)
        self.placer.bring_note_back()
        self._confetti = self._lit_total = None
        self.shell.rearrange()

    def show_move(self, change: Change, sound: str | None = None) -> None:
        if self.shell.animated:
            self.view.effects.add(change, self.view.game, self.camera)
        self.shell.play_sound(sound or sound_for(change, self.view.game))
        if self.placer.floating:
            self.shell.rearrange()
        if self.device.can_speak and self.board.scheme:  # a replay's moves come too fast to follow
            self.shell.announce(speech.move_text(change, self.view.game, self.camera.shown_at))

    def scroll_to(self, *cells: Cell) -> None:
        """Once the layout is settled. Where they cannot all be shown, the last one is."""
        self._to_scroll_to = list(cells)
        self.shell.rearrange()

    def scroll_to_marks(self) -> None:
        self.scroll_to(*(mark.cell for mark in self.marks()[:MOST_MARKS_MINDED]))

    def celebrate(self, bursts: int) -> None:
        self._confetti = Confetti(bursts) if self.shell.animated else None

    # Being a screen

    def arrange(self, paint: Paint) -> None:
        self._arranged_digits = self._digits()
        needs = self.needs()._replace(digits=self._arranged_digits)
        note_room = 0 if self.still_board else self.placer.room_for(self.hud(), paint, needs)
        self.layout = self.adjust(lay_out(paint.size, paint.density, needs, note_room), paint)
        self.view.dims_finished = self.settings.dim_finished
        self.view.adopt(self.layout, paint.density)
        self.input.fingers.tune(paint.density, self.settings.long_press_ms / 1000)
        while self._to_scroll_to:
            self.camera.show(self._to_scroll_to.pop(0))
        if self.ripple_in:
            self.view.effects.add(self.ripple_in, self.view.game, self.camera)
            self.ripple_in = Change()
        self._placed_for = self.camera.rect
        widgets = self.placer.place(paint, self.hud(), self.layout, needs, self._keep_visible())
        widgets += unsaved_sign(self.shell, paint, self.layout.gaps_in_head[0])
        # A second Enter must neither dig nor press whatever has come in a button's place.
        self.group.show(paint.density, widgets, hands_focus_on=not self.board.scheme)
        if self.group.focus_waits:
            self.cursor.cell = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._key(event)
        elif isinstance(event, Wheel):
            self.input.wheel(event)
        elif isinstance(event, Finger):
            if event.phase is Phase.DOWN:
                self.cursor.note_aim()
            zoom = self.camera.viewpoint.tile
            self._router.finger(event)
            if zoom != self.camera.viewpoint.tile and self.input.touch.active:
                learn(self.profile, Tip.PINCH)
        else:
            self.pointer_moved(event)
            self._router.mouse(event)

    def scene(self) -> Hashable:
        return super().scene(), self.board.game, self.board.game.over, self.board.paused

    def spend_key(self, name: str) -> None:
        self.cursor.spent_key = name

    def has_square_at(self, at: Point) -> bool:
        return not self.board.paused and not self.group.control_at(at) and bool(self.camera.cell_at(at))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self.input.fingers.step(seconds, self.shell.input_time)
        self.view.effects.step(seconds)
        self._follow_camera()
        if self._confetti and not self._confetti.step(seconds):
            self._confetti = None

    def release(self) -> None:
        super().release()
        self.input.release()
        self.input.lose_pointer()

    def keeps_clear(self) -> Rect:
        return self.view.rect

    def visuals(self, paint: Paint) -> list[Visual]:
        if self._digits() != self._arranged_digits:
            self.arrange(paint)
        ground = (self.layout, self.view.rect, self.marquee_step())
        if ground != self._ground:
            self._ground = ground
            self._ground_visuals = ground_visuals(paint, *ground)
        return [
            *self._ground_visuals,
            *self.board_visuals(paint),
            *(self._confetti.visuals(paint, self.camera.window) if self._confetti else ()),
            *self.group.visuals(paint),
            *self.input.fingers.visuals(paint),
        ]

    def board_visuals(self, paint: Paint) -> list[Visual]:
        if self.board.paused:
            cover = pause_cover(paint, self.camera.window, self.shell.by_touch, self.shell.by_gamepad)
            return [self.view.frame(), cover]
        marks = self.marks()
        if self.cursor.cell and not self.group.focused:
            marks = [*marks, SquareMark("cursor", self.cursor.cell)]
        if self._lit_total:
            marks = [*marks, SquareMark("number", self._lit_total)]
        return self.view.visuals(paint, marks, self.input.pressed(), self.odds())

    def act(self, action: Action) -> None:
        """A press on a total lights its squares until the next press, and is no move."""
        total = self.view.game.totals.get(action.cell) if action.cell else None
        self._lit_total = action.cell if total and action.cell != self._lit_total else None
        if action.cell and self.view.game.symbol(*action.cell) == SILENT:
            self.shell.toast(_("This square is safe, but keeps its number secret."))
        elif not total:
            learn_from_move(self.profile, action, self.board.act(action))
        elif self._lit_total:
            self.shell.play_sound("switch")
            self.shell.announce(speech.marks_text({"area": list(total.clue.squares)}))

    def _digits(self) -> int:
        return max(len(three_digits(self.view.game.mines_left)), len(three_digits(self.timer_seconds())))

    def _keep_visible(self) -> KeepVisible:
        camera = self.camera

        def in_view(cells: list[Cell]) -> list[Rect]:
            return [rect for rect in (camera.rect_of(cell).clip(camera.window) for cell in cells) if rect]

        if not self.still_board or self.board.paused:
            return KeepVisible((), (), self.view.rect)
        last = None if self.view.game.over else self.main_square()
        wanted = [*filter(None, [last]), *self._shown_as("*")]
        return KeepVisible(in_view(self.squares_that_matter()), in_view(wanted), self.view.rect)

    def _shown_as(self, symbols: str) -> list[Cell]:
        """Only a lost game has these."""
        game = self.view.game
        if game.status is not Status.LOST:
            return []
        places = (match.start() for match in re.finditer(f"[{symbols}]", str(game)))
        return [divmod(place, game.width + 1)[::-1] for place in places]

    def _follow_camera(self) -> None:
        """A floating card finds a new place once the board has come to rest under it."""
        rect = self.camera.rect
        is_at_rest = rect == self._last_step_at and not self.input.engaged
        self._last_step_at = rect
        if self.placer.floating and is_at_rest and rect != self._placed_for:
            self.shell.rearrange()

    def _refuses_spent(self, name: str) -> bool:
        is_spent = name == self.cursor.spent_key and not self.board.game.over
        if is_spent:
            self.shell.toast(_("Move the cursor first."))
        return is_spent

    def _key(self, key: Key) -> None:
        if key.name != self.cursor.spent_key:
            self.cursor.spent_key = ""
            self.shell.withdraw_toast(_("Move the cursor first."))
        if self._router.key_for_widgets(key, bool(self.board.scheme)):
            return
        command = command_for(key, self.settings.dig_key, self.settings.flag_key)
        if command is Command.STATUS:
            self.shell.announce(self.status())
        elif command is Command.HELP:
            self.shell.go(routes.HELP)
        elif self.board_key(key, command):
            self.group.drop_focus()
            if self.placer.floating:  # it must stay clear of the cursor
                self.shell.rearrange()
        elif command:
            self.command(command)
            self.shell.rearrange()

    # For a screen reader

    def description(self) -> Description:
        view = self.view
        heading = screen_reader.heading(self.title())
        widgets = super().description().elements
        if self.board.paused:
            return Description([heading, screen_reader.pause_cover(view.camera), *widgets])
        marks = self.marks()
        extras = screen_reader.marks_elements(view.camera, marks) + screen_reader.scroll_buttons(view)
        grid = screen_reader.grid_of(view, marks, self.odds(), self.cursor.cell, bool(self.board.scheme))
        return Description([heading, *widgets, *extras], grid)

    def take_news(self) -> str:
        pause = self._news.of_pause(self.board.paused, self.status)
        return read_aloud(pause, super().take_news(), self._news.of_marks(self.camera, self.marks()))

    def focus(self, target: ElementOrSquare) -> None:
        if isinstance(target, str):
            super().focus(target)
        elif cell := screen_reader.cell_at(self.camera, target):
            self.group.drop_focus()
            if cell != self.cursor.cell:
                self.cursor.note_aim()
            self.cursor.put(cell)

    def activate(self, target: ElementOrSquare) -> None:
        if target == screen_reader.PAUSE_COVER:
            self.board.resume()
        elif isinstance(target, str):
            self.shell.announce(screen_reader.scroll(self.camera, target))
            super().activate(target)
        elif not self.uses_up_press() and screen_reader.cell_at(self.camera, target):
            self.focus(target)
            if not self._refuses_spent(ACTIVATION):
                self.input.make(Gesture.TAP, self.cursor.cell)
