from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.stopwatch import StampedTime
from minesweeper.profile.fact_kinds import merged
from minesweeper.profile.games.game_fact import unfinished_game_text
from minesweeper.profile.games.snapshots import Snapshot
from minesweeper.profile.history.legacy_totals import LegacyTotals
from minesweeper.profile.store.fields import encode

few = st.integers(0, 2)  # so that ties are common


def one_of(*values):
    return st.sampled_from(values)


def objects(**keys):
    return st.fixed_dictionaries(keys)


rows = objects(
    id=st.just("a"),
    level=st.just("9x9x10"),
    order=few,
    outcome=one_of("won", "lost", "left"),
    ms=few,
    bbbv=few,
)
dated = st.tuples(few, one_of(True, False, "a", None)).map(encode)
unfinished = objects(
    state=one_of("waiting", "left", "gone"),
    move_count=few,
    revision=few,
    moves=one_of("", "0d1,1 "),
    assisted=st.booleans(),
    ms=few,
    saved_at=few,
    touched=few,
).map(unfinished_game_text)
ended = objects(state=one_of("replay", "finished"), ending=st.tuples(few, few), revision=few).map(encode)
legacy = objects(
    by_device=st.dictionaries(one_of("a", "b"), st.tuples(few, few, few, few, few)),
    best=st.lists(rows, max_size=1),
    recent=st.lists(rows, max_size=1),
    wins=st.lists(st.tuples(few, few), max_size=2),
)
FACTS = {
    **dict.fromkeys(("setting", "place", "star", "undo", "reset", "cache", "attachment", "showing"), dated),
    "board": st.builds(
        Snapshot,
        one_of(None, {"a": 1}, {"a": 2}),
        st.frozensets(one_of("slip", "hint")),
        st.builds(StampedTime, few, few),
        few,
        few,
    ).map(lambda board: encode(board.to_json())),
    "lesson": st.just("true"),
    "unknown": st.text("ab", max_size=2),
    "day": st.tuples(one_of("won", "helped", "lost"), few, st.booleans(), few).map(encode),
    "drill": objects(topics=st.dictionaries(one_of("single", "pair"), st.tuples(few, few, few))).map(encode),
    "run": (objects(clicks=few, ms=few, revision=few, score=few) | objects(over=st.just(True))).map(encode),
    "row": st.tuples(rows, few).map(
        lambda pair: encode(pair[0] | {"shown": pair[1]} if pair[1] else pair[0])
    ),
    "game": unfinished | ended,
    "baseline": st.tuples(few, legacy).map(
        lambda pair: encode({"era": pair[0], **LegacyTotals.from_json(pair[1]).to_json()})
    ),
}


@pytest.mark.parametrize("kind", FACTS)
@given(data=st.data())
def test_a_rule_gives_the_same_in_any_order_and_however_often(kind, data):
    def merge(one, other):
        return merged(f"{kind}/a", one, other)

    a, b, c = copies = [data.draw(FACTS[kind]) for _ in range(3)]
    result = merge(a, merge(b, c))
    assert {reduce(merge, order) for order in permutations(copies)} == {result}
    assert {merge(result, copy) for copy in copies} == {result}


def game(**values):
    return unfinished_game_text({"state": "waiting", "move_count": 1, "revision": 1} | values)


@pytest.mark.parametrize(
    ("kind", "standing", "other"),
    [
        ("setting", '[10,"a"]', '[9,"b"]'),
        ("row", '{"outcome":"lost","ms":1}', '{"outcome":"won","ms":2}'),
        ("row", '{"outcome":"won","ms":1}', '{"outcome":"left","ms":2}'),
        ("row", '{"outcome":"won","ms":10}', '{"outcome":"won","ms":9}'),
        ("day", '["lost",1,true,2]', '["won",2,true,1]'),
        ("day", '["helped",10,true,1]', '["won",9,true,1]'),
        ("day", '["started",0,false,-1]', '["started",0,true,-1]'),
        ("drill", '{"topics":{"a":[5,0,0],"b":[5,0,0]}}', '{"topics":{"a":[9,9,9]}}'),
        ("run", '{"clicks":10,"ms":1}', '{"clicks":9,"ms":2}'),
        ("run", '{"clicks":1,"ms":10,"revision":1}', '{"clicks":1,"ms":9,"revision":2}'),
        ("run", '{"clicks":1,"ms":1,"revision":10}', '{"clicks":1,"ms":1,"revision":9}'),
        ("run", '{"over":true}', '{"z":0,"clicks":9}'),
        ("game", game(move_count=10), game(move_count=9, revision=5)),
        ("game", game(state="left", revision=10), game(revision=9)),
        ("game", '{"state":"finished","ending":[0,0],"revision":0}', game(move_count=9)),
        (
            "game",
            '{"state":"finished","ending":[2,1],"revision":0}',
            '{"state":"replay","ending":[1,5],"revision":3}',
        ),
    ],
)
def test_what_stands(kind, standing, other):
    assert merged(f"{kind}/a", standing, other) == standing


def test_time_and_help_in_the_copy_that_is_behind_still_count():
    behind = game(assisted=True, ms=9, saved_at=1, touched=7)
    further = game(move_count=2, ms=5, saved_at=2)
    assert merged("game/a", behind, further) == game(move_count=2, assisted=True, ms=9, saved_at=1, touched=7)
