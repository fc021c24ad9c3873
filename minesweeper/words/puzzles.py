"""These texts name the puzzles and their chapters, and guide a player through one."""

from minesweeper.play.learn.puzzle_course import Chapter, Puzzle
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.solver.topics import Topic
from minesweeper.words.advice import proof_text
from minesweeper.words.coaching import unit_name
from minesweeper.words.language import _, labels


def chapter_name(chapter: Chapter) -> str:
    second_book = {
        "holes": _("Holes"),
        "corridors": _("Corridors"),
        "silent": _("Silent squares"),
        "lines": _("Row and column totals"),
        "regions": _("Region totals"),
        "holes and silent": _("Holes and silent squares"),
        "holes and totals": _("Holes and totals"),
    }
    return unit_name(chapter.topic) if chapter.topic else second_book.get(chapter.elements, _("All together"))


def puzzle_name(puzzle: Puzzle) -> str:
    if puzzle.number:
        return _("Puzzle {number}").format(number=puzzle.number)
    if puzzle.is_of_the_day:
        return _("Puzzle of the day")
    return _("Endless puzzles") if puzzle.is_endless else _("Puzzle")


def puzzle_heading(puzzle: Puzzle) -> str:
    if puzzle.title:
        return f"{puzzle.number}. {_(puzzle.title)}"
    return labels(puzzle_name(puzzle), chapter_name(puzzle.chapter) if puzzle.number else "")


def stars_text(stars: int, most: int) -> str:
    return _("Stars: {stars} of {most}").format(stars=stars, most=most)


def star_names() -> tuple[str, str, str]:
    return _("Solved"), _("No mistake"), _("No hint")


def puzzle_text(sitting: PuzzleInPlay) -> str:
    """Why a dig was refused, or the hint, or else the chapter's idea. A title is all the help there is."""
    unproved = sitting.unproved
    if unproved and unproved.example:
        return _(
            "That square could be a mine: the marked mines would fit every number. Dig only what is certain."
        )
    if unproved or sitting.proof.step:
        return proof_text(sitting.proof, sitting.game.flags, _("That is a mine.") if unproved else "")
    puzzle = sitting.puzzle
    return "" if puzzle.title else _idea(puzzle.chapter.topic if puzzle.number else None)


def _idea(topic: Topic | None) -> str:
    ideas: dict[Topic | None, str] = {
        Topic.SINGLE: _("Dig only what you can prove safe. One number is enough to start from."),
        Topic.ONE_ONE: _("Where one 1 must have its mine, the 1 beside it has it too."),
        Topic.ONE_TWO: _("A 2 can share only one mine with the 1 beside it."),
        Topic.HIDDEN: _("Take the known mines off the numbers, and see what they count as."),
        Topic.PAIR: _("Any two numbers that share squares can be read together."),
        Topic.COUNT: _("The mine counter is a clue too."),
        Topic.ARRANGEMENTS: _("Suppose a mine with Draft, and follow it until a number breaks."),
    }
    return ideas.get(topic) or _("Dig only what you can prove safe.")
