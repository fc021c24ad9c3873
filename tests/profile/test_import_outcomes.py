"""What an import reports: settings that stayed, games that it left out, and a file that it could not read."""

import errno
import json
from io import BytesIO

import pytest

from minesweeper.base.work import finish
from minesweeper.profile.errors import TransferError
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer.importing import Import
from tests.helpers import World, current_in, exported, imported, new_store, play_games


@pytest.mark.parametrize(("theme", "is_kept"), [("dark", False), ("light", True)])
def test_it_says_that_a_setting_stayed_only_if_the_files_was_another(theme, is_kept):
    source = Profile(new_store())
    source.choose(theme="dark")
    target = Profile(new_store())
    target.choose(theme=theme)
    assert imported(target, exported(source)).keeps_settings is is_kept


def test_a_finished_game_that_is_given_as_in_progress_is_left_out():
    current = current_in(new_store(), world := World())
    play_games(current, world, 5)
    data = json.loads(exported(current.profile))
    data |= {"in_progress": data["replays"], "replays": [], "games": []}
    target = Profile(new_store())
    assert imported(target, json.dumps(data).encode()).left_out == 1
    assert target.games.waiting() == []


def test_a_disk_that_fails_is_named():
    class Failing(BytesIO):
        def read(self, *_):
            raise OSError(errno.EIO, "Input/output error")

    with pytest.raises(TransferError, match=r"cannot be read \(Input/output error\)"):
        finish(Import(Profile(new_store()), Failing()).run())
