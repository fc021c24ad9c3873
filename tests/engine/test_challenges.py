"""Challenge codes, and the lead over a rival."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import FixedBoard, Game, Level, read_code
from minesweeper.engine.codes import Challenge, read_shared, write_challenge
from minesweeper.engine.metrics import SolvedCounter, measure
from minesweeper.engine.rival import LONGEST_NAME, Rival, clean_name
from tests.helpers import SAMPLES, safe_covered

STEADY = Rival(20_000, tuple(range(1000, 20_000, 1000)), "Ana")


def expert(seed):
    game = Game(Level(30, 16, 99), seed)
    game.dig(3, 3)
    return FixedBoard(30, 16, game.mines, (3, 3))


@given(
    st.integers(0, 999),
    st.text(max_size=30),
    st.lists(st.integers(0, 10**7), min_size=20, max_size=20),
    st.booleans(),
)
def test_a_challenge_reads_back_and_gives_its_board(seed, name, times, is_retry):
    *splits, ms = sorted(times)
    rival = Rival(ms, tuple(splits), clean_name(name), is_retry, not is_retry)
    code = write_challenge(Challenge(expert(seed), rival, 739_000 + seed, seed))
    board, read, day, answers_ms = read_shared(f"Try this: https://example.org/#board={code} !")
    assert (board, day, answers_ms) == (expert(seed), 739_000 + seed, seed)
    assert read._replace(splits=()) == rival._replace(splits=())
    assert read.splits == pytest.approx(splits, abs=1 + ms / 100_000)
    assert read_code(code) == board


def test_on_expert_even_the_longest_name_leaves_room_for_a_link():
    code = write_challenge(Challenge(expert(1), STEADY._replace(name="💣" * LONGEST_NAME), 739_000, 1))
    assert len(f"https://someone.github.io/minesweeper/#board={code}") < 300


def test_a_code_that_is_cut_off_or_altered_anywhere_is_refused():
    code = write_challenge(Challenge(expert(1), STEADY))
    for place, letter in enumerate(code):
        for spoilt in (code[:place], code[:place] + ("S" if letter != "S" else "T") + code[place + 1 :]):
            with pytest.raises(ValueError, match="board code"):
                read_code(spoilt)
    with pytest.raises(ValueError, match="newer"):
        read_code(code.replace("MC1x", "MC2x"))


def test_the_sample_of_version_1_opens():
    board, rival, day, answers_ms = read_shared((SAMPLES / "v3" / "challenge.txt").read_text())
    assert board == FixedBoard(5, 2, frozenset({(0, 0), (4, 1)}), (2, 0))
    assert (rival, day, answers_ms) == (STEADY._replace(is_retry=True), 0, 21_500)


def test_a_name_is_one_short_line_of_what_can_be_shown():
    assert clean_name("  A\u202ena\n<b>{0}</b>\0 and more") == "Ana <b>{0}</b> a"


@pytest.mark.parametrize(
    ("solved", "ms", "lead"), [(5, 6000, 4000), (5, 11_000, 0), (5, 15_000, -3000), (10, 19_000, 1000)]
)
def test_a_player_is_level_until_the_rival_had_solved_more(solved, ms, lead):
    assert STEADY.lead_over(solved, 10, ms) == lead


@given(st.integers(0, 999))
def test_the_running_count_of_3bv_agrees_with_measuring_afresh(seed):
    game = Game(Level(9, 7, 9), seed)
    opened = game.dig(4, 4).opened
    counter = SolvedCounter(game)
    counter.open(opened)
    for cell in safe_covered(game):
        counter.open(game.dig(*cell).opened)
        assert (counter.bbbv, counter.solved) == measure(game)[:2]
