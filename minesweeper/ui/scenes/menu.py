"""The menu, and the form for a custom board."""

from collections.abc import Callable

from minesweeper.controls.events import Event, Key
from minesweeper.engine.level import MAX_SIDE, STANDARD, Level, most_mines, parse_level
from minesweeper.ui.app import App
from minesweeper.ui.page import Page
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.daily import DailyPage
from minesweeper.ui.scenes.help import HelpPage
from minesweeper.ui.scenes.lesson import LessonsPage, all_lessons
from minesweeper.ui.scenes.opening import OpenPage
from minesweeper.ui.scenes.records import RecordsPage
from minesweeper.ui.scenes.settings import SettingsPage
from minesweeper.ui.scenes.starting import start_new
from minesweeper.ui.widgets import Button, Item, Option, Row, Switch, Text, Widget, stepper


class MenuPage(Page):
    title = "Menu"

    def content(self) -> list[Widget]:
        app, settings, progress = self.app, self.app.profile.settings, self.app.profile.progress

        def level(name: str) -> Option:
            value = str(STANDARD[name])
            return Option(name.title(), settings.level == value, lambda: start_new(app, level=value))

        def item(label: str, scene: Callable[[App], Scene], icon: str, detail: str = "") -> Item:
            return Item(label, lambda: app.push(scene(app)), icon, detail)

        is_custom = parse_level(settings.level) not in STANDARD.values()
        streak, lessons = progress.streak(app.host.today()), all_lessons()
        return [
            Row([level("beginner"), level("intermediate")]),
            Row([level("expert"), Option("Custom…", is_custom, lambda: app.push(CustomPage(app)))]),
            Switch("No-guess boards", settings.no_guess, self._set_no_guess),
            item("Daily board", DailyPage, "calendar", f"streak {streak}" * bool(streak)),
            item(
                "Lessons", LessonsPage, "book", f"{len(progress.lessons & lessons.keys())} of {len(lessons)}"
            ),
            item("Records and replays", RecordsPage, "chart"),
            item("Open a code or a file", OpenPage, "open"),
            item("Settings", SettingsPage, "sliders"),
            item("Rules and controls", HelpPage, "help"),
        ]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "f1":
            self.app.push(HelpPage(self.app))
        else:
            super().handle(event)

    def _set_no_guess(self, on: bool) -> None:
        self.app.choose(no_guess=on)
        if self.app.table.sitting.game.laid:
            self.app.tell("That applies from the next game.")
        else:
            self.app.table.new_game()


class CustomPage(Page):
    title = "Custom board"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        level = parse_level(app.profile.settings.custom)
        self._values = {"Width": level.width, "Height": level.height, "Mines": level.mines}
        self._wanted_mines = level.mines  # typing a width of 16 passes through 1, which holds few
        self._typed = ("", "")  # the field, and the digits typed into it so far

    def _limit(self, field: str) -> int:
        return most_mines(self._values["Width"], self._values["Height"]) if field == "Mines" else MAX_SIDE

    def _set(self, field: str, value: int) -> None:
        self._values[field] = min(max(value, 1), self._limit(field))
        if field == "Mines":
            self._wanted_mines = self._values[field]
        self._values["Mines"] = min(max(self._wanted_mines, 1), self._limit("Mines"))

    def content(self) -> list[Widget]:
        def row(field: str) -> Widget:
            value = self._values[field]
            return stepper(field, str(value), lambda change: self._set(field, value + change))

        level = Level(*self._values.values())
        share = round(100 * level.mines / (level.width * level.height))
        limit = f"{share}% of the squares. This size takes at most {self._limit('Mines')} mines."
        how = "Hold − or + to go faster" + (
            "." if self.app.by_touch else ", or Tab to one and type a number."
        )
        return [
            *map(row, self._values),
            Text(f"{limit} {how}", 13.5, "muted"),
            Button(
                "Play", lambda: start_new(self.app, level=str(level), custom=str(level)), "play", "accent"
            ),
        ]

    def handle(self, event: Event) -> None:
        field = self.panel.focused.label.split()[-1].title() if self.panel.focused else ""
        if isinstance(event, Key) and event.text.isdecimal() and field in self._values:
            digits = self._typed[1] * (self._typed[0] == field) + event.text
            self._set(field, int(digits))
            self._typed = (field, digits if int(digits) <= self._limit(field) else "")
            self.app.rearrange()
            return
        if isinstance(event, Key) and "shift" not in event.name:
            self._typed = ("", "")
        super().handle(event)
