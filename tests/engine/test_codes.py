import re
from random import Random

import pytest

from minesweeper import Game, Level, bbbv
from minesweeper.engine.codes import FixedBoard, SentRun, read_code, read_shared, write_code, write_run
from minesweeper.engine.errors import CodeError
from minesweeper.engine.layout import unpack_mines
from tests.helpers import SAMPLES, marked


def board_of(level, first=(0, 0), seed=5):
    game = Game(level, seed)
    game.dig(*first)
    return FixedBoard(level.width, level.height, game.mines, first)


EXPERT = board_of(Level(30, 16, 99), (29, 15))
CODE = write_code(EXPERT)


@pytest.mark.parametrize(
    "level", [Level(1, 1, 0), Level(9, 9, 10), Level(1, 255, 100), Level(255, 255, 60_000)]
)
def test_a_code_gives_back_its_board(level):
    assert read_code(write_code(board_of(level))) == board_of(level)


def test_expert_fits_in_100_characters():
    assert len(CODE) <= 100


def test_a_version_1_code_still_opens():
    board = read_code((SAMPLES / "v1" / "board-code.txt").read_text())
    assert board == (5, 3, marked("*#### ###*# ####*", "*"), (1, 2))


@pytest.mark.parametrize(
    "text",
    [
        f"  {CODE[:30]}\r\n{CODE[30:60]} \t{CODE[60:]}\n",
        f"https://example.org/MS2x/?a=1#board={CODE}",
        f"<https://example.org/#board={CODE[:9]}%20{CODE[9:]}&from=chat>",
        f'Try "{CODE}".',
        f"Try this: https://example.org/#board={CODE} it is a hard one",
    ],
)
def test_what_surrounds_a_code_is_passed_over(text):
    assert read_code(text) == EXPERT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a board code"),
        (CODE[:-1], "damaged"),
        ("MS2x" + CODE[4:], "newer"),
        (CODE * 300, "too long"),
    ],
    ids=["empty", "short", "newer", "long"],
)
def test_a_bad_code_names_the_cause(text, cause):
    with pytest.raises(CodeError, match=cause):
        read_code(text)


def test_fuzzed_codes_give_the_same_board_or_our_error():
    rng = Random(1)
    refused = 0
    for _ in range(3000):
        letters = list(CODE)
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(letters))
            letters[place : place + rng.randint(0, 2)] = rng.choices("09azAZMSx=%\0é٣ ", k=rng.randint(0, 2))
        try:
            assert read_code("".join(letters)) == EXPERT
        except CodeError:
            refused += 1
    assert refused > 2000


def test_refusals_carry_their_figures():
    with pytest.raises(CodeError) as refusal:
        read_code("x" * 10**7)
    assert re.search(r"\d", str(refusal.value))
    with pytest.raises(ValueError, match="3x2"):
        unpack_mines(3, 2, bytes(9))
    with pytest.raises(ValueError, match="not laid"):
        bbbv(Game(Level(9, 9, 10)))


@pytest.mark.parametrize(("day", "can_be"), [(0, False), (1, True), (3_652_059, True), (3_652_060, False)])
def test_a_runs_code_names_a_day_of_the_calendar(day, can_be):
    code = write_run(SentRun(day, 2**32))
    if can_be:
        assert read_shared(code) == SentRun(day, 2**32 - 1)
    else:
        with pytest.raises(ValueError, match="code is damaged"):
            read_shared(code)
