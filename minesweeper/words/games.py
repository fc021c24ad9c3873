"""These texts name levels, kinds of game and medals, and announce results and warnings."""

from typing import TYPE_CHECKING

from minesweeper.engine.level import STANDARD
from minesweeper.play.board import LeavingCost
from minesweeper.play.classic.assistance import HelpCost
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.classic.kinds import is_ranked
from minesweeper.play.classic.result import is_new_best
from minesweeper.profile.history.medals import Medal, MedalTarget
from minesweeper.profile.history.races import RaceRow
from minesweeper.profile.history.rows import ASSISTED, LIBRARY, BoardSize, Category
from minesweeper.replay.recording import Kind, Recording
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import duration, short_date
from minesweeper.words.races import margin, race_headline, race_in_history, race_title, time_to_beat

if TYPE_CHECKING:
    from minesweeper.profile.history.queries import Rank


def level_name(size: BoardSize) -> str:
    names = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}
    for key, level in STANDARD.items():
        if BoardSize.of(level) == size:
            return names[key]
    return size_text(size)


def size_text(size: BoardSize) -> str:
    text = ngettext("{width}×{height}, {mines} mine", "{width}×{height}, {mines} mines", size.mines)
    return text.format(width=size.width, height=size.height, mines=size.mines)


def kind_name(kind: str) -> str:
    names: dict[str, str] = {
        Kind.CLASSIC: _("Classic"),
        Kind.NO_GUESS: _("No-guess"),
        Kind.EASY: _("Easy no-guess"),
        Kind.HARD: _("Hard no-guess"),
        Kind.FAIR: _("Fair"),
        Kind.DAILY: _("Daily"),
        Kind.SHARED: _("Shared"),
        Kind.RACE: _("Race"),
        Kind.IMPORTED: _("Imported"),
        ASSISTED: _("Assisted"),
        LIBRARY: _("Library"),
    }
    return names.get(kind, kind)


def category_name(category: Category) -> str:
    level = level_name(category.size)
    return level if category.kind == Kind.CLASSIC else labels(level, kind_name(category.kind))


def title(recording: Recording) -> str:
    if recording.race:
        return race_title(recording.race.rival.name)
    if recording.day:
        return _("Daily board, {day}").format(day=short_date(recording.day))
    return category_name(Category.of(recording))


def medal_name(medal: Medal) -> str:
    return {
        Medal.DIAMOND: _("Diamond medal"),
        Medal.PLATINUM: _("Platinum medal"),
        Medal.GOLD: _("Gold medal"),
        Medal.SILVER: _("Silver medal"),
        Medal.BRONZE: _("Bronze medal"),
    }[medal]


def standing(current: CurrentGame, target: MedalTarget | None = None) -> str:
    """What there is to beat."""
    if race := current.recording.race:
        return time_to_beat(race.rival)
    if not is_ranked(current.recording):
        return _("This game sets no record")
    best = current.profile.records.standing(Category.of(current.recording)).best_ms
    goals = {
        Medal.DIAMOND: _("Diamond under {time}"),
        Medal.PLATINUM: _("Platinum under {time}"),
        Medal.GOLD: _("Gold under {time}"),
        Medal.SILVER: _("Silver under {time}"),
        Medal.BRONZE: _("Bronze under {time}"),
    }
    goal = goals[target.medal].format(time=duration(1000 * target.seconds, 0)) if target else ""
    best_text = "" if best is None else _("Best {time}").format(time=duration(best))
    return labels(best_text, goal) or _("No best time yet")


def result(won: bool, ms: int) -> str:
    return (_("Won in {time}") if won else _("Lost after {time}")).format(time=duration(ms))


def win_headline(current: CurrentGame, medal: Medal | None) -> str:
    if race := current.recording.race:
        return race_headline(margin(current.ms, race.rival.ms))
    if is_new_best(current.result):
        is_first = current.result and current.result.previous_best is None
        return _("First win!") if is_first else _("New best time!")
    return medal_name(medal) if medal else _("Cleared!")


def win_lines(current: CurrentGame, rank: "Rank | None") -> list[str]:
    if race := current.recording.race:
        return [race_in_history(RaceRow.of(race), True, current.ms)]
    before = current.result and current.result.previous_best
    if not is_ranked(current.recording) or before is None:
        return [title(current.recording), *([] if is_ranked(current.recording) else [standing(current)])]
    place = ""
    if rank:
        text = ngettext("No. {place} of your {count} win", "No. {place} of your {count} wins", rank.among)
        place = text.format(place=rank.place, count=rank.among)
    if is_new_best(current.result):
        return [place, _("Was {time}").format(time=duration(before))]
    return [place, standing(current)]


def forgiven_text(recording: Recording) -> str:
    count = len(recording.forgiven)
    return (
        ngettext("{count} guess forgiven", "{count} guesses forgiven", count).format(count=count)
        if count
        else ""
    )


def final_layout_text() -> str:
    return _("These are the final mines of a fair board. No guess is forgiven on them.")


def help_warning(cost: HelpCost, streak: int) -> str:
    return {
        HelpCost.NOTHING: _("This game will be marked as assisted."),
        HelpCost.RECORD: _("This game will be marked as assisted, and will not set a record."),
        HelpCost.FORGIVEN_DAY: _("This game will be marked as assisted, which spends a forgiven day."),
        HelpCost.STREAK: ngettext(
            "This game will be marked as assisted, which breaks your streak of {days} day.",
            "This game will be marked as assisted, which breaks your streak of {days} days.",
            streak,
        ).format(days=streak),
    }[cost]


def leaving_warning(cost: LeavingCost) -> str:
    if cost.streak:
        return ngettext(
            "It will count as a loss, and break your streak of {days} day.",
            "It will count as a loss, and break your streak of {days} days.",
            cost.streak,
        ).format(days=cost.streak)
    if cost.spends_forgiven_day:
        return _("It will count as a loss, and spend a forgiven day.")
    return _("It will count as a loss.") if cost.loses else _("It will not be counted.")


def from_next_game() -> str:
    return _("That applies from the next game.")
