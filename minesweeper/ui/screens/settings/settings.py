"""The main settings screen has the language, theme, motion and sound, and export and import."""

from functools import partial

from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.cards import ThemeCard
from minesweeper.ui.parts.files import export, pick_file
from minesweeper.ui.parts.setting_controls import setting_choice, setting_stepper, setting_switch
from minesweeper.words.language import _, pgettext
from minesweeper.words.quantities import percentage


class SettingsScreen(Page):
    wants_export = True

    def title(self) -> str:
        return _("Settings")

    def content(self) -> list[Widget]:
        shell = self.shell
        themes = {
            "auto": _("Auto"),
            "light": _("Light"),
            "dark": _("Dark"),
            "classic": pgettext("a theme", "Classic"),
            "contrast": _("Contrast"),
        }
        motions = {"auto": _("Auto"), "full": _("Full"), "reduced": _("Reduced")}
        return [
            Item("language", _("Language"), lambda: shell.go(routes.LANGUAGE), "globe", shell.language.name),
            Heading(_("Theme")),
            Row([self._theme(key, name) for key, name in themes.items()], gap=4),
            Heading(_("Motion")),
            setting_choice(shell, "motion", motions),
            Heading(_("Game")),
            setting_switch(shell, "sound", _("Sound")),
            *([self._volume()] if self.settings.sound else []),
            Item("controls", _("Board and controls"), lambda: shell.go(routes.CONTROLS), "sliders"),
            Heading(_("Your data")),
            Remark(_("Records, progress, settings and replays, as one file. An import merges.")),
            Row(
                [
                    Button("export", _("Export"), lambda: export(shell), "share"),
                    Button("import", _("Import"), lambda: pick_file(shell), "open"),
                ]
            ),
        ]

    def _theme(self, key: str, name: str) -> ThemeCard:
        profile = self.profile
        return ThemeCard(key, name, key == profile.settings.theme, lambda: profile.choose(theme=key))

    def _volume(self) -> Widget:
        shown = percentage(self.settings.volume / 100)
        heard = partial(self.shell.play_sound, "chord")
        return setting_stepper(self.shell, "volume", _("Volume"), shown, range(10, 101, 10), heard)
