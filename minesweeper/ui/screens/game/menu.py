"""The main menu leads to the levels, the other modes, the records and the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.controls.events import Event, Key
from minesweeper.controls.keys import FIXED_KEYS, Command
from minesweeper.engine.level import STANDARD, Level, parse_level
from minesweeper.play.classic.kinds import chosen_kind
from minesweeper.profile.games.runs import waiting_runs
from minesweeper.profile.history.medals import best_of_any_kind, medal_for
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button, Item, Option, Switch
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.widgets import TARGET, Spacer, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.cards import LevelCard, LevelFacts, ModeCard, Wordmark
from minesweeper.ui.parts.consent import toggle_odds
from minesweeper.ui.parts.course import all_lessons
from minesweeper.ui.parts.leaving import open_rush, start_new
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.words.daily import streak_text
from minesweeper.words.games import level_name, medal_name, size_text
from minesweeper.words.language import _
from minesweeper.words.logic import choice_name
from minesweeper.words.quantities import whole_number
from minesweeper.words.rush import points

_WIDE = 700  # CSS pixels, from which the levels stand side by side
_DIAGRAM_ROWS = {"beginner": 3, "intermediate": 4, "expert": 6}


class _Height(NamedTuple):
    """This is a height in CSS pixels, which takes a share of the room that the page has to spare."""

    least: float
    most: float
    share: float

    def grown(self, spare: float) -> float:
        return min(self.least + self.share * spare, self.most)


_HERO = _Height(0, 190, 0.3)
_WIDE_SIZES = {"level": _Height(76, 310, 0.7), "mode": _Height(64, 100, 0.12), "link": _Height(48, 48, 0)}
_NARROW_SIZES = {
    "level": _Height(66, 104, 0.15),
    "mode": _Height(84, 120, 0.2),
    "link": _Height(54, 74, 0.08),
}


class MenuScreen(Page):
    most_width = 1240
    centred = True

    def title(self) -> str:
        return _("Menu")

    def arrange(self, paint: Paint) -> None:
        """The cards grow into whatever height there is."""
        width, height = (side / paint.density for side in paint.size)
        self._short = height < 500
        self._wide = width >= _WIDE
        sizes = _WIDE_SIZES if self._wide else _NARROW_SIZES
        self._heights = {name: size.least for name, size in sizes.items()}
        self._hero = 0.0
        spare = max(self.spare_height(paint), 0)
        self._hero = _HERO.grown(spare) if spare > _HERO.most else 0
        self._heights = {name: size.grown(spare - self._hero) for name, size in sizes.items()}
        super().arrange(paint)

    def heading(self) -> Widget:
        return super().heading() if self._hero else Wordmark()

    def content(self) -> list[Widget]:
        gap = 14 if self._wide and not self._short else 8
        chosen = parse_level(self.settings.level)
        levels = [self._level(key, level, level == chosen) for key, level in STANDARD.items()]
        custom = Option(
            "custom", _("Custom…"), chosen not in STANDARD.values(), partial(self.shell.go, routes.CUSTOM)
        )
        for option in (*levels, custom):
            option.group = _("Level")
        logic = choice_name(chosen_kind(self.settings))
        no_guess = Item("no-guess", _("Fair or no-guess"), partial(self.shell.go, routes.LOGIC), value=logic)
        links = [
            Button(route.name, name, partial(self.shell.go, route), icon, css_height=self._heights["link"])
            for route, name, icon in (
                (routes.RECORDS, _("Records"), "cup"),
                (routes.OPEN, _("Open"), "open"),
                (routes.SETTINGS, _("Settings"), "sliders"),
                (routes.HELP, _("Help"), "help"),
            )
        ]
        parts: list[Widget] = [
            *([Wordmark(self._hero)] if self._hero else []),
            Row(levels, gap=gap) if self._wide else Column(levels),
            Row([custom, no_guess], [0, 0] if self._wide else [96, 0], gap),
            Row(self._modes(), gap=gap),
            Row(self._ways_to_learn(), gap=gap),
            Row(links, gap=gap if self._wide else 6),
            Row(self._this_game() or [Spacer(TARGET)], gap=gap),  # It has its room, so that no row moves.
        ]
        return [Column(parts, gap)]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == FIXED_KEYS[Command.HELP]:
            self.shell.go(routes.HELP)
        else:
            super().handle(event)

    def _level(self, key: str, level: Level, chosen: bool) -> LevelCard:
        size = BoardSize.of(level)
        records = self.profile.records
        kind = chosen_kind(self.profile.settings)
        medal = medal_for(size, best_of_any_kind(records, size))
        facts = LevelFacts(
            level_name(size),
            size_text(size),
            records.standing(Category(size, kind)).best_ms,
            medal or "no-medal",
            medal_name(medal) if medal else "",
            _DIAGRAM_ROWS[key],
        )
        return LevelCard(
            key, facts, chosen, partial(start_new, self.shell, level=str(level)), self._heights["level"]
        )

    def _modes(self) -> list[Widget]:
        shell = self.shell
        profile = self.profile
        scores = profile.records.high_scores
        today = self.device.today()
        streak = profile.streak(self.device.now()).length
        rush = (
            _("Best {score}").format(score=whole_number(scores[0].score)) if scores else _("Beat the clock")
        )
        first = profile.records.daily_runs.get(str(today))
        daily_rush = points(first.score) if first else _("Today's run")
        waiting = {run.day for run in waiting_runs(profile.store)}
        return self._cards(
            (
                "rush",
                _("Rush"),
                _("Continue") if None in waiting else rush,
                partial(open_rush, shell),
                "bolt",
                "accent",
            ),
            (
                "daily-rush",
                _("Daily Rush"),
                _("Continue") if today in waiting else daily_rush,
                partial(open_rush, shell, today),
                "race",
                "accent",
            ),
            (
                "daily",
                _("Daily"),
                streak_text(streak) if streak else _("Today's board"),
                partial(shell.go, routes.DAILY),
                "calendar",
                "flag",
            ),
        )

    def _ways_to_learn(self) -> list[Widget]:
        go = self.shell.go
        lessons = all_lessons()
        course = course_of(self.shell)
        count = _("{part} of {whole}")
        taken = count.format(part=len(self.profile.progress.lessons & lessons.keys()), whole=len(lessons))
        solved = count.format(part=len(course.solved), whole=len(course.puzzles))
        return self._cards(
            ("lessons", _("Learn"), taken, partial(go, routes.LESSONS), "book", "dig"),
            ("puzzles", _("Puzzles"), solved, partial(go, routes.PUZZLES), "puzzle", "dig"),
            ("solve", _("Solve a screenshot"), "", partial(go, routes.SOLVE), "picture", "flag"),
        )

    def _cards(self, *cards: tuple[str, str, str, Callable[[], object], str, str]) -> list[Widget]:
        return [ModeCard(*card, self._heights["mode"]) for card in cards]

    def _this_game(self) -> list[Widget]:
        current = self.current
        widgets = list[Widget]()
        if current.in_progress:
            widgets.append(
                Switch(
                    "odds", _("Show the odds"), current.hints.shows_odds, lambda _on: toggle_odds(self.shell)
                )
            )
        games = sum(game.recording.id != current.recording.id for game in self.profile.games.waiting())
        days = [run.day for run in waiting_runs(self.profile.store)]
        runs = len(days)
        if games or runs > len({None, self.device.today()} & set(days)):  # Each Rush card leads to one run.
            name = _("Games in progress")
            widgets.append(
                Item("waiting", name, partial(self.shell.go, routes.WAITING), "pause", str(games + runs))
            )
        return widgets
