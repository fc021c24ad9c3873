"""Screen is the base class of every screen, and Shell is what a screen may ask of the application."""

from collections.abc import Hashable
from typing import ParamSpec, Protocol

from pygame import Rect

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.events import Event, Point
from minesweeper.host.description import Description
from minesweeper.host.protocol import Device, ElementOrSquare
from minesweeper.play.board import BoardInPlay
from minesweeper.play.classic.current import CurrentGame
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.profile import Profile
from minesweeper.profile.settings import Settings
from minesweeper.replay.recording import Recording
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.group import WidgetGroup
from minesweeper.ui.kit.route import Route
from minesweeper.ui.kit.widgets import Control, Role
from minesweeper.words.languages import Language

ACTIVATION = "activation"  # a screen reader's press, where it stands among the names of keys

P = ParamSpec("P")


class Shell(Protocol):
    """The shell is all that a screen can reach: the player's data, navigation, toasts and sound."""

    profile: Profile
    current: CurrentGame
    jobs: JobQueue
    device: Device
    by_touch: bool  # whether the last press was a finger's
    by_keyboard: bool  # or by a gamepad, which works as keys do
    by_gamepad: bool
    input_time: float  # on the host's clock: every event up to then has been handed over

    @property
    def animated(self) -> bool: ...

    @property
    def language(self) -> Language: ...

    def choose_language(self, setting: str) -> None: ...

    def go(self, route: Route[P], *arguments: P.args, **named: P.kwargs) -> None: ...

    def ask(self, dialog: "Screen") -> None: ...

    def run_in_background(self, task: Task[object]) -> None:
        """Long work that goes on whatever screens come and go."""

    def watch(self, source: Recording | GameText, paused_at: int | None = None) -> None:
        """Open the viewer once the replay is ready, whichever screen is showing. It may stand at a step."""

    def back(self) -> None: ...

    def dismiss(self, screen: "Screen") -> None:
        """Close it, and all that lies over it."""

    def is_on_top(self, screen: "Screen") -> bool: ...

    def back_to_game(self) -> None: ...

    def refresh(self) -> None:
        """Show what other windows or an import have done."""

    def explain_trouble(self) -> None:
        """Say why the latest play is not saved."""

    def quit(self) -> None:
        """With no further question."""

    def tell_of_saved_file(self, words: str) -> None: ...

    def rearrange(self) -> None:
        """Have `arrange` called again. That follows anyway after a button, a job or a change of size."""

    def toast(self, message: str) -> None:
        """Show a toast, and announce it."""

    def withdraw_toast(self, message: str) -> None: ...

    def message_height(self, paint: Paint) -> int:
        """Of the toast and its margins, or 0 without one."""

    def announce(self, message: str) -> None:
        """For a screen reader alone."""

    def play_sound(self, name: str) -> None: ...


class Screen:
    """A screen is one layer of the shell's stack. Only the top one gets input."""

    board: BoardInPlay | None = None  # the shell pauses, ticks and closes it
    see_through = False  # whether the screen below stays in view, and its clock keeps running
    stays = False  # whether the player has no way back from it
    board_to_fit: tuple[int, int] | None = None  # a window grows to show so many squares while it is open
    wants_export = False  # whether a file that is picked from it was meant to be exported data

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.profile = shell.profile
        self.current = shell.current
        self.device = shell.device
        self.group = WidgetGroup(self._after_press)
        self._jobs: list[Job] = []
        self._presses = 0
        self._last_pressed = ""

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def new_job(self, quiet: bool = False) -> Job:
        """The job is cancelled when the screen closes."""
        job = Job(self.shell.jobs, quiet)
        self._jobs.append(job)
        return job

    def arrange(self, paint: Paint) -> None:
        """Build and place the widgets, for the present state and size."""
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def visuals(self, paint: Paint) -> list[Visual]:
        """What is on the screen now: see draw/visuals.py."""
        raise NotImplementedError

    def scene(self) -> Hashable:
        """Changes whenever a press at the same spot could come to mean something else."""
        return self._presses

    def music(self) -> tuple[str, bool]:
        """The track that goes with it, if any, and whether that is to be heard now."""
        return "", False

    def has_square_at(self, at: Point) -> bool:
        """Whether a press there could make a move."""
        return False

    def step(self, seconds: float) -> None:
        """Move animation on by one fixed step."""
        self.group.step(seconds)

    def release(self) -> None:
        """Forget presses in progress: their ends will not arrive here."""
        self.group.release()

    def spend_key(self, name: str) -> None:
        """That key has brought up this scene, so it must make no move in it. A pointer's name is empty."""

    def take_text(self, typed: str) -> None:
        """What the player has typed, if it asked the device for that. `arrange` follows."""

    def file_saved(self, words: str) -> None:
        """A file that the player asked for has been written, as the words say."""
        self.shell.toast(words)

    def new_day(self) -> None:
        """The date has changed. `arrange` follows."""

    def replaces(self, other: "Screen") -> bool:
        """Whether it takes the place of the screen on top, rather than going over it."""
        return False

    def keeps_clear(self) -> Rect:
        """What a toast should not cover, if it can help it."""
        return Rect(0, 0, 0, 0)

    def message_spot(self, paint: Paint, card: Rect) -> Rect:
        """Where a toast covers no control."""
        controls = [control.rect for control in self.group.controls.values()]
        clear = self.keeps_clear()
        margin = paint.px(6)
        edges = [paint.surface.get_rect().move(0, way * paint.size[1]) for way in (1, -1)]
        beside = [*edges, clear, *controls]
        tops = {top for rect in beside for top in (rect.bottom + margin, rect.top - margin - card.h)}
        spots = [
            card.move_to(midtop=(paint.size[0] // 2, top)).clamp(paint.surface.get_rect())
            for top in sorted(tops)
        ]
        return min(spots, key=lambda spot: (len(spot.collidelistall(controls)), spot.clip(clear).h))

    def close(self) -> None:
        """It has left the stack, so its jobs are no longer wanted."""
        for job in self._jobs:
            job.cancel()

    def description(self) -> Description:
        """What is on the screen, for those who do not see it. The title comes first."""
        widgets = sorted(self.group.widgets, key=lambda each: each.id != "title")
        focused = self.group.focused
        heading = ""
        for widget in widgets:
            if widget.role is Role.HEADING:
                heading = widget.name
            elif widget.role is Role.OPTION:
                widget.group = widget.group or heading
        elements = [element for widget in widgets for element in widget.elements(widget is focused)]
        return Description(elements, is_dialog=self.see_through)

    def take_news(self) -> str:
        """What a screen reader should be told of the last change to the screen."""
        pressed = self.group.controls.get(self._last_pressed)
        self._last_pressed = ""
        return pressed.tells if pressed else ""

    def focus(self, target: ElementOrSquare) -> None:
        """Follow a screen reader to something in the description."""
        if isinstance(target, str) and target in self.group.controls:
            self.group.focus_on(self.group.controls[target])

    def activate(self, target: ElementOrSquare) -> None:
        """Press something in the description."""
        if isinstance(target, str):
            self.focus(target)
            self.group.press(target)

    def _after_press(self, control: Control) -> None:
        self._presses += 0 if control.repeats else 1
        self._last_pressed = control.id
        self.shell.rearrange()
