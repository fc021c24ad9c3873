"""The second book is proved from its text alone, by a search that shares no code with the game."""

from datetime import date, timedelta
from functools import lru_cache
from itertools import islice

import pytest

from minesweeper import read_code
from minesweeper.base.work import finish
from minesweeper.engine.codes import SentPuzzle, read_shared, write_puzzle
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.errors import CodeError
from minesweeper.host import ASSETS
from minesweeper.play.learn.more_puzzles import puzzle_of_the_day, sent_puzzle
from minesweeper.play.learn.puzzle_course import CHAPTERS, Course, Puzzle, read_puzzles
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.profile.profile import Profile
from minesweeper.solver import Position, probabilities
from tests.helpers import SAMPLES, World, dig, new_store, proved_safe

COURSE = Course(read_puzzles(ASSETS), {})
BOOK = COURSE.puzzles[120:]


def symbols_of(layer):
    return {(x, y): symbol for y, row in enumerate(layer.split()) for x, symbol in enumerate(row)}


def totals_in(diagram):
    board, _, regions = diagram.partition("|")
    squares = {cell for cell, symbol in symbols_of(board).items() if symbol not in "~>vABCD"}
    yield squares
    for (x, y), symbol in symbols_of(board).items():
        if symbol == ">":
            yield {cell for cell in squares if cell[1] == y and cell[0] > x}
        elif symbol == "v":
            yield {cell for cell in squares if cell[0] == x and cell[1] > y}
        elif symbol in "ABCD":
            yield {cell for cell in squares if symbols_of(regions)[cell] == symbol.lower()}


def supposing(clues, mines=frozenset(), safe=frozenset()):
    """Each clue is a set of squares and how many mines it holds."""
    left = ((squares - mines - safe, need - len(squares & mines)) for squares, need in clues)
    return frozenset(clue for clue in left if any(clue))


def settled(clues):
    """The clues once each that is empty or full has been dealt with, or None if one cannot be met."""
    while all(0 <= need <= len(squares) for squares, need in clues):
        mines = {cell for squares, need in clues if need == len(squares) for cell in squares}
        safe = {cell for squares, need in clues if not need for cell in squares}
        if not (mines or safe):
            return clues
        clues = supposing(clues, mines, safe - mines)
    return None


@lru_cache(maxsize=100_000)
def can_be_met(clues):
    clues = settled(clues)
    if clues is None or len(clues) < 2:
        return clues is not None
    square = {min(min(squares) for squares, _ in clues)}
    return can_be_met(supposing(clues, safe=square)) or can_be_met(supposing(clues, mines=square))


def needs_no_guess(diagram):
    symbols = symbols_of(diagram.partition("|")[0])
    mines = {cell for cell in symbols if symbols[cell] == "*"}
    covered = {cell for cell in symbols if symbols[cell] in "#*s"}
    while covered != mines:
        numbers = [cell for cell in symbols.keys() - covered if symbols[cell] in "#.12345678"]
        blocks = [{(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} for x, y in numbers]
        clues = [(frozenset(each & covered), len(each & mines)) for each in (*blocks, *totals_in(diagram))]
        unknown = {cell for squares, _ in settled(supposing(clues)) for cell in squares}
        proved = (cell for cell in sorted(covered - mines) if not can_be_met(supposing(clues, mines={cell})))
        safe = covered - mines - unknown or set(islice(proved, 1))
        if not safe:
            return False
        covered -= safe
    return True


@pytest.mark.parametrize(
    ("diagram", "is_fair"),
    [("*#* 121", True), ("*# 11", False), ("~v~ ~*# ~11", True), ("A*# ~11 | .a. ...", True), ("+*#", False)],
)
def test_the_proof_tells_a_guess_from_a_deduction(diagram, is_fair):
    assert needs_no_guess(diagram) == is_fair


def test_no_puzzle_needs_a_guess():
    assert [puzzle.number for puzzle in BOOK if not needs_no_guess(puzzle.diagram)] == []


def test_there_are_80_with_titles_and_ids_that_last():
    assert [puzzle.id for puzzle in BOOK] == (SAMPLES / "second-book-ids.txt").read_text().split()
    assert len({puzzle.title for puzzle in BOOK}) == 80


@pytest.mark.parametrize(("element", "symbols"), [("holes", "~"), ("silent", "s+"), ("totals", ">vABCD")])
def test_at_least_25_use_each_element(element, symbols):
    """The margin in which a total stands is no hole."""
    chapters = {"holes": ("corridors", "all"), "silent": ("all",), "totals": ("lines", "regions", "all")}
    using = [
        puzzle
        for puzzle in BOOK
        if element in puzzle.chapter.elements or puzzle.chapter.elements in chapters[element]
    ]
    assert len(using) >= 25
    assert all(set(symbols) & set(puzzle.diagram) for puzzle in using)


def test_a_hole_is_no_square_and_a_silent_square_spreads_nothing():
    game = game_from_diagram("s#~# ##~*")
    assert not game.dig(2, 0)
    assert not game.flag(2, 0)
    game.dig(0, 0)
    assert str(game).split() == ["+#~#", "##~#"]
    game.dig(1, 1)
    assert str(game).split() == ["+.~#", "..~#"]
    game.dig(3, 0)
    assert game.status == "won"


def test_a_refusal_shows_mines_that_fit_every_total():
    profile = Profile(new_store())
    for puzzle in BOOK[30:50]:
        playing = PuzzleInPlay(puzzle, profile, World())
        chance = probabilities(Position.of(playing.game))
        assert not dig(playing, cell := min(cell for cell in chance if 0 < chance[cell] < 1))
        example = set(playing.unproved.example)
        assert cell in example
        for total in playing.game.totals.values():
            assert len(example & total.clue.squares) == total.clue.mines


def test_every_puzzle_comes_back_from_its_link_as_itself():
    for puzzle in COURSE.puzzles[100:]:
        sent = read_shared(f"See https://example.org/#board={write_puzzle(puzzle.diagram)} today")
        assert finish(sent_puzzle(COURSE, sent.diagram)) == puzzle


def test_a_code_of_version_1_opens():
    code, diagram = (SAMPLES / "puzzle-code.txt").read_text().splitlines()
    assert read_shared(code) == SentPuzzle(diagram)
    with pytest.raises(CodeError):
        read_code(code)


@pytest.mark.parametrize(
    "diagram", ["*# 11", "*1", "**", "*# 1", "#" * 15 + "*", "<b>", "A*# ~11 | .a", "#" * 9999]
)
def test_a_forged_code_that_is_no_fair_puzzle_is_refused(diagram):
    with pytest.raises(CodeError):
        finish(sent_puzzle(COURSE, read_shared(write_puzzle(diagram)).diagram))


def test_the_puzzle_of_the_day_is_the_same_everywhere_and_grows_through_the_week():
    week = [finish(puzzle_of_the_day(date(2027, 1, 4) + timedelta(days))) for days in range(7)]
    assert [puzzle.diagram for puzzle in week] == (SAMPLES / "daily-puzzles.txt").read_text().splitlines()
    assert all(needs_no_guess(puzzle.diagram) for puzzle in week)
    assert len(week[0].diagram) < len(week[4].diagram) < len(week[6].diagram)


def test_the_stars_of_endless_puzzles_are_kept_and_added_up():
    profile = Profile(new_store())
    for diagram in ("*#* 121", "#*# 111"):
        playing = PuzzleInPlay(Puzzle(diagram, CHAPTERS[0], is_endless=True), profile, World())
        for cell in proved_safe(playing.game):
            dig(playing, cell)
    course = Course(COURSE.puzzles, Profile(profile.store).progress.puzzles)
    assert (course.endless_stars, course.stars) == (6, 0)
