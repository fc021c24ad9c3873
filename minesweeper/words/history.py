"""These texts describe finished games and records in the player's history."""

from minesweeper.profile.history.queries import DaySummary
from minesweeper.profile.history.records import Measure
from minesweeper.profile.history.rows import HistoryRow, Outcome, RunRow
from minesweeper.words.figures import efficiency_meaning, speed_meaning
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import decimal, duration, percentage
from minesweeper.words.races import race_in_history
from minesweeper.words.rush import boards, points


def measure_name(measure: Measure) -> str:
    return {Measure.TIME: _("Time"), Measure.SPEED: _("3BV/s"), Measure.EFFICIENCY: _("Efficiency")}[measure]


def measure_meaning(measure: str) -> str:
    """Empty for one that needs no explaining."""
    meanings: dict[str, str] = {Measure.SPEED: speed_meaning(), Measure.EFFICIENCY: efficiency_meaning()}
    return meanings.get(measure, "")


def measure_value(measure: Measure, value: float) -> str:
    if measure is Measure.TIME:
        return duration(round(value))
    return decimal(value) if measure is Measure.SPEED else percentage(value)


def row_result(row: HistoryRow) -> str:
    if isinstance(row, RunRow):
        return points(row.score)
    figures = row.figures
    if row.won:
        return _("Won in {time}").format(time=duration(figures.ms))
    if not figures.bbbv:
        return _("Lost after {time}").format(time=duration(figures.ms))
    text = _("Lost at {share}, {time}") if row.outcome is Outcome.LOST else _("Left at {share}, {time}")
    share = int(100 * figures.bbbv_solved / figures.bbbv) / 100  # a loss never reads as 100%
    return text.format(share=percentage(share), time=duration(figures.ms))


def row_figures(row: HistoryRow) -> str:
    if isinstance(row, RunRow):
        return labels(boards(row.boards), duration(row.ms, 0))
    figures = row.figures
    if row.race:
        return race_in_history(row.race, row.won, row.ms)
    return labels(
        _("3BV {count}").format(count=figures.bbbv) if figures.bbbv else "",
        _("{speed} 3BV/s").format(speed=decimal(figures.speed)) if figures.speed else "",
        _("{share} efficient").format(share=percentage(figures.efficiency)) if figures.efficiency else "",
    )


def day_summary(summary: DaySummary) -> str:
    if not summary.played:
        return _("No games yet today.")
    text = ngettext(
        "Today: {played} game, {won} won, in {minutes} min.",
        "Today: {played} games, {won} won, in {minutes} min.",
        summary.played,
    )
    return text.format(played=summary.played, won=summary.won, minutes=max(round(summary.ms / 60_000), 1))
