"""This module opens the player's saved data for the commands that need no window."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from minesweeper.cli.terminal import complain, fail, with_progress
from minesweeper.host.desktop.disk import data_folder
from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile.opening import Migration
from minesweeper.profile.profile import Profile
from minesweeper.words.errors import error_line
from minesweeper.words.language import _
from minesweeper.words.quantities import percentage


@contextmanager
def own_profile(accepts_loss: bool = False) -> Iterator[Profile]:
    """Fails rather than show a part for the whole. Only with `accepts_loss` is hopeless data set aside."""
    with closing(Database(data_folder(), accepts_loss)) as store:
        store.check()
        profile = Profile(store)
        migration = Migration(profile, accepts_loss)
        with_progress(migration.task, lambda: f"{_('Moving your games')}: {percentage(migration.share)}")
        with_progress(profile.history.recount(), lambda: _("counting games"))
        refuse_if_unread(profile)
        yield profile
        refuse_if_unread(profile)


def refuse_if_unread(profile: Profile) -> None:
    for notice in profile.take_notices():
        complain(error_line(notice))
    if profile.unread and profile.trouble:
        fail(error_line(profile.unmigrated or profile.trouble))
