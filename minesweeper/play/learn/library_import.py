"""A library import adds many replay files from other programs to the player's library."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.profile.library import add_to_library, hide_doubles
from minesweeper.profile.profile import Profile
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import evfs
from minesweeper.replay.importing import open_replay


@dataclass
class LibraryImport:
    """An import notes a bad file and passes over it. No replay is reviewed until it is wanted."""

    profile: Profile
    now: datetime
    known: int = 0
    bad: list[tuple[str, Problem]] = field(default_factory=list)
    _new: set[str] = field(default_factory=set)

    @property
    def added(self) -> int:
        return len(self._new)

    def take(self, name: str, data: bytes, changed: datetime | None = None) -> Task[None]:
        """`changed` is the file's own date, for a replay that has none."""
        is_set = contents_of(data) is Contents.REPLAY_SET
        files: Iterable[tuple[str, bytes]] = evfs.read(data) if is_set else [("", data)]
        try:
            for inner_name, replay in files:
                yield from self._take_one(f"{name}/{inner_name}" if is_set else name, replay, changed)
        except ReplayError as error:
            self.bad.append((name, error))

    def finish(self) -> Task[None]:
        history = self.profile.history
        if self._new or self.known:
            yield from hide_doubles(self.profile)
        own = self._new & history.doubles()
        self._new -= own
        self.known += len(own)
        yield from history.recount()

    def _take_one(self, name: str, data: bytes, changed: datetime | None) -> Task[None]:
        try:
            recording = yield from open_replay(data)
        except ReplayError as error:
            self.bad.append((name, error))
            return
        if id := (yield from add_to_library(self.profile, recording, changed or self.now, self.now)):
            self._new.add(id)
        else:
            self.known += 1
