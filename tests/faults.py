"""Trouble for the desktop's store."""

import sqlite3
from contextlib import closing, contextmanager

from minesweeper.host.desktop.storage.data_files import FILE

LOCKED = "SQLITE_BUSY"
FULL = "SQLITE_FULL"
DAMAGED = "SQLITE_CORRUPT"
UNREADABLE = "SQLITE_IOERR"
CLOSED = "closed"


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE, isolation_level=None)) as stuck_window:
        stuck_window.execute("BEGIN IMMEDIATE")
        yield


class Faults:
    """`on` is asked before each statement and each open, and names the fault to raise, if any."""

    def __init__(self, connect):
        self._connect = connect
        self.on = None

    def once(self, fault):
        waiting = [fault]
        self.on = lambda path, statement: waiting.pop() if waiting and statement != "open" else None

    def connect(self, path, read_only=False):
        self.strike(path, "open", None)
        return _Connection(self, path, self._connect(path, read_only))

    def strike(self, path, statement, connection):
        fault = self.on and self.on(path, statement)
        if fault == CLOSED and connection:
            connection.close()
        elif fault and fault != CLOSED:
            error = sqlite3.OperationalError(fault)
            error.sqlite_errorname = fault
            error.sqlite_errorcode = getattr(sqlite3, fault)
            raise error


class _Connection:
    def __init__(self, faults, path, real):
        self._faults = faults
        self._path = path
        self._real = real

    def __getattr__(self, name):
        return getattr(self._real, name)

    def execute(self, statement, values=()):
        self._faults.strike(self._path, statement, self._real)
        return self._real.execute(statement, values)
