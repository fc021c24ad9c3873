from array import array
from itertools import accumulate, pairwise
from pathlib import Path

import pygame
import pytest

from minesweeper.host import ASSETS
from minesweeper.play.classic import switching
from minesweeper.replay.recording import Recording
from tests.player import Player


@pytest.fixture
def heard(monkeypatch):
    """The names of the sound files that reach the mixer, and their volumes."""
    played = []

    class Sound:
        def __init__(self, path):
            self.play = lambda *_loops: played.append((Path(path).stem, self.volume))
            self.stop = lambda: played.append(("stop", 0))

        def set_volume(self, volume):
            self.volume = volume

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    return played


@pytest.mark.parametrize("sound", [True, False])
def test_each_move_has_its_own_sound_unless_sound_is_off(sound, heard):
    Player().choose(sound=sound, volume=50)
    player = Player()
    for last, seconds in (((0, 0), 0), ((0, 1), 5), ((0, 1), 9)):
        switching.start(player.current, Recording(6, 2, 1, frozenset({(0, 0)})))
        player.settle()
        player.click((5, 0))
        player.wait(seconds)
        player.click(last)
    player.keys("f2", "f")
    player.click((0, 0))
    player.click((0, 0))
    player.keys("f")
    expected = "opening boom opening best opening win switch flag-1 unflag switch"
    assert heard == ([(name, 0.25) for name in expected.split()] if sound else [])


def test_digs_and_chords_have_their_own_voices_and_never_repeat_a_take(heard):
    player = Player()
    player.set_up("F#*#*#*#*#*#*#*#*#*#* 1####################")
    heard.clear()
    player.click((0, 1))
    for x in range(2, 20):
        player.click((x, 1))
    voices = [name for name, _ in heard]
    assert [name.split("-")[0] for name in voices] == ["chord"] + ["dig"] * 18
    assert all(one != other for one, other in pairwise(voices))


def test_no_sound_is_much_louder_than_a_win_or_too_soft_to_hear():
    def loudness(path):
        energy = [0, *accumulate(value * value for value in array("h", pygame.mixer.Sound(path).get_raw()))]
        return (
            max(
                energy[min(start + 4410, len(energy) - 1)] - energy[start]
                for start in range(0, len(energy), 100)
            )
            ** 0.5
        )

    assert Player().host.open_audio()
    levels = {path.stem: loudness(path) for path in (ASSETS / "sounds").glob("*.ogg")}
    assert all(0.3 < level / levels["win"] < 1.15 for level in levels.values()), levels


@pytest.mark.parametrize("sound", [True, False])
def test_rush_has_music_while_its_clock_runs_and_its_multiplier_is_heard(sound, heard):
    Player().choose(sound=sound)
    player = Player(rush=True)
    player.wait(1)
    assert not heard
    for _ in range(4):
        player.clear_rush_board()
    player.press("pause")
    names = [name for name, _ in heard if name.startswith(("rush", "stop", "times-2"))]
    assert names == (["rush-0", "times-2", "stop", "rush-1", "stop"] if sound else [])
