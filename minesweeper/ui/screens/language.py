"""Choosing the language."""

from functools import partial

from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Option
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Text, Widget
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
        chosen = shell.profile.settings.language
        return [
            *(
                Option(f"language-{tag}", name, tag == chosen, partial(shell.choose_language, tag))
                for tag, name in names.items()
            ),
            Text(_("The translations were made by a language model, and may have mistakes."), 13.5, "muted"),
        ]
