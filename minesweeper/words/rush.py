"""These texts give the rules, the score and the results of the timed Rush mode."""

from minesweeper.play.rush.rules import LIVES
from minesweeper.profile.history.rows import RunRow
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import whole_number


def rules() -> str:
    return _(
        "Clear boards to win time. None needs a guess. "
        "Quick play raises your multiplier, and a mine costs one of {lives} lives."
    ).format(lives=LIVES)


def board_number(number: int) -> str:
    return _("Board {number}").format(number=number)


def boards(count: int) -> str:
    return ngettext("{count} board", "{count} boards", count).format(count=count)


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=whole_number(score))


def time_left(seconds: int) -> str:
    return ngettext("{count} second left.", "{count} seconds left.", seconds).format(count=seconds)


def bonus(seconds: int) -> str:
    text = ngettext("Cleared: {count} more second.", "Cleared: {count} more seconds.", seconds)
    return text.format(count=seconds)


def standing(score: int, lives: int, multiplier: int) -> str:
    left = ngettext("{count} life", "{count} lives", lives).format(count=lives)
    return labels(points(score), left, _("multiplier {times}").format(times=multiplier))


def result_line(run: RunRow) -> str:
    return labels(_("Minesweeper Rush: {points}").format(points=points(run.score)), boards(run.boards))
