"""A file is written whole or not at all."""

import errno
import os
from itertools import zip_longest

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.disk import write_whole


@pytest.mark.parametrize(
    ("replaces", "files"), [(True, {"a.json": "BBB"}), (False, {"a.json": "AAA", "a-2.json": "BBB"})]
)
def test_two_writes_to_one_name_at_once_are_never_mixed(tmp_path, replaces, files):
    writes = [write_whole(tmp_path / "a.json", [letter] * 3, replaces) for letter in (b"A", b"B")]
    list(zip_longest(*writes))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize("replaces", [True, False])
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, replaces):
    def pieces():
        yield b"new"
        raise OSError(errno.ENOSPC, "full")

    (tmp_path / "a.json").write_text("old")
    with pytest.raises(OSError, match="full"):
        finish(write_whole(tmp_path / "a.json", pieces(), replaces))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.json": "old"}


@pytest.mark.skipif(os.name != "posix", reason="it needs links and pipes")
def test_a_link_stays_a_link_and_a_pipe_stays_a_pipe(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    finish(write_whole(tmp_path / "link", [b"A"]))
    assert (tmp_path / "file").read_text() == "A"
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    finish(write_whole(tmp_path / "pipe", [b"B"]))
    assert os.read(reader, 9) == b"B"
    os.close(reader)
