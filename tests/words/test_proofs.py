"""Whatever a hint or a verdict counts, the player can count too."""

import re
from collections import Counter
from random import Random

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.engine.codes import read_code
from minesweeper.solver import Position
from minesweeper.solver.advice import AdviceKind
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.proofs.verdict import verdict_on_dig
from minesweeper.words.advice import hint_text
from tests.helpers import cells


def check(game, step):
    """Works out what each sentence should say from the board and the marks alone."""
    words = hint_text(step, game.flags)
    marks = step.pointers
    if step.kind is AdviceKind.KNOWN_MINES:
        assert marks.numbers
        for cell in marks.numbers:
            assert game.symbol(*cell) == str(
                sum(game.symbol(*near) in "#F" for near in game.grid.block(cell))
            )
        return "known"
    if not step.deduction or step.deduction.working:  # tests/solver/test_working.py follows those.
        return "other"
    rule = step.deduction.rule
    found = step.deduction
    mines = set(marks.given) | (game.flags & set(found.given) - set(marks.cleared))
    assert mines <= game.mines

    def around(cell):
        return {near for near in game.grid.block(cell) if game.symbol(*near) in "#F"}

    shown = [int(game.symbol(*cell).replace(".", "0")) for cell in marks.numbers]
    needs = [number - len(around(cell) & mines) for cell, number in zip(marks.numbers, shown, strict=True)]
    left = [around(cell) - mines - set(marks.cleared) for cell in marks.numbers]
    said = [int(number) for number in re.findall(r"(?<!\d)-?\d+", words)]
    drawn = {
        cell: need for cell, need, number in zip(marks.numbers, needs, shown, strict=True) if need != number
    }
    assert dict(marks.counts_as).items() <= drawn.items()
    if rule == "satisfied":
        assert needs == [0]
        assert set(said) | {shown[0]} == {shown[0]}
    elif rule == "just-enough":
        touched = [shown[0] - needs[0]] if shown != needs else []
        assert said[: 1 + len(touched)] == shown + touched
        assert set(said[1 + len(touched) :]) == ({len(left[0])} - {1}) == set(needs) - {1}
        assert ("shown safe" in words) == bool(around(marks.numbers[0]) & set(marks.cleared))
    elif rule == "pair":
        assert said == [shown[0], needs[0], *needs[1:] * bool(found.mines)]
        assert ("remaining square is" in words) == (len(left[0] - left[1]) == 1)
    elif rule == "mine-count":
        assert f"The counter reads {game.mines_left}." in words
        for sentence, count in (("Take off", len(set(marks.given))), ("Add", len(game.flags - mines))):
            assert (f"{sentence} {count} " in words) == bool(count)
        assert (f"That makes {game.mine_count - len(mines)}." in words) == (game.flags != mines)
        for group, need in zip(marks.groups, needs, strict=True):
            assert (
                "at least" in words
                or f"at ({group.shown_at[0]},{group.shown_at[1]}) has {need} "
                in words.replace("at most ", "")
            )
    else:
        assert said == (needs if shown == needs else shown + needs)
        assert "-".join(map(str, needs)) == rule
    return rule


def test_every_number_in_thousands_of_hints_and_verdicts_is_the_boards_own():
    rng = Random(3)
    seen = Counter()
    for seed in range(170):
        game = Game(Level(9, 9, 19), seed)
        flagging = rng.choice([0, 0.5, 1])
        game.dig(4, 4)
        while not game.over:
            position = Position.of(game)
            steps = finish(find_hint(Position.of(game), (4, 4)))
            hidden = sorted(game.mines - game.flags)
            proof = (
                finish(verdict_on_dig(position, rng.choice(hidden))).proof
                if hidden and rng.random() < 0.2
                else ()
            )
            seen.update(check(game, step) for step in (*steps, *proof))
            for cell in {cell for step in steps for cell in step.pointers.mines} - game.flags:
                if rng.random() < flagging:
                    game.flag(*cell)
            safe = [cell for cell in cells(game) if cell not in game.mines and game.symbol(*cell) in "#F"]
            for cell in steps[-1].pointers.safe or [rng.choice(safe)]:
                if cell in game.flags:
                    game.flag(*cell)
                game.dig(*cell)
            if rng.random() < 0.03:
                game.flag(rng.randrange(9), rng.randrange(9))
    assert seen.total() > 2500
    assert len(seen) == 10, seen


def test_a_verdict_gives_every_step_of_its_proof():
    board = read_code("MS1x1LiNOi0eOh2HjKH1to0hp8ex9o4EEgq1QBoouqIV95ua86UyO5uRpS")
    game = Game.from_mines(board.width, board.height, board.mines)
    game.dig(*board.first)
    proof = finish(verdict_on_dig(Position.of(game), (14, 7))).proof
    settled = set()
    for step in proof:
        assert settled.issuperset(step.deduction.given)
        settled.update(step.pointers.safe + step.pointers.mines)
        check(game, step)
    assert len(proof) > 1
    assert (14, 7) in proof[-1].pointers.mines
