"""The daily streak, its forgiven days and the perfect months are worked out from the daily boards played."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from minesweeper.profile.progress.completed import Attempt, DayResult

DAYS_TO_FORGIVE_ONE = 7
MOST_IN_HAND = 2
GRACE = timedelta(minutes=10)  # after midnight, in which a board that was dealt before it may be begun


@dataclass
class Streak:
    """A streak counts daily boards won in a row. A forgiven day keeps it alive, and adds nothing to it."""

    length: int = 0
    in_hand: int = 0
    forgiven: set[date] = field(default_factory=set)
    _unbroken: int = 0  # days won since the last that was not

    def add_win(self) -> None:
        self.length += 1
        self._unbroken += 1
        if not self._unbroken % DAYS_TO_FORGIVE_ONE:
            self.in_hand = min(self.in_hand + 1, MOST_IN_HAND)

    def add_miss(self, on: date) -> None:
        self._unbroken = 0
        if self.in_hand:
            self.in_hand -= 1
            self.forgiven.add(on)
        else:
            self.length = 0


def streak_of(days: Mapping[date, Attempt], today: date, waiting: Collection[date] = ()) -> Streak:
    """Today counts against it only once it has failed, and so does a day whose board is `waiting`."""
    streak = Streak()
    last = today.toordinal()
    undecided = {on for on in (today, *waiting) if on not in days or days[on].is_open}
    # A win dated tomorrow counts too, as after a flight westward.
    wins = [on.toordinal() for on, attempt in days.items() if attempt.result is DayResult.WON]
    wins = sorted(number for number in wins if number <= last + 1)
    for win, following in zip(wins, [*wins[1:], last + 1], strict=False):
        streak.add_win()
        for on in map(date.fromordinal, range(win + 1, following)):
            if not streak.length:
                break
            if on not in undecided:
                streak.add_miss(on)
    return streak


def perfect_months(days: Mapping[date, Attempt]) -> set[date]:
    """The first day of each month whose boards were all won without help, on the day or later."""
    won = (DayResult.WON, DayResult.WON_LATE)
    counts = Counter(on.replace(day=1) for on, attempt in days.items() if attempt.result in won)
    past = (month for month in counts if month.year < date.max.year)
    return {month for month in past if (month + timedelta(counts[month])).day == 1}
