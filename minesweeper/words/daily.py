"""These texts describe the daily board's results and the streak."""

from datetime import date, datetime

from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import DayResult
from minesweeper.words.language import _, ngettext
from minesweeper.words.quantities import duration


def outcome_name(outcome: DayResult | None) -> str:
    return {
        None: _("Not played"),
        DayResult.STARTED: _("Not finished"),
        DayResult.LOST: _("Lost"),
        DayResult.HELPED: _("Won, assisted"),
        DayResult.WON_LATE: _("Won later"),
        DayResult.WON: _("Won on the day"),
    }[outcome]


def streak_text(days: int) -> str:
    return ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)


def result_line(profile: Profile, day: date, now: datetime) -> str:
    """How a day went, with nothing of its board."""
    attempt = profile.progress.days[day]
    streak = profile.streak(now).length
    text = {
        DayResult.STARTED: _("Minesweeper daily {day}: not finished"),
        DayResult.LOST: _("Minesweeper daily {day}: lost after {time}"),
        DayResult.HELPED: _("Minesweeper daily {day}: won with help in {time}"),
        DayResult.WON_LATE: _("Minesweeper daily {day}: won on a later day in {time}"),
        DayResult.WON: _("Minesweeper daily {day}: won in {time}"),
    }[attempt.result]
    if attempt.result is DayResult.WON and (now.date() - day).days <= 1 and streak > 1:
        text = ngettext(
            "Minesweeper daily {day}: won in {time}, {streak} day in a row",
            "Minesweeper daily {day}: won in {time}, {streak} days in a row",
            streak,
        )
    line = text.format(day=day.isoformat(), time=duration(attempt.ms), streak=streak)
    return " ".join(line.split())  # plain spaces paste well anywhere


def in_hand_text(count: int) -> str:
    return _("Forgiven days in hand: {count}. Seven wins in a row earn one.").format(count=count)
