"""The settings."""

from minesweeper.profile.transfer import export_data
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.setting_controls import setting_choice, setting_switch
from minesweeper.ui.kit.sharing import give_file, pick_file
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.words.language import _


class SettingsScreen(Page):
    def title(self) -> str:
        return _("Settings")

    def content(self) -> list[Widget]:
        shell = self.shell
        themes = {
            "auto": _("Auto"),
            "classic": _("Classic"),
            "light": _("Light"),
            "dark": _("Dark"),
            "contrast": _("Contrast"),
        }
        motions = {"auto": _("Auto"), "full": _("Full"), "reduced": _("Reduced")}
        return [
            Heading(_("Theme")),
            setting_choice(shell, "theme", themes),
            Heading(_("Motion")),
            setting_choice(shell, "motion", motions),
            Heading(_("Play")),
            setting_switch(shell, "sound", _("Sound")),
            Item("controls", _("Board and controls"), lambda: shell.go(routes.CONTROLS), "sliders"),
            Heading(_("Your data")),
            Text(_("Records, progress, settings and replays, as one file. An import merges."), 13.5, "muted"),
            Row(
                [
                    Button("export", _("Export"), self._export, "share"),
                    Button("import", _("Import"), lambda: pick_file(shell), "open"),
                ]
            ),
        ]

    def _export(self) -> None:
        name = f"minesweeper-{self.shell.device.today().isoformat()}.json"
        give_file(self.shell, name, export_data(self.shell.profile))
