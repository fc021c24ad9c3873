"""Levels, kinds of game and results, in words."""

from minesweeper.engine.level import STANDARD
from minesweeper.play.current import CurrentGame
from minesweeper.play.kinds import HelpCost
from minesweeper.profile.records import ASSISTED, Category
from minesweeper.replay.recording import Kind
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import duration, short_date


def level_name(width: int, height: int, mines: int) -> str:
    names = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}
    for key, level in STANDARD.items():
        if (level.width, level.height, level.mines) == (width, height, mines):
            return names[key]
    text = ngettext("{width}×{height}, {mines} mine", "{width}×{height}, {mines} mines", mines)
    return text.format(width=width, height=height, mines=mines)


def kind_name(kind: str) -> str:
    names: dict[str, str] = {
        Kind.CLASSIC: _("Classic"),
        Kind.NO_GUESS: _("No-guess"),
        Kind.DAILY: _("Daily"),
        Kind.SHARED: _("Shared"),
        Kind.IMPORTED: _("Imported"),
        ASSISTED: _("Assisted"),
    }
    return names[kind]


def category_name(category: Category) -> str:
    level = level_name(category.width, category.height, category.mines)
    return level if category.kind == Kind.CLASSIC else labels(level, kind_name(category.kind))


def title(current: CurrentGame) -> str:
    day = current.recording.day
    return _("Daily board, {day}").format(day=short_date(day)) if day else category_name(current.category)


def standing(current: CurrentGame) -> str:
    """What there is to beat."""
    if not current.ranked:
        return _("This game sets no record")
    best = current.profile.records.best_ms(current.category)
    return _("No best time yet") if best is None else _("Best time {time}").format(time=duration(best))


def result(won: bool, ms: int) -> str:
    return (_("Won in {time}") if won else _("Lost after {time}")).format(time=duration(ms))


def win_notice(current: CurrentGame) -> tuple[str, str]:
    """A headline, and the line under it."""
    if not current.new_best:
        return result(True, current.ms), labels(title(current), standing(current))
    best = current.previous_best
    before = _("Your first win") if best is None else _("Was {time}").format(time=duration(best))
    return _("New best time: {time}").format(time=duration(current.ms)), labels(title(current), before)


def help_warning(cost: HelpCost) -> str:
    return {
        HelpCost.NOTHING: _("This game will be marked as assisted."),
        HelpCost.RECORD: _("This game will be marked as assisted, and will not set a record."),
        HelpCost.STREAK: _("This game will be marked as assisted, and will not extend your streak."),
    }[cost]
