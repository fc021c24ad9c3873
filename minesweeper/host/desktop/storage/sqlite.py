"""These helpers open SQLite files, and tell a damaged file from a passing error such as a lock."""

import sqlite3
import sys
from pathlib import Path
from urllib.parse import quote

BUSY_SECONDS = 2.0  # then go on in memory: a stuck window must not freeze this one
# All that a damaged file can raise, besides what a sound one can.
ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_NOLFS,
}
_NETWORK_FILE_SYSTEMS = (
    "nfs",
    "cifs",
    "smb",
    "9p",
    "afs",
    "ceph",
    "lustre",
    "fuse.",
    "vboxsf",
    "virtiofs",
    "drvfs",
)


def is_damage(error: BaseException) -> bool:
    """Otherwise the fault lies outside the file, as with a lock or a full disk, and may pass."""
    is_closed = isinstance(error, sqlite3.ProgrammingError)
    return not is_closed and getattr(error, "sqlite_errorcode", 0) & 0xFF not in _PASSING


def connect(path: Path, read_only: bool = False) -> sqlite3.Connection:
    """One that only reads leaves the file as it is. Without a log beside it, it needs no room and no lock."""
    how = ""
    if read_only:
        has_log = any(_has_content(path.with_name(path.name + ending)) for ending in ("-wal", "-journal"))
        how = "?mode=ro" if has_log else "?mode=ro&immutable=1"
    return sqlite3.connect(
        address(path.absolute().as_posix()) + how, BUSY_SECONDS, isolation_level=None, uri=True
    )


def _has_content(path: Path) -> bool:
    """A start on a full disk leaves an empty log behind."""
    try:
        return path.stat().st_size > 0
    except FileNotFoundError:
        return False


def address(posix_path: str) -> str:
    """`Path.as_uri` makes a Windows share's server the address's host, which SQLite rejects."""
    path = posix_path if posix_path.startswith("/") else f"/{posix_path}"
    return f"file://{quote(path, safe='/:', errors='surrogateescape')}"


def is_on_network(folder: Path) -> bool:
    """True too where that is likely but cannot be told."""
    path = folder.resolve().as_posix()  # which turns a Windows drive letter into the share that it stands for
    if sys.platform != "linux":
        return path.startswith(("//", "/Volumes/", "/Network/"))
    mounts = Path("/proc/self/mounts").read_text(errors="replace")
    return file_system_of(path, mounts).startswith(_NETWORK_FILE_SYSTEMS)


def file_system_of(path: str, mounts: str) -> str:
    kinds = {}
    for line in mounts.splitlines():
        _device, place, kind, *_options = line.split()
        kinds[place.replace("\\040", " ").rstrip("/") + "/"] = kind
    return kinds.get(max((place for place in kinds if f"{path}/".startswith(place)), key=len, default=""), "")
