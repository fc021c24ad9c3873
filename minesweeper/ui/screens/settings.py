"""The settings."""

from functools import partial

from minesweeper.profile.settings import LONG_PRESS_MS
from minesweeper.profile.transfer import export_data
from minesweeper.ui.draw import text
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Button, Item, Switch, choice, stepper
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.sharing import give_file, pick_file
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.words.controls import key_name
from minesweeper.words.language import _


class SettingsScreen(Page):
    """A control's id is the name of its setting."""

    def title(self) -> str:
        return _("Settings")

    def content(self) -> list[Widget]:
        shell, settings = self.shell, self.shell.profile.settings
        themes = {
            "auto": _("Auto"),
            "classic": _("Classic"),
            "light": _("Light"),
            "dark": _("Dark"),
            "contrast": _("Contrast"),
        }
        motions = {"auto": _("Auto"), "full": _("Full"), "reduced": _("Reduced")}
        delay = _("{ms} ms").format(ms=settings.long_press_ms)
        return [
            Heading(_("Theme")),
            choice("theme", themes, settings.theme, partial(self._set, "theme")),
            Heading(_("Motion")),
            choice("motion", motions, settings.motion, partial(self._set, "motion")),
            Heading(_("Play")),
            self._switch("sound", _("Sound")),
            self._switch("question_marks", _("Question marks")),
            self._switch("click_chords", _("Click a number to chord")),
            self._switch("confirm_restart", _("Ask before restarting")),
            self._switch("turn_board", _("Turn wide boards upright")),
            stepper("long_press_ms", _("Long press"), delay, self._change_delay),
            self._key("dig_key", _("Dig key")),
            self._key("flag_key", _("Flag key")),
            Heading(_("Your data")),
            Text(_("Records, progress, settings and replays, as one file. An import merges."), 13.5, "muted"),
            Row(
                [
                    Button("export", _("Export"), self._export, "share"),
                    Button("import", _("Import"), lambda: pick_file(shell), "open"),
                ]
            ),
        ]

    def _set(self, setting: str, value: object) -> None:
        self.shell.profile.choose(**{setting: value})

    def _switch(self, setting: str, name: str) -> Switch:
        return Switch(
            setting, name, getattr(self.shell.profile.settings, setting), partial(self._set, setting)
        )

    def _key(self, setting: str, name: str) -> Item:
        key = text.showable(key_name(getattr(self.shell.profile.settings, setting)))
        return Item(setting, name, lambda: self.shell.go(routes.KEY_CHOICE, setting, name), value=key)

    def _change_delay(self, change: int) -> None:
        wanted = self.shell.profile.settings.long_press_ms + (50 if change > 0 else -50)
        self._set("long_press_ms", min(max(wanted, LONG_PRESS_MS[0]), LONG_PRESS_MS[1]))

    def _export(self) -> None:
        name = f"minesweeper-{self.shell.device.today().isoformat()}.json"
        give_file(self.shell, name, export_data(self.shell.profile))
