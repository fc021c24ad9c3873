"""Levels, kinds of game and results, in words."""

from minesweeper.engine.level import STANDARD
from minesweeper.play.current import CurrentGame, Leaving
from minesweeper.play.kinds import HelpCost
from minesweeper.profile.rows import ASSISTED, Category, Size
from minesweeper.replay.recording import Kind, Recording
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import duration, short_date


def level_name(size: Size) -> str:
    names = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}
    for key, level in STANDARD.items():
        if Size.of(level) == size:
            return names[key]
    text = ngettext("{width}×{height}, {mines} mine", "{width}×{height}, {mines} mines", size.mines)
    return text.format(width=size.width, height=size.height, mines=size.mines)


def kind_name(kind: str) -> str:
    names: dict[str, str] = {
        Kind.CLASSIC: _("Classic"),
        Kind.NO_GUESS: _("No-guess"),
        Kind.DAILY: _("Daily"),
        Kind.SHARED: _("Shared"),
        Kind.IMPORTED: _("Imported"),
        ASSISTED: _("Assisted"),
    }
    return names.get(kind, kind)


def category_name(category: Category) -> str:
    level = level_name(category.size)
    return level if category.kind == Kind.CLASSIC else labels(level, kind_name(category.kind))


def title(recording: Recording) -> str:
    day = recording.day
    return (
        _("Daily board, {day}").format(day=short_date(day)) if day else category_name(Category.of(recording))
    )


def standing(current: CurrentGame) -> str:
    """What there is to beat."""
    if not current.ranked:
        return _("This game sets no record")
    best = current.profile.history.records.standing(current.category).best_ms
    return _("No best time yet") if best is None else _("Best time {time}").format(time=duration(best))


def result(won: bool, ms: int) -> str:
    return (_("Won in {time}") if won else _("Lost after {time}")).format(time=duration(ms))


def win_notice(current: CurrentGame) -> tuple[str, str]:
    """A headline, and the line under it."""
    if not current.new_best:
        return result(True, current.ms), labels(title(current.recording), standing(current))
    best = current.result and current.result.previous_best
    before = _("Your first win") if best is None else _("Was {time}").format(time=duration(best))
    return _("New best time: {time}").format(time=duration(current.ms)), labels(
        title(current.recording), before
    )


def help_warning(cost: HelpCost, streak: int) -> str:
    return {
        HelpCost.NOTHING: _("This game will be marked as assisted."),
        HelpCost.RECORD: _("This game will be marked as assisted, and will not set a record."),
        HelpCost.STREAK: ngettext(
            "This game will be marked as assisted, which breaks your streak of {days} day.",
            "This game will be marked as assisted, which breaks your streak of {days} days.",
            streak,
        ).format(days=streak),
    }[cost]


def leaving_warning(cost: Leaving) -> str:
    if cost.streak:
        return ngettext(
            "It will count as a loss, and break your streak of {days} day.",
            "It will count as a loss, and break your streak of {days} days.",
            cost.streak,
        ).format(days=cost.streak)
    return _("It will count as a loss.") if cost.loses else _("It will not be counted.")
