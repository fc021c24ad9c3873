"""This dialog lets the player choose the key that digs, or the one that flags."""

from minesweeper.controls.events import Event, Key
from minesweeper.controls.keys import is_reserved
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.controls import key_name
from minesweeper.words.language import _

_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super")


class KeyChoiceScreen(Dialog):
    def __init__(self, shell: Shell, setting: str, title: str) -> None:
        super().__init__(shell, title, _("Press the key that you want for this."), close=_("Cancel"))
        self._setting = setting

    def handle(self, event: Event) -> None:
        if not isinstance(event, Key) or event.name in ("escape", "return"):
            super().handle(event)
        elif is_reserved(event):
            self.words = _("{key} already has a job. Press another key.").format(key=key_name(event.name))
            self.shell.announce(self.words)
            self.shell.rearrange()
        elif (
            event.name
            and event.name.isprintable()
            and not event.repeat
            and not event.name.endswith(_MODIFIERS)
        ):
            self._bind(event.name)

    def _bind(self, name: str) -> None:
        """Taking the other action's key swaps the two."""
        keys = {"dig_key": self.settings.dig_key, "flag_key": self.settings.flag_key}
        swapped = {setting: keys[self._setting] for setting, key in keys.items() if key == name}
        self.profile.choose(**{**swapped, self._setting: name})
        self.shell.back()
