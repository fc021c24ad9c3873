"""Each move plays one sound, however many squares it opens."""

from collections import Counter
from pathlib import Path

import pygame

from minesweeper.engine.game import Change, Game, Status
from minesweeper.host import ASSETS
from minesweeper.host.protocol import Host

_LONG_RUN = 25
_LONGER_RUN = 70  # squares in an opening
# The order in which a voice's takes are played. It wanders like a tune, and no take follows itself.
_TUNE = (0, 1, 2, 1, 3, 2, 0, 2, 3, 1, 0, 3, 2)


def sound_for(change: Change, game: Game) -> str:
    if game.over:
        return "win" if game.status is Status.WON else "boom"
    if change.marked:
        return "flag" if game.symbol(*change.marked[0]) == "F" else "unflag"
    opened = len(change.opened)
    if change.spread:
        if opened < _LONG_RUN:
            return "opening"
        return "wide_opening" if opened < _LONGER_RUN else "vast_opening"
    return "chord" if opened > 1 else "dig"


class Speaker:
    """The speaker plays voices. Each is `NAME.ogg`, or the four takes `NAME-1.ogg` to `NAME-4.ogg`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._unloaded: dict[str, Path] | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._played: Counter[str] = Counter()
        self._track: tuple[str, pygame.mixer.Sound] | None = None
        self._track_volume = 0.0

    def preload(self) -> None:
        """Open the device, or load one more sound.

        Each is too slow to leave for a click, or to do at once.
        """
        if self._unloaded is None:
            paths = (ASSETS / "sounds").glob("*.ogg") if self._host.open_audio() else ()
            self._unloaded = {path.stem: path for path in paths}
        elif self._unloaded:
            self._sound(next(iter(self._unloaded)))

    def play(self, voice: str, volume: float) -> None:
        if self._unloaded is None:
            self.preload()
        take = _TUNE[self._played[voice] % len(_TUNE)] + 1
        self._played[voice] += 1
        if sound := self._sound(voice) or self._sound(f"{voice}-{take}"):
            sound.set_volume(volume**2)  # so that equal steps sound equal
            sound.play()

    def loop(self, track: str, volume: float) -> None:
        """Music that is named is loaded even at no volume, so that its start delays no move."""
        if self._track and self._track_volume and (track, volume) != (self._track[0], self._track_volume):
            self._track[1].stop()
            self._track_volume = 0
        if not (track and (self._sounds or self._unloaded)):
            return
        if not self._track or self._track[0] != track:
            self._track = track, pygame.mixer.Sound(str(ASSETS / "music" / f"{track}.ogg"))
        if volume != self._track_volume:
            self._track_volume = volume
            self._track[1].set_volume(volume**2)
            self._track[1].play(-1)

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if self._unloaded and name in self._unloaded:
            self._sounds[name] = pygame.mixer.Sound(str(self._unloaded.pop(name)))
        return self._sounds.get(name)
