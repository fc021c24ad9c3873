"""The front page."""

from functools import partial

from minesweeper.controls.events import Event, Key
from minesweeper.controls.keys import FIXED_KEYS, Command
from minesweeper.engine.level import STANDARD, Level, parse_level
from minesweeper.play.classic.kinds import chosen_kind, chosen_logic
from minesweeper.profile.games.runs import waiting_runs
from minesweeper.profile.history.medals import best_of_any_kind, medal_for
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Button, Item, Option, Switch
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.cards import LevelCard, LevelFacts, ModeCard, Wordmark
from minesweeper.ui.parts.consent import toggle_odds
from minesweeper.ui.parts.course import all_lessons
from minesweeper.ui.parts.leaving import open_rush, start_new
from minesweeper.words.daily import streak_text
from minesweeper.words.games import level_name, medal_name, size_text
from minesweeper.words.language import _
from minesweeper.words.logic import logic_name
from minesweeper.words.quantities import whole_number

_WIDE = 700  # CSS pixels, from which the levels stand side by side
_PICTURE_ROWS = {"beginner": 3, "intermediate": 4, "expert": 6}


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
        rows = len(self._this_game())
        spare = max(height - (386 if self._wide else 560) - 56 * rows, 0)
        self._hero = min(spare * 0.3, 190) if spare > 200 else 0
        spare -= self._hero
        self._level_height = min(76 + spare * 0.7, 310) if self._wide else min(66 + spare * 0.2, 104)
        self._mode_height = min(64 + spare * 0.2, 130) if self._wide else min(92 + spare * 0.25, 140)
        self._link_height = 48 if self._wide else min(54 + spare * 0.08, 74)
        super().arrange(paint)

    def heading(self) -> Widget:
        return super().heading() if self._hero else Wordmark()

    def content(self) -> list[Widget]:
        shell = self.shell
        settings = self.shell.profile.settings
        gap = 14 if self._wide and not self._short else 8
        chosen = parse_level(settings.level)
        levels = [self._level(key, level, level == chosen) for key, level in STANDARD.items()]
        custom = Option(
            "custom", _("Custom…"), chosen not in STANDARD.values(), partial(shell.go, routes.CUSTOM)
        )
        for option in (*levels, custom):
            option.group = _("Level")
        logic = logic_name(chosen_logic(settings))
        no_guess = Item("no-guess", _("No-guess boards"), partial(shell.go, routes.LOGIC), value=logic)
        links = [
            Button(route.name, name, partial(shell.go, route), icon, css_height=self._link_height)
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
            *self._this_game(),
            Row(links, gap=gap if self._wide else 6),
        ]
        return [Column(parts, gap)]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == FIXED_KEYS[Command.HELP]:
            self.shell.go(routes.HELP)
        else:
            super().handle(event)

    def _level(self, key: str, level: Level, chosen: bool) -> LevelCard:
        profile = self.shell.profile
        size = BoardSize.of(level)
        records = profile.history.records
        kind = chosen_kind(profile.settings)
        medal = medal_for(size, best_of_any_kind(records, size))
        facts = LevelFacts(
            level_name(size),
            size_text(size),
            records.standing(Category(size, kind)).best_ms,
            medal or "no-medal",
            medal_name(medal) if medal else "",
            _PICTURE_ROWS[key],
        )
        return LevelCard(
            key, facts, chosen, partial(start_new, self.shell, level=str(level)), self._level_height
        )

    def _modes(self) -> list[Widget]:
        shell = self.shell
        profile = self.shell.profile
        lessons = all_lessons()
        scores = profile.history.records.high_scores
        streak = profile.streak(shell.device.now()).length
        if waiting_runs(profile.store):
            rush = _("Go on")
        else:
            rush = (
                _("Best {score}").format(score=whole_number(scores[0].score))
                if scores
                else _("Beat the clock")
            )
        daily = streak_text(streak) if streak else _("Today's board")
        taken = _("{part} of {whole}").format(
            part=len(profile.progress.lessons & lessons.keys()), whole=len(lessons)
        )
        height = self._mode_height
        return [
            ModeCard("rush", _("Rush"), rush, partial(open_rush, shell), "bolt", "accent", height),
            ModeCard("daily", _("Daily"), daily, partial(shell.go, routes.DAILY), "calendar", "flag", height),
            ModeCard("lessons", _("Learn"), taken, partial(shell.go, routes.LESSONS), "book", "dig", height),
        ]

    def _this_game(self) -> list[Widget]:
        shell = self.shell
        current = self.shell.current
        widgets = list[Widget]()
        if current.in_progress:
            widgets.append(
                Switch("odds", _("Show the odds"), current.hints.odds.on, lambda _on: toggle_odds(shell))
            )
        games = sum(game.recording.id != current.recording.id for game in shell.profile.games.waiting())
        runs = len(waiting_runs(shell.profile.store))
        if games or runs > 1:  # a single run has the Rush card
            name = _("Other games in progress")
            widgets.append(
                Item("waiting", name, partial(shell.go, routes.WAITING), "pause", str(games + runs))
            )
        return widgets
