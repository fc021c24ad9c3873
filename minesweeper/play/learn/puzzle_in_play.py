"""A puzzle in play allows only digs that are provably safe, and awards up to three stars."""

from typing import NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb, perform
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.game import Change, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Moved
from minesweeper.play.learn.lessons import small_diagram
from minesweeper.play.learn.puzzle_course import CHAPTERS, ENDLESS, Puzzle
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.profile.games.game_format import actions_in, actions_text
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import Json, whole
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.example import mines_beside_numbers_with
from minesweeper.solver.proofs.hints import explain, find_hint
from minesweeper.solver.proofs.showing import in_sizes

_SLIP = "slip"
_HINT = "hint"


class Unproved(NamedTuple):
    """This is a dig that was refused as not provably safe. It tells nothing that the numbers do not."""

    cell: Cell
    example: list[Cell]  # mines that fit the numbers, with one on that square. Empty if it is certainly one


class PuzzleInPlay(SnapshotBoard):
    """No mine can go off in a puzzle. The player's flags are neither checked nor trusted."""

    proof: ProofSteps  # of a hint, or of the proof that a refused square is a mine
    unproved: Unproved | None

    def __init__(self, puzzle: Puzzle, profile: Profile, environment: Environment) -> None:
        super().__init__(profile, environment)
        self.begin(puzzle)

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """For finishing, for no slip, and for no hint."""
        return self.game.over, _SLIP not in self._lapses, _HINT not in self._lapses

    def begin(self, puzzle: Puzzle) -> None:
        """Where it was left, if it was. An endless puzzle that was left comes before any other."""
        self.puzzle = puzzle
        self._is_dealt = not puzzle.number
        self._take_up(f"puzzle-{ENDLESS if puzzle.is_endless else puzzle.id}")

    @saved
    def start_again(self) -> None:
        """A slip or a hint is forgotten only once the puzzle is finished."""
        if self.game.over:
            self._lapses = frozenset()
        self._set_up()
        self._tell(Happened.REPLACED)

    @saved
    def next_hint(self) -> None:
        """Ask for one, or go on to its next step, or put it away."""
        if self.unproved or (self.proof.step and self.proof.at_end):
            self._forget_advice()
        elif self.proof.step:
            self.proof.move(1)
        elif not self.game.over:
            self._lapses |= {_HINT}
            steps = finish(find_hint(Position.of(self.game), self._last))  # The board is tiny.
            self.proof = ProofSteps(in_sizes(self.game, steps))
        self._tell(Happened.ADVICE)

    def switch_pencil(self) -> None:
        self._forget_advice()
        super().switch_pencil()

    def _set_up(self) -> None:
        self.game = game_from_diagram(self.puzzle.diagram)
        self._moves: list[Action] = []
        self._last = (self.game.width // 2, self.game.height // 2)
        self._forget_advice()

    def _state(self) -> Json | None:
        if self.game.over:
            return None
        puzzle = self.puzzle
        board = (
            {} if puzzle.number else {"picture": puzzle.diagram, "chapter": CHAPTERS.index(puzzle.chapter)}
        )
        return {
            **board,
            **({"of_the_day": True} if puzzle.is_of_the_day else {}),
            "moves": actions_text(self._moves),
        }

    def _restore(self, state: Json) -> None:
        puzzle = self.puzzle
        if puzzle.is_endless:
            puzzle = Puzzle(
                small_diagram(state["picture"]), CHAPTERS[whole(state["chapter"])], is_endless=True
            )
        if state.get("of_the_day"):
            puzzle = puzzle._replace(is_of_the_day=True)
        game = game_from_diagram(puzzle.diagram)
        moves = actions_in(state["moves"])
        for move in moves:
            perform(game, *move)
        if game.status is not Status.PLAYING:
            raise ValueError("a puzzle is kept only while it is being played")
        self.puzzle = puzzle
        self._set_up()
        self.game = game
        self._moves = moves

    def _forget_advice(self) -> None:
        self.proof = ProofSteps()
        self.unproved = None

    def _play(self, action: Action) -> Change:
        verb, cell = action
        if not (cell and perform(self.game.copy(), verb, cell)):
            self._tell(Happened.NO_EFFECT)
            return Change()
        if verb.digs and self._refuses(verb, cell):
            self._lapses |= {_SLIP}
            self._tell(Happened.CORRECTED)
            return Change()
        if verb.digs or self.unproved:
            self._forget_advice()
        self._last = cell
        self._moves.append(action)
        change = perform(self.game, verb, cell)
        if self.game.over:
            self.profile.finish_puzzle(self.puzzle.id, sum(self.stars))
        self._tell(Moved(change))
        return change

    def _refuses(self, verb: Verb, cell: Cell) -> bool:
        game = self.game
        position = Position.of(game)
        odds = finish(find_odds(position))
        around = [cell] if verb is Verb.DIG else game.grid.block(cell)
        riskiest = max((near for near in around if game.symbol(*near) in "#?"), key=odds.chance.__getitem__)
        if not odds.chance[riskiest]:
            return False
        is_mine = odds.chance[riskiest] == 1
        self.unproved = Unproved(
            riskiest, [] if is_mine else finish(mines_beside_numbers_with(position, riskiest))
        )
        self.proof = ProofSteps(finish(explain(position, odds, riskiest)) if is_mine else (), has_lead=True)
        return True
