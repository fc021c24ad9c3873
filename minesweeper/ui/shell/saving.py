"""The shell reports trouble with saving, bookmarks the open board, and reloads a store that comes back."""

from minesweeper.engine.game import Status
from minesweeper.profile.games.bookmark import keep_bookmark, stored_bookmark
from minesweeper.profile.opening import Migration
from minesweeper.profile.profile import Profile
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _

_SLICES_UNSEEN = 12  # of a migration. A short one then needs no screen


def begin_migration(profile: Profile) -> Migration:
    """Far enough for the settings and the game in progress to be there."""
    migration = Migration(profile)
    for _slice in zip(range(_SLICES_UNSEEN), migration.task, strict=False):
        pass
    if not migration.is_done:
        profile.reload()
    return migration


def show_migration(shell: Shell, migration: Migration) -> None:
    words = _("This happens once. It is safe to close the game meanwhile.")
    shell.go(
        routes.PROGRESS, _("Moving your games"), words, lambda: migration.share, migration.task, shell.refresh
    )


class SavingWatch:
    """This watches the store on each pass, tells the player when saving fails, and takes up its news."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._profile = shell.profile
        self._was_unread = shell.profile.unread
        self._had_trouble = False
        self._has_told = False
        self._bookmark = stored_bookmark(shell.profile.store)
        self._was_elsewhere = False

    def tick(self) -> None:
        profile = self._profile
        if profile.store.tick():
            self.take_up_store()
        self._was_unread |= profile.unread
        for notice in profile.take_notices():
            self._shell.toast(error_sentence(notice))
        if profile.trouble and not self._has_told:
            self._has_told = True
            self._shell.toast(error_sentence(profile.trouble))
        if self._had_trouble != bool(profile.trouble):
            self._had_trouble = not self._had_trouble
            self._shell.rearrange()

    def note_board(self, bookmark: str, had_press: bool) -> None:
        """Of several windows, a restart follows the one that was used last."""
        if bookmark != self._bookmark or (had_press and self._was_elsewhere):
            self._bookmark = bookmark
            self._was_elsewhere = False
            keep_bookmark(self._profile.store, bookmark)

    def take_up_store(self) -> None:
        """After a start without it, that brings the settings and the last game too."""
        shell = self._shell
        self._was_elsewhere = True
        if self._was_unread:
            migration = begin_migration(shell.profile)
            self._was_unread = shell.profile.unread
            if not self._was_unread:
                shell.profile.reload()
                self._show_last_game()
            if not migration.is_done:
                show_migration(shell, migration)
        shell.refresh()

    def _show_last_game(self) -> None:
        current = self._shell.current
        if current.game.status is Status.READY and not (current.recording.moves or current.start_square):
            waiting = self._profile.games.waiting()
            current.open(waiting[0].recording.id if waiting else current.recording.id)
