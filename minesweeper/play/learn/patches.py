"""A patch is a small board to be cleared against par, in the fewest clicks or by the shortest path."""

from functools import partial
from itertools import pairwise
from math import ceil, dist
from random import Random
from typing import NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import Action, Verb, perform
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import measure
from minesweeper.play.events import Happened, Moved
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.profile.games.game_format import actions_in, actions_text
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill, Tally
from minesweeper.profile.store.fields import Json, whole
from minesweeper.replay.figures import CountedGame
from minesweeper.solver.generating.generator import find_no_guess
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position

_LEVEL = Level(7, 7, 8)
_WORK = range(7, 15)  # 3BV left after the opening
_LEAST_SAVING = 2  # clicks, or a board would not show what chords are for
_PATH_LEEWAY = 1.15
_SHOWN_MOVE_SECONDS = 0.6


class Patch(NamedTuple):
    """A patch is a small board that is to be cleared in a drill, with a good way to clear it."""

    game: Game  # with its opening dug
    first: Cell
    solution: list[Action]  # each move of it is proved when it is made


def deal_patch(skill: Skill, rng: Random) -> Task[Patch]:
    while True:
        first = (rng.randrange(_LEVEL.width), rng.randrange(_LEVEL.height))
        mines = yield from find_no_guess(_LEVEL, first, rng.randrange(2**32))
        game = Game.from_mines(_LEVEL.width, _LEVEL.height, mines)
        game.dig(*first)
        work = measure(game).bbbv - 1
        if work in _WORK:
            solution = yield from _solve(game.copy(), first, chords=skill is Skill.CLICKS)
            if skill is Skill.PATH or len(solution) <= work - _LEAST_SAVING:
                return Patch(game, first, solution)


def _solve(game: Game, last: Cell, chords: bool) -> Task[list[Action]]:
    """Greedily, from what a player can know: the chord that opens most for its clicks, or the nearest dig."""
    solution = []
    while not game.over:
        odds = yield from find_odds(Position.of(game))
        safe = set(odds.certain(0))
        moves = (_best_chord(game, safe, set(odds.certain(1))) if chords else []) or [
            Action(Verb.DIG, min(sorted(safe), key=partial(dist, last)))
        ]
        for verb, cell in moves:
            perform(game, verb, cell)
            last = cell or last
        solution += moves
    return solution


def _best_chord(game: Game, safe: set[Cell], mines: set[Cell]) -> list[Action]:
    """With the flags that it needs. Empty if each costs more than digging."""
    options: list[tuple[int, list[Action]]] = []
    for cell in sorted({near for square in safe for near in game.grid.block(square)}):
        covered = {near for near in game.grid.block(cell) if game.symbol(*near) == "#"}
        if game.symbol(*cell).isdigit() and covered <= safe | mines:
            moves = [*(Action(Verb.FLAG, mine) for mine in sorted(covered & mines)), Action(Verb.CHORD, cell)]
            options.append((len(covered & safe) - len(moves), moves))
    saving, moves = max(options, key=lambda option: option[0], default=(-1, []))
    return moves if saving >= 0 else []


def path_length(actions: list[Action]) -> int:
    """In squares, from move to move."""
    return round(sum(dist(a, b) for a, b in pairwise(cell for _, cell in actions if cell)))


class PatchDrill(SnapshotBoard):
    """This drill counts only the first try at each board, and none after its solution has been shown."""

    _is_dealt = True

    def __init__(self, profile: Profile, environment: Environment, skill: Skill) -> None:
        super().__init__(profile, environment)
        self.skill = skill
        self.streak = 0
        self._rng = Random(environment.entropy())
        self._id = f"{environment.entropy():x}"
        self._take_up(f"drill-{skill}")

    @property
    def in_progress(self) -> bool:
        return bool(self._actions) and not self.game.over and not self.is_showing

    @property
    def par(self) -> int:
        solution = self._patch.solution
        return len(solution) if self.skill is Skill.CLICKS else ceil(path_length(solution) * _PATH_LEEWAY)

    @property
    def score(self) -> int:
        if self.skill is Skill.CLICKS:
            return self._counted.left + self._counted.right + self._counted.chord
        return path_length(self._actions)

    @property
    def last_square(self) -> Cell | None:
        return self._actions[-1].cell if self._actions else None

    @saved
    def go_on(self) -> None:
        self._set_up()
        self._tell(Happened.REPLACED)

    @saved
    def try_again(self) -> None:
        self._clear()
        self._tell(Happened.REPLACED)

    @saved
    def show(self) -> None:
        """Plays the solution from the start, a move at a time."""
        self._count(right=False)
        self.try_again()
        self.is_showing = True
        self._next_shown = self.environment.monotonic() + _SHOWN_MOVE_SECONDS

    def tick(self) -> None:
        if self.is_showing and not self.game.over and self.environment.monotonic() >= self._next_shown:
            self._next_shown = self.environment.monotonic() + _SHOWN_MOVE_SECONDS
            self._make(self._patch.solution[len(self._actions)])
        super().tick()

    def _set_up(self) -> None:
        self._patch = finish(deal_patch(self.skill, self._rng))  # a tiny board
        self._is_counted = False
        self._clear()

    def _clear(self) -> None:
        self.game = self._patch.game.copy()
        self._counted = CountedGame(self.game)
        self._actions: list[Action] = []
        self.is_showing = False
        self.paused = False
        self._run_or_stop()
        self.stopwatch.set(0)

    def _state(self) -> Json:
        return {
            "mines": [list(mine) for mine in sorted(self.game.mines)],
            "first": list(self._patch.first),
            "moves": "" if self.is_showing else actions_text(self._actions),
            "counted": self._is_counted,
            "streak": self.streak,
        }

    def _restore(self, state: Json) -> None:
        game = Game.from_mines(_LEVEL.width, _LEVEL.height, state["mines"])
        x, y = state["first"]
        game.dig(x, y)
        solution = finish(_solve(game.copy(), (x, y), chords=self.skill is Skill.CLICKS))
        self._patch = Patch(game, (x, y), solution)
        self._is_counted = state["counted"] is True
        self.streak = whole(state["streak"])
        self._clear()
        self._actions = actions_in(state["moves"])
        for action in self._actions:
            self._counted.perform(action)

    def _play(self, action: Action) -> Change:
        return Change() if self.game.over or self.is_showing or not action.cell else self._make(action)

    def _make(self, action: Action) -> Change:
        self._actions.append(action)
        change = self._counted.perform(action)
        self._run_or_stop()
        if self.game.over:
            self._count(right=self.game.status is Status.WON and self.score <= self.par)
        self._tell(Moved(change) if change else Happened.NO_EFFECT)
        return change

    def _count(self, right: bool) -> None:
        if not self._is_counted:
            self._is_counted = True
            self.streak = self.streak + 1 if right else 0
            tally = Tally(1, 1, self.ms) if right else Tally(1)
            self.profile.drills.add(self._id, self.environment.today(), self.skill, tally)
