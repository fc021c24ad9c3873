"""Opening a profile migrates whatever an earlier release left in its store."""

from contextlib import closing
from typing import TYPE_CHECKING

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task, finish
from minesweeper.profile import errors
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.protocol import Store, Version2

if TYPE_CHECKING:
    from minesweeper.profile.migrations.version_2 import Version2Reader

_MIGRATED = "migrated"


def open_profile(store: Store) -> Profile:
    profile = Profile(store)
    finish(Migration(profile).task)
    return profile


class Migration:
    """A migration takes in an earlier release's data, once. It only merges, so it can safely begin again.

    Unless it `accepts_loss`, data that is damaged beyond mending is left for a later try.
    """

    def __init__(self, profile: Profile, accepts_loss: bool = True) -> None:
        self._profile = profile
        self._accepts_loss = accepts_loss
        self._reader: Version2Reader | None = None
        self.is_done = False
        self.task = self._migrate()

    @property
    def share(self) -> float:
        return self._reader.share if self._reader else 0

    def _migrate(self) -> Task[None]:
        profile = self._profile
        store = profile.store
        if not store.read(_MIGRATED) and not store.unread:
            try:
                yield from self._take_in()
            except Problem as problem:
                profile.unmigrated = problem
            else:
                store.keep(_MIGRATED, "true")
                yield from profile.history.recount()
            profile.reload()
        if store.read(_MIGRATED):
            profile.unmigrated = None
        self.is_done = True

    def _take_in(self) -> Task[None]:
        store = self._profile.store
        if old := store.version_2():
            with closing(old):
                yield from self._take_in_version_2(old)
                if old.keys(_MIGRATED):  # it has taken in version 1 itself
                    return
        if documents := store.version_1():
            from minesweeper.profile.migrations.version_1 import migrate  # rarely needed

            self._profile.notices += finish(migrate(self._profile, documents))

    def _take_in_version_2(self, old: Version2) -> Task[None]:
        from minesweeper.profile.migrations.version_2 import Version2Reader

        if old.damage and not (old.is_whole or self._accepts_loss):
            raise old.damage
        self._reader = Version2Reader(self._profile, old)
        yield from self._reader.migrate()
        if old.damage:
            self._profile.notices.append(old.damage)
        elif self._reader.unread:
            self._profile.notices.append(Problem(errors.OLD_GAMES_UNREAD, count=self._reader.unread))
