"""The player's data, for the commands that need no window."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from minesweeper.cli.terminal import with_progress
from minesweeper.host.desktop.database import Database
from minesweeper.host.desktop.disk import data_folder
from minesweeper.profile.opening import open_profile
from minesweeper.profile.profile import Profile
from minesweeper.words.errors import error_line
from minesweeper.words.language import _


@contextmanager
def own_profile() -> Iterator[Profile]:
    with closing(Database(data_folder())) as store:
        profile = open_profile(store)
        with_progress(profile.history.recount(), lambda: _("counting games"))
        for notice in profile.take_notices():
            print(f"minesweeper: {error_line(notice)}", file=sys.stderr)
        yield profile
