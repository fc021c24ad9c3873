"""The solver's voice during a game: hints, odds and the verdict on a loss."""

from functools import partial
from typing import TYPE_CHECKING

from minesweeper.engine.game import OPEN_SYMBOLS, Change, Status
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import Advice, Finding, find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.solver.position import Position
from minesweeper.solver.verdict import Verdict
from minesweeper.ui.page import Dialog
from minesweeper.words.advice import hint_text, verdict_headline, verdict_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.ui.board_scene import BoardScene

TOO_TANGLED = "This position is too tangled to count exactly, so there are no odds to show."


class Coach:
    """Lasts for one game."""

    def __init__(self, scene: "BoardScene") -> None:
        self._scene, self._app, self._sitting = scene, scene.app, scene.app.table.sitting
        self._game = self._sitting.game
        self._steps: list[Advice] = []
        self.place = 0
        self.odds_on = False
        self.verdict: Verdict | None = None
        scene.jobs.cancel("hint", "odds", "verdict")

    @property
    def hint(self) -> Advice | None:
        return self._steps[self.place] if self.place < len(self._steps) else None

    @property
    def steps(self) -> int:
        return len(self._steps)

    def next_hint(self, near: Cell) -> None:
        """Ask for a hint, or go on to its next step, or put it away."""
        if self.hint:
            self._show(self._steps, self.place + 1)
        elif self._game.status is Status.READY:
            self._show(
                [Advice(Finding.START_ON_STAR if self._sitting.start_square else Finding.START_ANYWHERE)]
            )
        else:
            task = find_hint(Position.of(self._game), near)
            self._with_consent("a hint", lambda: self._scene.jobs.start("hint", task, self._show))

    def toggle_odds(self) -> None:
        def turn_on() -> None:
            self.odds_on = True
            self._count_odds()

        if self.odds_on:
            self.odds_on = False
            self._scene.jobs.cancel("odds")
            self._scene.view.tint({})
        elif self._game.status is Status.READY:
            self._app.tell("Odds begin after the first dig, which is always safe.")
        else:
            self._with_consent("the odds", turn_on)

    def follow(self, change: Change) -> None:
        self._scene.jobs.cancel("hint")
        if self._game.over:
            self._steps = []
            if self.odds_on:
                self.toggle_odds()
            if self._game.status is Status.LOST:
                self._scene.jobs.start("verdict", self._sitting.verdict(), partial(self._deliver, change))
        elif self.odds_on and change.opened:
            self._count_odds()
        if hint := self.hint:
            # A hint stays while it is being acted on, and goes once the player does something else.
            if {*hint.pointers.safe, *hint.pointers.mines}.isdisjoint(change.opened + change.marked):
                self._show([])
            while self.hint and self._is_done(self.hint):
                self._show(self._steps, self.place + 1)

    def _is_done(self, hint: Advice) -> bool:
        symbol = self._game.symbol
        dug, flagged = (
            (symbol(*cell) in OPEN_SYMBOLS for cell in hint.pointers.safe),
            (symbol(*cell) == "F" for cell in hint.pointers.mines),
        )
        return bool(hint.pointers.safe or hint.pointers.mines) and all(dug) and all(flagged)

    def _with_consent(self, what: str, proceed: "Callable[[], object]") -> None:
        def agree() -> None:
            self._app.table.assist()
            proceed()

        if self._sitting.recording.assisted:
            proceed()
        else:
            cost = "extend your streak" if self._sitting.recording.day else "set a record"
            words = "This game will be marked as assisted" + (
                f", and will not {cost}." if self._app.table.category.timed else "."
            )
            self._app.push(Dialog(self._app, f"Show {what}?", words, {"Show": agree}, "Not now"))

    def _show(self, steps: list[Advice], place: int = 0) -> None:
        self._steps, self.place = steps, place
        self._scene.show_marks()
        if self.hint:
            self._app.say(hint_text(self.hint))

    def _count_odds(self) -> None:
        view = self._scene.view
        view.tint({})
        task = find_odds(Position.of(self._game))
        self._scene.jobs.start(
            "odds", task, lambda odds: view.tint(odds.chance), lambda _: self._app.tell(TOO_TANGLED)
        )

    def _deliver(self, fatal: Change, verdict: Verdict) -> None:
        self.verdict = verdict
        self._scene.show_marks(*fatal.exploded)
        self._app.say(f"You lost. {verdict_headline(verdict)}. {verdict_text(verdict)}")
