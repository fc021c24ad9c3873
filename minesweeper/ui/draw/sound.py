"""One sound for each move, however many squares it opens."""

import pygame

from minesweeper.engine.game import Change, Game, Status
from minesweeper.host import ASSETS
from minesweeper.host.protocol import Host


def sound_for(change: Change, game: Game) -> str:
    if game.over:
        return "win" if game.status is Status.WON else "boom"
    if change.marked:
        return "flag" if game.symbol(*change.marked[0]) == "F" else "unflag"
    return "cascade" if change.spread else "dig"


class Speaker:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sounds: dict[str, pygame.mixer.Sound] | None = None

    def warm_up(self) -> None:
        """Opening the device is slow, so it waits for the first frame and must not wait for a click."""
        if self._sounds is None:
            paths = (ASSETS / "sounds").glob("*.ogg") if self._host.open_audio() else ()
            self._sounds = {path.stem: pygame.mixer.Sound(str(path)) for path in paths}

    def play(self, name: str) -> None:
        self.warm_up()
        if self._sounds:
            self._sounds[name].play()
