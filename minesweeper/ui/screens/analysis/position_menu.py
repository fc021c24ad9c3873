"""This menu lets the player play or copy a position, or change its size, mine total and edges."""

from collections.abc import Callable
from functools import partial

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.play.analysis.playing_on import game_at
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.classic import switching
from minesweeper.solver.odds.counting import ASSUMED_DENSITY, Odds
from minesweeper.solver.positions.position import Side
from minesweeper.solver.positions.position_text import as_link_part, as_position_text
from minesweeper.ui.kit.buttons import Button, Item, Switch, stepper
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.positions import ask_for_total, likely_total
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _
from minesweeper.words.positions import side_names


class PositionMenuScreen(Page):
    splits = True

    def __init__(self, shell: Shell, analysis: Analysis, reframe: Callable[[], object] | None) -> None:
        super().__init__(shell)
        self._analysis = analysis
        self._editor = analysis.editor
        self._reframe = reframe

    def title(self) -> str:
        return _("Position")

    def content(self) -> list[Widget]:
        position = self._editor.position
        copies = [copy_button(self.shell, "copy", _("Copy as text"), as_position_text(position))]
        if link := self.device.link_to(as_link_part(position)):
            copies.append(copy_button(self.shell, "copy-link", _("Copy link"), link))
        if position.doubts:  # a copy would carry no sign of them
            copies = []
        size = [
            self._side_length("width", _("Width"), position.width, lambda width: self._resize(width, 0)),
            self._side_length("height", _("Height"), position.height, lambda height: self._resize(0, height)),
        ]
        sides = [
            Switch(f"open-{side}", name, side in position.open_edges, partial(self._set_open, side))
            for side, name in side_names().items()
        ]
        return self.halves(
            [
                *self._play_button(),
                *([Row(copies)] if copies else []),
                Heading(_("Board")),
                *size,
                *self._total(),
                *([Item("frame", _("Frame the board"), self._reframe, "picture")] if self._reframe else []),
            ],
            list[Widget](sides),
        )

    def _play_button(self) -> list[Widget]:
        answer = self._analysis.answer
        if not (answer and answer.best):
            return []
        play = Button("play", _("Play it"), partial(self._play, answer.odds), "play", "accent")
        return [play, Remark(_("On mines that fit these numbers. It sets no record."), "centre")]

    def _play(self, odds: Odds) -> None:
        self.shell.run_in_background(self._deal(odds))

    def _deal(self, odds: Odds) -> Task[None]:
        """A game in progress is not lost: it waits in the menu."""
        try:
            recording = yield from game_at(odds, self.device.entropy())
        except Refusal as refusal:
            self.shell.toast(error_sentence(refusal))
            return
        switching.start_beside(self.current, recording)
        self.shell.back_to_game()

    def _side_length(self, id: str, name: str, length: int, set_to: Callable[[int], None]) -> Widget:
        keypad = partial(self.shell.go, routes.KEYPAD, name, length, MAX_SIDE, set_to, None)
        return stepper(id, name, str(length), lambda change: set_to(max(length + change, 1)), keypad)

    def _total(self) -> list[Widget]:
        position = self._editor.position
        total = position.total
        by_density = max(round(position.width * position.height * ASSUMED_DENSITY), 1)
        known = Switch(
            "has-total",
            _("The total of mines is known"),
            total is not None,
            lambda on: self._set_total((likely_total(self._analysis) or by_density) if on else None),
        )
        if total is None:
            return [known]
        keypad = partial(ask_for_total, self.shell, self._analysis)
        return [
            known,
            stepper("mines", _("Mines"), str(total), lambda by: self._set_total(max(total + by, 0)), keypad),
        ]

    def _resize(self, width: int, height: int) -> None:
        """0 leaves a side as long as it is."""
        position = self._editor.position
        self._editor.resize(width or position.width, height or position.height)

    def _set_total(self, total: int | None) -> None:
        position = self._editor.position
        self._editor.set_total(total and min(total, position.width * position.height))

    def _set_open(self, side: Side, is_open: bool) -> None:
        sides = self._editor.position.open_edges
        self._editor.set_open_edges(sides | {side} if is_open else sides - {side})
