"""The menu."""

from functools import partial

from minesweeper.controls.events import Event, Key
from minesweeper.controls.keys import FIXED_KEYS, Command
from minesweeper.engine.level import STANDARD, parse_level
from minesweeper.profile.rows import Size
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Item, Option, Switch
from minesweeper.ui.kit.consent import toggle_odds
from minesweeper.ui.kit.course import all_lessons
from minesweeper.ui.kit.leaving import start_new
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.games import level_name
from minesweeper.words.language import _


class MenuScreen(Page):
    def title(self) -> str:
        return _("Menu")

    def content(self) -> list[Widget]:
        shell, settings, progress = self.shell, self.shell.profile.settings, self.shell.profile.progress
        chosen = parse_level(settings.level)
        levels = [
            Option(
                key, level_name(Size.of(level)), level == chosen, partial(start_new, shell, level=str(level))
            )
            for key, level in STANDARD.items()
        ]
        custom = Option(
            "custom", _("Custom…"), chosen not in STANDARD.values(), lambda: shell.go(routes.CUSTOM)
        )

        def item(route: routes.Route[[]], name: str, icon: str, value: str = "") -> Item:
            return Item(route.name, name, lambda: shell.go(route), icon, value)

        streak, lessons = shell.profile.streak(shell.device.today()), all_lessons()
        taken = _("{part} of {whole}").format(part=len(progress.lessons & lessons.keys()), whole=len(lessons))
        waiting = [
            game for game in shell.profile.games.waiting() if game.recording.id != shell.current.recording.id
        ]
        return [
            *(
                [item(routes.WAITING, _("Other games in progress"), "pause", str(len(waiting)))]
                if waiting
                else []
            ),
            *(
                [
                    Switch(
                        "odds",
                        _("Show the odds"),
                        shell.current.coach.odds.on,
                        lambda _on: toggle_odds(shell),
                    )
                ]
                if shell.current.in_progress
                else []
            ),
            Row(levels[:2]),
            Row([levels[2], custom]),
            Switch("no-guess", _("No-guess boards"), settings.no_guess, self._set_no_guess),
            item(
                routes.DAILY,
                _("Daily board"),
                "calendar",
                _("streak {days}").format(days=streak) if streak else "",
            ),
            item(routes.LESSONS, _("Lessons"), "book", taken),
            item(routes.RECORDS, _("Records and history"), "chart"),
            item(routes.OPEN, _("Open a code or a file"), "open"),
            item(routes.SETTINGS, _("Settings"), "sliders"),
            item(routes.HELP, _("Rules and controls"), "help"),
        ]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == FIXED_KEYS[Command.HELP]:
            self.shell.go(routes.HELP)
        else:
            super().handle(event)

    def _set_no_guess(self, on: bool) -> None:
        self.shell.profile.choose(no_guess=on)
        if self.shell.current.game.laid:
            self.shell.toast(_("That applies from the next game."))
        else:
            self.shell.current.start()
