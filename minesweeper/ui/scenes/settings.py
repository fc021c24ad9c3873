"""The settings page."""

from minesweeper.controls.events import Event, Key
from minesweeper.controls.keys import is_reserved
from minesweeper.profile.backup import export_data
from minesweeper.profile.settings import LONG_PRESS_MS, MOTIONS, THEMES
from minesweeper.ui import text
from minesweeper.ui.app import App
from minesweeper.ui.page import Dialog, Page
from minesweeper.ui.scenes.opening import pick_file
from minesweeper.ui.scenes.sharing import give_file
from minesweeper.ui.theme import load_theme
from minesweeper.ui.widgets import Button, Heading, Item, Row, Switch, Text, Widget, choice, stepper

_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super")


def key_label(name: str) -> str:
    return text.showable(name.title())


class SettingsPage(Page):
    title = "Settings"

    def content(self) -> list[Widget]:
        app, settings = self.app, self.app.profile.settings

        def switch(label: str, name: str) -> Switch:
            return Switch(label, getattr(settings, name), lambda on: app.choose(**{name: on}))

        def key(label: str, name: str) -> Item:
            return Item(
                label, lambda: app.push(KeyDialog(app, label, name)), "", key_label(getattr(settings, name))
            )

        def change_delay(change: int) -> None:
            wanted = settings.long_press_ms + (50 if change > 0 else -50)
            app.choose(long_press_ms=min(max(wanted, LONG_PRESS_MS[0]), LONG_PRESS_MS[1]))

        themes = {name: "Auto" if name == "auto" else load_theme(name).name for name in THEMES}
        return [
            Heading("Theme"),
            choice(themes, settings.theme, lambda name: app.choose(theme=name)),
            Heading("Motion"),
            choice(
                {name: name.title() for name in MOTIONS},
                settings.motion,
                lambda name: app.choose(motion=name),
            ),
            Heading("Play"),
            switch("Sound", "sound"),
            switch("Question marks", "question_marks"),
            switch("Click a number to chord", "click_chords"),
            switch("Ask before restarting", "confirm_restart"),
            switch("Turn wide boards upright", "turn_board"),
            stepper("Long press", f"{settings.long_press_ms} ms", change_delay),
            key("Dig key", "dig_key"),
            key("Flag key", "flag_key"),
            Heading("Your data"),
            Text("Records, progress, settings and replays, as one file. An import merges.", 13.5, "muted"),
            Row([Button("Export", self._export, "share"), Button("Import", lambda: pick_file(app), "open")]),
        ]

    def _export(self) -> None:
        name = f"minesweeper-{self.app.host.today().isoformat()}.json"
        give_file(self.app, name, export_data(self.app.profile))


class KeyDialog(Dialog):
    def __init__(self, app: App, label: str, setting: str) -> None:
        super().__init__(app, label, "Press the key that you want for this.", {})
        self._setting = setting

    def handle(self, event: Event) -> None:
        if not isinstance(event, Key) or event.name in ("escape", "return"):
            super().handle(event)
        elif is_reserved(event.name):
            self.words = f"{key_label(event.name)} already has a job. Press another key."
            self.app.rearrange()
        elif (
            event.name
            and event.name.isprintable()
            and not event.repeat
            and not event.name.endswith(_MODIFIERS)
        ):
            settings = self.app.profile.settings
            keys = {"dig_key": settings.dig_key, "flag_key": settings.flag_key}
            # Taking the other action's key swaps the two.
            changes = {name: keys[self._setting] for name, key in keys.items() if key == event.name}
            self.app.choose(**{**changes, self._setting: event.name})
            self.app.pop()
