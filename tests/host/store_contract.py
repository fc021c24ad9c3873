"""What every Store promises. A subclass supplies `device`, which opens windows on one store."""

import json

import pytest

from minesweeper.profile.games.game_fact import unfinished_game_text
from minesweeper.profile.store.fields import encode
from minesweeper.profile.store.protocol import ROWS, WAITING_GAMES, checksum


def row(id, order, outcome="won"):
    return f"row/{id}", encode({"id": id, "order": order, "level": "9x9x10", "outcome": outcome})


def game(id, state, revision):
    return f"game/{id}", unfinished_game_text(
        {"id": id, "state": state, "move_count": 1, "revision": revision}
    )


def keys_of(store, backward, size=2):
    keys = []
    last = None
    while page := store.listed(ROWS, size, last, backward):
        assert len(page) <= size
        keys += [listed.key.removeprefix("row/") for listed in page]
        last = page[-1]
    return "".join(keys)


class StoreContract:
    """`device.open()` is a new window. `device.settle()` waits until every window has saved, and has heard
    of the others. Inside `device.unwritable()` nothing can be saved, and inside `unreadable()` nor read."""

    def test_facts_read_back_at_once_and_in_the_next_window(self, device):
        store = device.open()
        facts = {"lesson/b": "true", "lesson/a": "true", "lessons": "1", "setting/x": '[1,"\\u738b"]'}
        for fact in facts.items():
            store.keep(*fact)
        device.settle()
        for each in (store, device.open()):
            assert each.read("setting/x") == facts["setting/x"]
            assert each.read("setting/y") is None
            assert each.read_many(["lessons", "none"]) == {"lessons": "1"}
            assert list(each.scan("lesson/")) == ["lesson/a", "lesson/b"]
            assert each.trouble is None
            assert not each.unread

    def test_keeping_merges_and_never_replaces(self, device):
        store = device.open()
        store.keep("setting/x", '[5,"later"]')
        store.keep("setting/x", '[4,"earlier"]')
        assert store.read("setting/x") == '[5,"later"]'

    def test_a_list_is_paged_both_ways_by_position_and_then_by_key(self, device):
        store = device.open()
        for id, order in zip("ceadb", (2, 1_770_000_000_000, 1, 2, 2), strict=True):
            store.keep(*row(id, order))
        assert keys_of(store, backward=False) == "abcde"
        store.keep(*row("a", 3, "lost"))
        assert keys_of(store, backward=False) == "bcdae"
        assert keys_of(store, backward=True) == "eadcb"

    def test_the_digest_follows_the_rows_alone(self, device):
        store = device.open()
        for fact in (row("a", 1), row("b", 2), row("a", 1, "lost"), ("lesson/a", "true")):
            store.keep(*fact)
        assert store.digest() == checksum(*row("a", 1, "lost")) + checksum(*row("b", 2))

    def test_a_game_that_is_gone_leaves_its_list_and_takes_its_chunks(self, device):
        store = device.open()
        for fact in (
            ("chunk/a/1", "{}"),
            ("chunk/ab/1", "{}"),
            game("a", "waiting", 1),
            game("a", "left", 2),
        ):
            store.keep(*fact)
        assert store.listed(WAITING_GAMES, 9) == []
        assert len(store.scan("chunk/")) == 2
        store.keep(*game("a", "gone", 3))
        device.settle()
        assert list(device.open().scan("chunk/")) == ["chunk/ab/1"]

    def test_a_transaction_that_fails_keeps_nothing(self, device):
        store = device.open()
        with pytest.raises(KeyError), store.transaction():
            store.keep("lesson/a", "true")
            with store.transaction():
                store.keep(*row("a", 1))
            assert store.scan("lesson/") == {"lesson/a": "true"}
            assert keys_of(store, backward=False) == "a"
            assert store.digest() == checksum(*row("a", 1))
            raise KeyError
        device.settle()
        assert store.scan("") == device.open().scan("") == {}

    def test_windows_that_wrote_unaware_of_each_other_end_up_with_the_same(self, device):
        one = device.open()
        two = device.open()
        with device.unwritable():
            one.keep(*row("a", 1, "lost"))
            two.keep(*row("a", 2, "won"))
            two.keep(*row("b", 3))
            one.keep("setting/x", '[1,"earlier"]')
            two.keep("setting/x", '[2,"later"]')
            device.settle()
            assert one.trouble
            assert not one.unread
            assert keys_of(two, backward=False) == "ab"
        device.settle()
        for store in (one, two, device.open()):
            assert store.trouble is None
            assert json.loads(store.read("row/a"))["outcome"] == "lost"
            assert store.read("setting/x") == '[2,"later"]'
            assert keys_of(store, backward=False) == "ab"
            assert store.digest() == checksum(*row("a", 1, "lost")) + checksum(*row("b", 3))

    def test_a_store_that_could_not_be_read_is_merged_with_and_not_written_over(self, device):
        first = device.open()
        for fact in (row("a", 1, "lost"), ("setting/x", '[9,"old"]'), ("lesson/a", "true")):
            first.keep(*fact)
        device.settle()
        with device.unreadable():
            store = device.open()
            assert store.unread
            assert "cannot be read" in str(store.trouble)
            for fact in (row("a", 1), row("b", 2), ("setting/x", '[1,"new"]')):
                store.keep(*fact)
            assert keys_of(store, backward=False) == "ab"
        device.settle()
        for each in (store, device.open()):
            assert not each.unread
            assert each.scan("") == dict(
                [("lesson/a", "true"), row("a", 1, "lost"), row("b", 2), ("setting/x", '[9,"old"]')]
            )

    def test_a_damaged_fact_is_noticed_and_costs_no_other(self, device):
        first = device.open()
        for fact in (row("a", 1), row("b", 2), row("c", 3)):
            first.keep(*fact)
        device.settle()
        device.spoil("row/b", row("b", 2, "lost")[1])
        store = device.open()
        assert keys_of(store, backward=False) == "ac"
        assert len(store.take_notices()) == 1
        assert store.take_notices() == []
