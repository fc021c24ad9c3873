"""A packed replay is small, and loses nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.packing import pack, unpack
from minesweeper.profile.store.fields import encode
from minesweeper.replay.importing import open_replay
from minesweeper.replay.recording import Move, Recording, TrackPoint
from tests.helpers import shared_files

times = st.integers(0, 2**48)
squares = st.tuples(st.integers(0, 254), st.integers(0, 254))
moves = st.lists(st.builds(Move, times, st.sampled_from(Verb), st.none() | squares))
tracks = st.lists(st.builds(TrackPoint, times, st.integers(0, 4096), st.integers(0, 4096)))


@given(moves, tracks, st.text())
def test_every_move_and_point_comes_back(moves, track, player):
    recording = Recording(255, 255, 1, frozenset({(3, 4)}), id="a", player=player, moves=moves, track=track)
    assert finish(unpack(pack(finish(GameText.of(recording)))).recording()) == recording


@pytest.mark.parametrize("path", shared_files("real-games/**/*.avf"))
def test_a_real_game_takes_less_than_half_the_room(path):
    text = finish(GameText.of(finish(open_replay(path.read_bytes()))))
    assert len(pack(text)) < len(encode(text.to_json())) / 2
