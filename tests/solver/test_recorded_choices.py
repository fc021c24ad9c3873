"""Where several answers are sound, the solver gives those that its measured figures rest on.

Other tests prove the answers true. A change that is meant to alter one must measure docs/performance.md
again, and then write the record anew: `python -m tests.solver.test_recorded_choices`.
"""

from itertools import islice
from pathlib import Path

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.codes import FixedBoard, write_code
from minesweeper.engine.level import parse_level
from minesweeper.solver import Position, no_guess_mines
from minesweeper.solver.generating.fair import FairGame
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.proofs.simplest import simplest_proof

RECORD = Path(__file__).with_name("recorded_choices.txt")


def squares(cells):
    return " ".join(f"{x},{y}" for x, y in cells)


def code_of(game, first=(0, 0)):
    return write_code(FixedBoard(game.width, game.height, game.mines, first))


def lucky_game(level, seed):
    """The odds at each turn of a game that digs all that is safe, or else the least risky safe square."""
    game = Game(parse_level(level), seed)
    game.dig(0, 0)
    while not game.over:
        odds = finish(find_odds(Position.of(game)))
        yield game, odds
        for cell in odds.certain(0) or [min(sorted(odds.chance.keys() - game.mines), key=odds.chance.get)]:
            game.dig(*cell)


def guesses(level, seed):
    stuck = (odds for _, odds in lucky_game(level, seed) if not odds.certain(0))
    for odds in islice(stuck, 6):
        best = finish(find_best_move(odds))
        wins = "" if best.win_chance is None else f" wins {best.win_chance:.3f}"
        yield f"{squares([best.square])} {best.merit.name}{wins}"


def outline(steps):
    """Each step's rule, with the numbers that it reads."""
    said = ((step.line.step if step.line else step.deduction, step) for step in steps)
    return " > ".join(
        f"{told.rule if told else step.kind.name} {squares(step.pointers.numbers)}" for told, step in said
    )


def hints(level, seed):
    """Where no single number shows a safe square, first with no flags and then with every known mine's."""
    for game, odds in lucky_game(level, seed):
        if odds.certain(0) and not odds.frontier.safe:
            position = Position.of(game)
            middle = (game.width // 2, game.height // 2)
            yield outline(finish(find_hint(position, middle))[-6:])
            yield outline(finish(find_hint(position.with_squares(odds.certain(1), "F"), middle)))
            yield finish(simplest_proof(odds, (), odds.certain(0)[-1]))[-1].rule


def boards(level, seed):
    size, logic = level.split(":")
    level = parse_level(size)
    yield code_of(
        Game.from_mines(level.width, level.height, no_guess_mines(level, (2, 1), seed, logic)), (2, 1)
    )


def fair_layouts(level, seed):
    game = FairGame(parse_level(level), seed)
    game.dig(0, 0)
    while not game.over:
        odds = finish(find_odds(Position.of(game)))
        for cell in odds.certain(0) or [
            max(sorted(odds.chance.keys() - odds.certain(1)), key=odds.chance.get)
        ]:
            game.dig(*cell)
    yield f"{game.forgiven} forgiven, {code_of(game)}"


CASES = {
    f"{choices.__name__} {level} {seed}": (choices, level, seed)
    for choices, level, seeds in (
        (guesses, "expert", 12),
        (guesses, "12x10x32", 16),
        (guesses, "7x6x12", 16),
        (hints, "expert", 3),
        (hints, "9x8x18", 24),
        (hints, "6x6x10", 24),
        (boards, "9x9x10:easy", 2),
        (boards, "9x9x10:hard", 3),
        (boards, "16x16x40:hard", 1),
        (boards, "12x10x25:normal", 3),
        (boards, "12x10x45:normal", 4),
        (boards, "12x10x40:easy", 2),
        (boards, "8x8x42:normal", 4),
        (boards, "30x22x121:normal", 1),
        (fair_layouts, "9x8x20", 4),
    )
    for seed in range(seeds)
}


def lines_of(case):
    choices, level, seed = CASES[case]
    return [f"{case}: {choice}".rstrip() for choice in choices(level, seed)]


@pytest.mark.parametrize("case", CASES)
def test_the_solver_chooses_as_recorded(case):
    assert lines_of(case) == [line for line in RECORD.read_text().splitlines() if line.startswith(f"{case}:")]


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for case in CASES for line in lines_of(case)))
