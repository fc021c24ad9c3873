"""The browser's store on a real IndexedDB. Its Python side runs here, so no runtime has to start."""

import json
import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

from minesweeper.base.work import finish
from minesweeper.host.browser.page_store import PageStore
from minesweeper.profile.making_room import delete_replays
from minesweeper.profile.opening import open_profile
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import encode
from tests.browser.phone import Server
from tests.helpers import ROOT, SAMPLES
from tests.host.store_contract import StoreContract, row
from tests.profile.test_versions import assert_holds_the_version_2_sample
from tests.window.driver import eventually

# Faults are switched in localStorage, so that they reach every tab at once.
FAULTS = """
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...all) {
  if (localStorage.full) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, all);
};
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (name, ...more) {
  const fault = localStorage[name];
  if (fault?.endsWith("once")) delete localStorage[name];
  if (fault?.startsWith("silent")) return {};
  if (fault) throw new DOMException("Connection lost", "UnknownError");
  return open.call(this, name, ...more);
};
window.persists = 0;
navigator.storage.persist = async () => ++window.persists;
const wait = setTimeout;
window.setTimeout = (act, ms) => wait(act, Math.min(ms, 50));
"""
CALL = """([place, name, values]) =>
    JSON.stringify((place === "store" ? minesweeperStore : minesweeperEarlier)[name](...values) ?? null)"""
IN_DATABASE = """async ([name, version, table, entries]) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => request.result.createObjectStore(table);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(table, "readwrite");
  for (const [key, value] of entries) transaction.objectStore(table).put(value, key);
  const all = transaction.objectStore(table).getAll();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
  return all.result;
}"""


class Browser:
    def __init__(self, context, url):
        self._context = context
        self._url = url
        self._stores = []
        self.outside = self._tab()

    def _tab(self):
        page = self._context.new_page()
        page.goto(self._url)
        return page

    def open(self):
        self.page = page = self._tab()
        scripts = [
            (ROOT / "assets/web" / name).read_text() for name in ("database.js", "earlier.js", "store.js")
        ]
        page.add_script_tag(content=FAULTS + "".join(scripts))
        store = PageStore(
            lambda place, name, *values: json.loads(page.evaluate(CALL, [place, name, as_json(values)]))
        )
        eventually(lambda: store.is_ready)
        store.hear_of_change()
        self._stores.append(store)
        return store

    def settle(self):
        is_faulty = self.outside.evaluate("localStorage.length")

        def has_settled(store):
            store.hear_of_change()
            return not store.saving and (is_faulty or not store.trouble)

        for _ in range(2):
            for store in self._stores:
                eventually(lambda store=store: has_settled(store))
            self.outside.wait_for_timeout(60)  # for the channel

    @contextmanager
    def fault(self, name, how):
        self.outside.evaluate("([name, how]) => void (localStorage[name] = how)", [name, how])
        for page in self._context.pages:
            page.wait_for_function("localStorage.length", polling=20)
        yield
        self.outside.evaluate("localStorage.clear()")

    def unwritable(self):
        return self.fault("full", "yes")

    def unreadable(self):
        return self.fault("minesweeper-3", "fails")

    def spoil(self, key, text):
        ((_, checksum, _),) = self.page.evaluate("(key) => minesweeperStore.read([key])", key)
        self.outside.evaluate(
            IN_DATABASE, ["minesweeper-3", 1, "facts", [[f"{key}\t{checksum}", [text, "rows", 2]]]]
        )

    def version_2(self, entries=()):
        """Returns all that its database holds."""
        return self.outside.evaluate(IN_DATABASE, ["minesweeper", 2, "entries", list(entries)])


def as_json(values):
    return json.loads(json.dumps(values))


@pytest.fixture
def device(browser, tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Store</title>")
    with closing(Server(tmp_path)) as server, closing(browser.new_context()) as context:
        yield Browser(context, server.url)


class TestPageStore(StoreContract):
    pass


def sample_entries():
    with closing(
        sqlite3.connect(f"{(SAMPLES / 'v2/data/minesweeper.db').as_uri()}?immutable=1", uri=True)
    ) as sql:
        rows = sql.execute("SELECT id, serial, position, text FROM games").fetchall()
        return [*map(list, sql.execute("SELECT * FROM documents")), *([f"#{id}", rest] for id, *rest in rows)]


def test_version_2_migrates_whole_once_it_can_be_read_and_is_left_as_it_was(device):
    before = device.version_2(sample_entries())
    with device.fault("minesweeper", "fails"):
        store = device.open()
        assert open_profile(store).unread
    device.settle()
    assert store.tick()
    open_profile(store)
    device.settle()
    assert_holds_the_version_2_sample(open_profile(device.open()))
    assert device.version_2() == before


def test_looking_for_version_2_leaves_no_database_behind(device):
    device.open()
    assert device.outside.evaluate("indexedDB.databases()") == [{"name": "minesweeper-3", "version": 1}]


@pytest.mark.parametrize("how", ["fails once", "silent once"])
def test_an_open_that_fails_or_never_answers_is_tried_again(device, how):
    device.open().keep(*row("a", 1))
    device.settle()
    with device.fault("minesweeper-3", how):
        store = device.open()
    device.settle()
    assert store.read("row/a")


def test_the_browser_is_asked_to_keep_the_data_once_a_game_is_in_it(device):
    store = device.open()
    store.keep("setting/x", "[1,1]")
    assert device.page.evaluate("persists") == 0
    store.keep(*row("a", 1))
    store.keep(*row("b", 2))
    assert device.page.evaluate("persists") == 1


def test_a_browser_that_is_really_full_keeps_all_until_the_player_deletes_and_then_saves_again(device):
    def replay(id):
        return f"game/{id}", encode(
            {"packed": os.urandom(20_000).hex(), "state": "finished", "ending": [0, 0]}
        )

    quota = {"origin": device.outside.evaluate("location.origin"), "quotaSize": 2_000_000}
    device.outside.context.new_cdp_session(device.outside).send("Storage.overrideQuotaForOrigin", quota)
    store = device.open()
    for id in range(500):
        store.keep(*replay(id))
        eventually(lambda: not store.saving)
        if store.is_full:
            break
    assert "is full" in str(store.trouble)
    assert len(device.open().scan("game/")) == id
    finish(
        delete_replays(Profile(store), list(map(str, range(id)))),
    )
    eventually(lambda: store.hear_of_change() or not store.trouble)
    assert [key for key, text in device.open().scan("game/").items() if "packed" in text] == [f"game/{id}"]
