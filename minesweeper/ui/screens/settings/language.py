"""This screen lets the player choose the language."""

from functools import partial

from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Option
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Remark, Widget
from minesweeper.words.language import _
from minesweeper.words.languages import LANGUAGES


class LanguageScreen(Page):
    def title(self) -> str:
        return _("Language")

    def content(self) -> list[Widget]:
        shell = self.shell
        names = {"auto": _("As the system")}
        for tag, language in LANGUAGES.items():
            names[tag] = (
                language.name if text.showable(language.name) == language.name else language.english_name
            )
        setting = self.settings.language
        chosen = shell.language.tag if setting in LANGUAGES else "auto"  # the one set may have failed to load
        options = []
        for tag, name in names.items():
            option = Option(f"language-{tag}", name, tag == chosen, partial(shell.choose_language, tag))
            option.language = tag if tag in LANGUAGES and name == LANGUAGES[tag].name else ""
            options.append(option)
        return [
            *options,
            Remark(_("The translations were made by a language model, and may have mistakes.")),
        ]
