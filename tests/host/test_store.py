"""The desktop's store, which is also the one that all other tests use."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from minesweeper.host.desktop.storage.data_files import FILE
from minesweeper.host.desktop.storage.database import Database
from tests.faults import UNREADABLE, locked
from tests.helpers import skip_where_open_files_cannot_move
from tests.host.store_contract import StoreContract


class Desktop:
    def __init__(self, folder, faults):
        self._folder = folder
        self._faults = faults
        self._stores = []

    def open(self):
        self._stores.append(Database(self._folder))
        return self._stores[-1]

    def settle(self):
        for store in self._stores:
            if store.trouble:
                store.tick()

    def unwritable(self):
        return locked(self._folder)

    @contextmanager
    def unreadable(self):
        self._faults.on = lambda path, statement: UNREADABLE
        yield
        self._faults.on = None

    def spoil(self, key, text):
        skip_where_open_files_cannot_move()
        with closing(sqlite3.connect(self._folder / FILE)) as sql, sql:
            sql.execute("UPDATE facts SET text = ? WHERE key = ?", (text, key))


class TestDatabase(StoreContract):
    @pytest.fixture
    def device(self, home, faults):
        return Desktop(home, faults)
