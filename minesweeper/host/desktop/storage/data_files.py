"""These functions open, back up and restore the store's SQLite files: itself, its copy and damaged ones.

None is ever written over. The copy is only merged into, so it always holds at least what it did.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop.storage import sqlite
from minesweeper.host.desktop.storage.fact_file import Damaged, Fact, FactFile, Unusable
from minesweeper.profile.fact_kinds import merged
from minesweeper.profile.store.protocol import VERSION

FILE = f"minesweeper-{VERSION}.db"
COPY = f"minesweeper-{VERSION}-copy.db"
_ASIDE = f"minesweeper-{VERSION}-damaged-{{}}.db"


def open_file(folder: Path, notices: list[Problem], accepts_loss: bool) -> FactFile:
    """A new one is first filled with all that the copy and the damaged files hold."""
    folder.mkdir(parents=True, exist_ok=True)
    file = FactFile(folder / FILE)
    try:
        if not file.is_filled:
            _fill(file, notices, accepts_loss)
        file.use_log(not sqlite.is_on_network(folder))  # the log needs shared memory, which a network lacks
    except BaseException:
        file.close()
        raise
    return file


def open_to_read(folder: Path) -> FactFile | None:
    """For where nothing can be written."""
    with suppress(Unusable, OSError):
        file = FactFile(folder / FILE, read_only=True)
        with suppress(Unusable):
            if file.is_filled:
                return file
        file.close()
    return None


def may_hold_data(folder: Path) -> bool:
    try:
        ours = [path for path in folder.iterdir() if path.match(f"minesweeper-{VERSION}*.db")]
        return any(not path.is_file() or path.stat().st_size for path in ours)
    except OSError:
        return True


def has_good_copy(folder: Path) -> bool:
    if not (folder / COPY).exists():
        return False
    with suppress(Damaged), closing(FactFile(folder / COPY, read_only=True)) as copy:
        copy.check()
        return True
    return False


def set_aside(path: Path) -> None:
    names = (path.with_name(_ASIDE.format(number)) for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            path.with_name(path.name + ending).rename(aside.with_name(aside.name + ending))


def empty_log(path: Path) -> None:
    """Moves the log into the file, under the lock for writing.

    SQLite before 3.51.3 can lose a write that overlaps this, and its own locking modes give way when busy.
    """
    with suppress(Unusable), closing(FactFile(path)) as lock, closing(FactFile(path)) as file:
        lock.begin()
        file.empty_log()


def renew_copy(file: FactFile, checks: bool = False) -> dict[str, str]:
    """Merges the file's facts into the copy. Returns any that the file is behind in."""
    try:
        return _renew(file, checks)
    except Damaged as damage:
        if damage.path == file.path:
            raise
    file.check()
    set_aside(file.path.with_name(COPY))
    return _renew(file, checks=False)


def give_up_copy(file: FactFile) -> dict[str, str]:
    """Deletes it, once the file is known to be sound. Returns the facts that only the copy had."""
    file.check()
    path = file.path.with_name(COPY)
    with closing(FactFile(path, read_only=True)) as copy:
        ahead = _ahead(copy, file) if copy.is_filled else {}
    path.unlink()
    return ahead


def keep_in_copy(folder: Path, facts: dict[str, str]) -> None:
    """The last resort for what the file would not take. The next start finds it there."""
    if (folder / COPY).exists():
        with closing(FactFile(folder / COPY)) as copy:
            if copy.is_filled:
                copy.keep(facts.items())


def _fill(file: FactFile, notices: list[Problem], accepts_loss: bool) -> None:
    folder = file.path.parent
    asides = _asides(folder)
    copy = [path for path in [folder / COPY] if path.exists()]
    is_whole = has_good_copy(folder) or not (asides or copy)
    if not (is_whole or accepts_loss):
        raise Unusable(file.path, "it is damaged, and has no good copy")
    if file.fill(_salvage([*copy, *asides])) and (asides or copy):
        if not is_whole:
            notices.append(Problem(errors.SET_ASIDE, name=[*copy, *asides][-1].name))
        elif asides:
            notices.append(Problem(errors.RESTORED, name=asides[-1].name))
        else:
            notices.append(Problem(errors.BROUGHT_BACK))


def _asides(folder: Path) -> list[Path]:
    return sorted(folder.glob(_ASIDE.format("*")), key=lambda path: (len(path.name), path.name))


def _salvage(paths: list[Path]) -> Iterator[Fact]:
    for path in paths:
        with closing(FactFile(path, read_only=True)) as file:
            yield from file.salvage()


def _renew(file: FactFile, checks: bool) -> dict[str, str]:
    with closing(FactFile(file.path.with_name(COPY))) as copy:
        if not copy.is_filled:
            copy.fill(chain(file.salvage(), _salvage(_asides(file.path.parent))))
        elif checks:
            copy.check()
        copy.keep(fact for keys in file.keys_unlike(copy) for fact in file.read_many(keys).items())
        return _ahead(copy, file)


def _ahead(copy: FactFile, file: FactFile) -> dict[str, str]:
    ahead = {}
    for keys in copy.keys_unlike(file):
        ours = file.read_many(keys)
        for key, text in copy.read_many(keys).items():
            if merged(key, ours.get(key), text) != ours.get(key):
                ahead[key] = text
    return ahead
