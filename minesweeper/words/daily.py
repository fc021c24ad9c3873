"""The daily board's results, in words."""

from datetime import date

from minesweeper.profile.progress import Outcome, Progress
from minesweeper.words.language import _, ngettext
from minesweeper.words.quantities import duration


def outcome_name(outcome: Outcome | None) -> str:
    return {
        None: _("Not played"),
        Outcome.STARTED: _("Not finished"),
        Outcome.LOST: _("Lost"),
        Outcome.HELPED: _("Won with help"),
        Outcome.WON_LATE: _("Won later"),
        Outcome.WON: _("Won on the day"),
    }[outcome]


def result_line(progress: Progress, day: date, today: date) -> str:
    """How a day went, with nothing of its board."""
    attempt, streak = progress.days[day], progress.streak(today)
    text = {
        Outcome.STARTED: _("Minesweeper daily {day}: not finished"),
        Outcome.LOST: _("Minesweeper daily {day}: lost after {time}"),
        Outcome.HELPED: _("Minesweeper daily {day}: won with help in {time}"),
        Outcome.WON_LATE: _("Minesweeper daily {day}: won on a later day in {time}"),
        Outcome.WON: _("Minesweeper daily {day}: won in {time}"),
    }[attempt.outcome]
    if attempt.outcome is Outcome.WON and (today - day).days <= 1 and streak > 1:
        text = ngettext(
            "Minesweeper daily {day}: won in {time}, {streak} day in a row",
            "Minesweeper daily {day}: won in {time}, {streak} days in a row",
            streak,
        )
    line = text.format(day=day.isoformat(), time=duration(attempt.ms), streak=streak)
    return " ".join(line.split())  # plain spaces paste well anywhere
