"""What a verdict says of a forced guess, against its facts."""

import re
from collections import Counter
from random import Random

from minesweeper import Game, Level, read_code
from minesweeper.base.work import finish
from minesweeper.solver import Position, probabilities
from minesweeper.solver.advice import percent
from minesweeper.solver.proofs.verdict import verdict_on_dig
from minesweeper.words.advice import verdict_text


def check(position, chance, cell):
    verdict = finish(verdict_on_dig(position, cell))
    words = verdict_text(verdict)
    figures = [int(figure) for figure in re.findall(r"(\d+)%", words)]
    assert not re.search(r"\bnow\b", words)
    assert (verdict.pointers.guess is None) == ("Just bad luck" in words)
    if "perfect play" in words:
        assert figures[0] - figures[1] >= 5
        assert figures[1] <= percent(1 - chance[cell])
        assert figures[0] <= percent(1 - chance[verdict.pointers.guess])
        return "wins more"
    if "a better guess" in words:
        assert figures == [percent(chance[verdict.pointers.guess]), percent(chance[cell])]
        assert figures[1] - figures[0] >= 5
        return "safer"
    assert figures in ([], [percent(chance[cell])])
    return "bad luck"


def test_better_is_said_only_with_figures_that_show_it():
    rng = Random(5)
    seen = Counter()
    while seen.total() < 2000:
        game = Game(
            rng.choices([Level(4, 4, 3), Level(5, 3, 4), Level(9, 8, 19)], [40, 40, 1])[0],
            rng.randrange(2**32),
        )
        game.dig(0, 0)
        while not game.over:
            position = Position.of(game)
            chance = probabilities(position)
            mines = sorted(cell for cell in game.mines if chance[cell] < 1)
            if min(chance.values()):
                seen.update(
                    check(position, chance, cell) for cell in {min(mines, key=chance.get), rng.choice(mines)}
                )
            safe = [cell for cell in chance if not chance[cell]]
            for cell in safe or [min(sorted(chance.keys() - game.mines), key=chance.get)]:
                game.dig(*cell)
    assert len(seen) == 3, seen


def test_a_guess_that_was_as_safe_is_not_called_better_for_its_risk():
    board = read_code("MS1xJMBd5lurpJrOrbB9h26P989cV")
    game = Game.from_mines(board.width, board.height, board.mines)
    for cell in [(4, 4), (2, 2), (1, 2), (4, 1)]:
        game.dig(*cell)
    position = Position.of(game)
    assert check(position, probabilities(position), (1, 1)) != "safer"
