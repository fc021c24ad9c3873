"""The table of the kinds of fact."""

import json

from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile import fact_kinds
from minesweeper.profile.fact_kinds import KINDS, FactKind, Form
from minesweeper.profile.profile import Profile
from tests.helpers import exported, imported


def test_a_new_kind_is_merged_exported_checked_and_imported_by_its_one_entry(monkeypatch, tmp_path):
    kind = FactKind(min, "tips", Form.VALUES, lambda name, count: count if count < 9 else None)
    monkeypatch.setitem(fact_kinds.KINDS, "tip", kind)
    here = Profile(Database(tmp_path / "here"))
    there = Profile(Database(tmp_path / "there"))
    for key, text in (("tip/chord", "2"), ("tip/chord", "5"), ("tip/pinch", "9")):
        here.store.keep(key, text)
    assert imported(there, exported(here)).not_taken == ["tips/pinch"]
    assert there.store.scan("tip/") == {"tip/chord": "2"}


def test_each_kind_has_its_place_in_an_export(tmp_path):
    parts = json.loads(exported(Profile(Database(tmp_path))))
    assert {kind.export for kind in KINDS.values()} - {""} <= parts.keys()
