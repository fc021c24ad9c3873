"""The loader fetches the translations for the player's language, and puts them to use."""

from collections.abc import Callable

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.host.protocol import Host
from minesweeper.profile.profile import Profile
from minesweeper.ui.draw import text
from minesweeper.words.language import _, use_catalogue
from minesweeper.words.languages import ENGLISH, LANGUAGES, Language, first_spoken
from minesweeper.words.page import page_texts

# Never translated: English can always be drawn.
_NO_FONT = "{language} needs a font that this device lacks. Install one, such as Noto Sans CJK."


class LanguageLoader:
    """The loader follows the command line until the player chooses, then the setting, or else the system.

    A language that cannot be had leaves the last one in use.
    """

    def __init__(
        self,
        host: Host,
        profile: Profile,
        jobs: JobQueue,
        asked_for: Language | None,
        changed: Callable[[], None],
        complain: Callable[[str], None],
    ) -> None:
        self._host = host
        self._profile = profile
        self._changed = changed
        self._complain = complain
        self._setting = profile.settings.language
        self.loading = Job(jobs)
        self._use(ENGLISH, None)
        self._switch_to(asked_for or self._language_for(self._setting))

    def choose(self, setting: str) -> None:
        """It is kept only once its language is in use."""

        def keep() -> None:
            self._profile.choose(language=setting)
            self._setting = setting

        self._switch_to(self._language_for(setting), keep)

    def follow_setting(self) -> None:
        """An import or another window may have changed it."""
        if self._profile.settings.language != self._setting:
            self._setting = self._profile.settings.language
            self._switch_to(self._language_for(self._setting))

    def _language_for(self, setting: str) -> Language:
        return LANGUAGES.get(setting) or first_spoken(self._host.languages)

    def _switch_to(self, language: Language, then: Callable[[], None] = lambda: None) -> None:
        self.loading.cancel()
        task = self._load(language, then)
        if language is self.language:
            then()
        elif next(task, task) is not task:  # only a browser has to wait
            self.loading.start(task)

    def _load(self, language: Language, then: Callable[[], None]) -> Task[None]:
        if text.showable(language.name) != language.name:
            self._complain(_NO_FONT.format(language=language.english_name))
            return
        try:
            catalogue = None if language is ENGLISH else (yield from self._host.catalogue(language.tag))
        except OSError:
            self._complain(_("That language could not be loaded. Check your connection."))
            return
        self._use(language, catalogue)
        then()
        self._changed()

    def _use(self, language: Language, catalogue: bytes | None) -> None:
        self.language = language
        use_catalogue(catalogue)
        self._host.set_language(language.tag, page_texts())
        text.use_lettering(self._host.lettering)
