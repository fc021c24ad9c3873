"""These functions format times, numbers and dates for the player's language."""

from datetime import date, datetime

from minesweeper.words.language import _, pgettext

NO_FIGURE = "–"


def with_decimal_mark(number: str) -> str:
    return number.replace(".", pgettext("decimal mark", "."))


def decimal(value: float, places: int = 2) -> str:
    return with_decimal_mark(f"{value:.{places}f}")


def whole_number(value: int) -> str:
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def stopwatch(ms: int, places: int = 2) -> str:
    """In seconds, rounded down."""
    return decimal(ms // 10 ** (3 - places) / 10**places, places)


def duration(ms: int, places: int = 2) -> str:
    return _("{seconds}\N{NO-BREAK SPACE}s").format(seconds=stopwatch(ms, places))


def percentage(share: float) -> str:
    return _("{percent}%").format(percent=round(share * 100))


def short_date(day: date) -> str:
    months = pgettext("in a date", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")
    return _("{day} {month} {year}").format(day=day.day, month=months[day.month - 1], year=day.year)


def month_and_year(day: date) -> str:
    months = _("January,February,March,April,May,June,July,August,September,October,November,December")
    return _("{month} {year}").format(month=months.split(",")[day.month - 1], year=day.year)


def weekday_initial(day: date) -> str:
    return pgettext("weekdays from Monday", "M,T,W,T,F,S,S").split(",")[day.weekday()]


def date_and_time(when: datetime) -> str:
    return _("{date}, {hour}:{minute}").format(date=short_date(when), hour=f"{when:%H}", minute=f"{when:%M}")
