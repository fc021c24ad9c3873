"""This screen starts the daily board, and shows the player's streak and calendar."""

from calendar import Calendar
from datetime import date
from functools import partial

from minesweeper.base.work import Task
from minesweeper.play.classic import switching
from minesweeper.play.classic.daily import daily_game
from minesweeper.play.learn.more_puzzles import puzzle_of_the_day
from minesweeper.play.learn.puzzle_course import MOST_STARS, Puzzle
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.progress.completed import DayResult
from minesweeper.profile.progress.streaks import MOST_IN_HAND, perfect_months
from minesweeper.ui.kit.buttons import Button, IconButton, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import TARGET, Remark, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.calendar import Day, DayToCome, Legend, Prize
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words.daily import in_hand_text, result_line, streak_text
from minesweeper.words.language import _
from minesweeper.words.languages import first_weekday
from minesweeper.words.puzzles import stars_text
from minesweeper.words.quantities import month_and_year, short_date, weekday_initial

_FIRST_YEAR = 2000
_KEY = ((DayResult.WON, DayResult.WON_LATE), (DayResult.HELPED, DayResult.LOST), (DayResult.STARTED, None))


class DailyScreen(Page):
    least_width = 7 * 44
    splits = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.profile.refresh()
        self._months_back = 0
        self._dealing = self.new_job()
        self._making = self.new_job(quiet=True)
        self.new_day()

    def title(self) -> str:
        return _("Daily board")

    def content(self) -> list[Widget]:
        progress = self.profile.progress
        now = self.device.now()
        today = now.date()
        waiting = self.profile.waiting_days()
        self._streak = self.profile.streak(now)
        streak = self._streak.length
        under_way = today in waiting
        if under_way:
            play = _("Continue today's board")
        else:
            play = _("Play again, assisted") if today in progress.days else _("Play today's board")
        widgets: list[Widget] = [
            Scoreboard("streak", _("Days in a row"), f"{streak:03}", streak_text(streak)),
            Remark(
                _("One no-guess board a day, the same for everyone. Your first attempt counts."), "centre"
            ),
        ]
        if streak:
            widgets.append(
                Prize("in-hand", in_hand_text(self._streak.in_hand), _hearts(self._streak.in_hand))
            )
        owed = sorted(day for day in self.profile.open_days(now) if day < today)
        if owed:
            words = _("The board of {day} still counts for your streak, if you finish it.")
            widgets += [
                Text(words.format(day=short_date(owed[-1])), 13.5, align="centre"),
                Button("finish", _("Finish that board"), lambda: self._play(owed[-1]), "play", "accent"),
            ]
        widgets.append(Button("play", play, lambda: self._play(today), "play", "" if owed else "accent"))
        if today in progress.days and not under_way:
            line = result_line(self.profile, today, now)
            widgets.append(copy_button(self.shell, "copy", _("Copy today's result"), line))
            if won := self._todays_win(today):
                name = _("Challenge a friend")
                widgets.append(
                    Item("challenge", name, lambda: self._dealing.start(self._challenge(won)), "race")
                )
        widgets.append(
            Item(
                "puzzle",
                _("Puzzle of the day"),
                partial(self._open_puzzle, today),
                "puzzle",
                self._puzzle_stars(),
            )
        )
        return self.halves(widgets, self._calendar(today))

    def new_day(self) -> None:
        self._puzzle: Puzzle | None = None
        self._making.start(self._make_puzzle(self.device.today()))

    def _make_puzzle(self, day: date) -> Task[Puzzle]:
        self._puzzle = yield from puzzle_of_the_day(day)
        return self._puzzle

    def _puzzle_stars(self) -> str:
        stars = self.profile.progress.puzzles.get(self._puzzle.id, 0) if self._puzzle else 0
        return stars_text(stars, MOST_STARS) if stars else ""

    def _open_puzzle(self, today: date) -> None:
        def open_it() -> Task[None]:
            self.shell.go(routes.PUZZLE, self._puzzle or (yield from self._make_puzzle(today)))

        self._making.cancel()
        self._dealing.start(open_it())

    def _todays_win(self, today: date) -> GameText | None:
        latest = next(self.profile.history.game_pages(newest_first=True), [])
        row = next((row for row in latest if row.won and row.daily == today.isoformat()), None)
        replay = row and self.profile.games.replay(row.id)
        return replay if replay and replay.size() else None

    def _challenge(self, won: GameText) -> Task[None]:
        self.shell.go(routes.SHARE, (yield from won.recording()))

    def _calendar(self, today: date) -> list[Widget]:
        month = self._month(today)
        later = IconButton("next-month", _("Next month"), lambda: self._turn(-1, today), "forward")
        earlier = IconButton("previous-month", _("Previous month"), lambda: self._turn(1, today), "back")
        earlier.repeats = later.repeats = True
        earlier.tells = later.tells = month_and_year(month)
        heading = [
            earlier,
            Text(month_and_year(month), 16, align="centre", id="month"),
            later if self._months_back else None,
        ]
        perfect = perfect_months(self.profile.progress.days)
        perfect_count = _("Perfect months: {count}").format(count=len(perfect))
        weeks = Calendar(first_weekday(self.shell.language, self.device.languages)).monthdatescalendar(
            month.year, month.month
        )
        return [
            Row(heading, [TARGET, 0, TARGET]),
            *([Prize("badge", _("Every board of this month won"), ["gold"])] if month in perfect else ()),
            Row([Text(weekday_initial(day), 12, "muted", "centre") for day in weeks[0]], gap=0),
            *(Row([self._day(day, today) for day in week], gap=0) for week in weeks),
            *(Row([Legend(outcome) for outcome in pair]) for pair in _KEY),
            *([Prize("badges", perfect_count, ["gold"])] if perfect else ()),
        ]

    def _day(self, day: date, today: date) -> Widget | None:
        if day.month != self._month(today).month:
            return None
        if day > today:
            return DayToCome(day)
        attempt = self.profile.progress.days.get(day)
        outcome = attempt.result if attempt else None
        return Day(day, outcome, day in self._streak.forgiven, day == today, lambda: self._play(day))

    def _month(self, today: date) -> date:
        year, month = divmod(12 * today.year + today.month - 1 - self._months_back, 12)
        return date(year, month + 1, 1)

    def _turn(self, months_back: int, today: date) -> None:
        most = 12 * (today.year - _FIRST_YEAR) + today.month - 1
        self._months_back = max(min(self._months_back + months_back, most), 0)

    def _play(self, day: date) -> None:
        """Any game in progress waits meanwhile, so nothing here can forfeit one."""
        waiting = self.profile.open_days(self.device.now()) | self.profile.waiting_days()

        def deal() -> Task[None]:
            switching.start_beside(self.current, (yield from daily_game(day, self.device.today())))
            self.shell.back_to_game()

        if day == self.current.recording.day and self.current.start_square:
            self.shell.back_to_game()
        elif day in waiting:
            switching.switch_to(self.current, waiting[day])
            self.shell.back_to_game()
        else:
            self._dealing.start(deal())


def _hearts(in_hand: int) -> list[str]:
    return ["life" if place < in_hand else "lost-life" for place in range(MOST_IN_HAND)]
