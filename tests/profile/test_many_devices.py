"""Devices and windows that play, quit, are killed, change their clocks, export and import, in any order.

Any read, write or open may fail meanwhile.
"""

import gc
from contextlib import suppress
from random import Random

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.profile.errors import TransferError
from minesweeper.profile.profile import Profile
from tests.faults import CLOSED, DAMAGED, FULL, LOCKED, UNREADABLE
from tests.helpers import Killed, Mortal, World, current_in, dig, exported, imported, rows_of, safe_covered


class Household:
    """Notes what the players saw happen, for the stores to be held to."""

    def __init__(self, folder, rng, faults):
        self.faults = faults
        self.rng = rng
        self.world = World()
        self.folders = [folder / str(number) for number in range(rng.randint(2, 3))]
        self.windows = []
        self.exports = []
        self.finished = set()
        self.maybe_finished = set()
        self.dropped = set()
        self.moves = {}  # by folder and game: how many it has been seen to save
        self.unsaved = {}  # by window: the games that it has finished during trouble

    def open(self):
        if len(self.windows) < 5:
            self.windows.append(current_in(Mortal(self.rng.choice(self.folders)), self.world, "6x5x6"))

    def move(self, current):
        if current.paused:
            current.resume()
        game = current.game
        roll = self.rng.random()
        self.world.seconds += self.rng.choice([0.2, 3, 20])
        if game.over:
            return switching.start(current)
        if game.mines and roll < 0.25:
            change = current.act(
                Action(Verb.DIG if roll < 0.12 else Verb.FLAG, self.rng.choice(sorted(game.mines)))
            )
        else:
            change = dig(current, next(safe_covered(game)))
        if change and not current.profile.trouble:
            self.moves[current.profile.store.folder, current.recording.id] = len(current.recording.moves)
        if change and current.game.over:
            self.note_finished(current, current.recording.id)
        return current.tick()

    def note_finished(self, current, id):
        self.maybe_finished.add(id)
        self.unsaved.setdefault(current, set()).add(id)

    def fault(self, path, statement):
        """Damage is only claimed, so the file that is set aside still has all that was saved."""
        kinds = [LOCKED, FULL, UNREADABLE, CLOSED, *[DAMAGED] * ("damaged" not in path.name)]
        return self.rng.choice(kinds) if self.rng.random() < 0.15 else None

    def restart(self, current):
        current.refresh()
        id = current.recording.id
        loses = current.leaving().loses
        self.dropped.add(id)
        switching.start(current)
        if loses and current.profile.history.has_finished(id):
            self.note_finished(current, id)
        self.maybe_finished.add(id)

    def export(self, current):
        with suppress(TransferError):  # a fault on the way gives no file at all
            self.exports.append(exported(current.profile))

    def take_in(self, current):
        if self.exports:
            with suppress(TransferError):  # which says that it is not saved yet
                imported(current.profile, self.rng.choice(self.exports))

    def quit(self, current):
        current.close()
        current.profile.store.close()
        self.windows.remove(current)

    def change_clock(self, current):
        self.world.clock_error = self.rng.randint(-(10**10), 10**10)

    def step(self):
        self.faults.on = self.fault if self.rng.random() < 0.05 else None
        self.act()
        self.faults.on = None
        for current in self.windows:
            if current.profile.trouble and self.rng.random() < 0.2:
                current.profile.store.tick()
            if not current.profile.trouble:
                self.finished |= self.unsaved.pop(current, set())

    def act(self):
        if not self.windows or self.rng.random() < 0.08:
            return self.open()
        current = self.rng.choice(self.windows)
        acts = [self.move] * 14
        act = self.rng.choice(
            [*acts, self.restart, self.export, self.take_in, self.take_in, self.quit, self.change_clock]
        )
        id = current.recording.id
        current.profile.store.writes_left = self.rng.randrange(8) if self.rng.random() < 0.1 else None
        try:
            act(current)
        except Killed:
            self.maybe_finished.add(id)
            self.windows.remove(current)

    def assert_no_move_is_lost(self):
        profiles = {folder: Profile(Database(folder)) for folder in self.folders}
        for (folder, id), count in self.moves.items():
            if id in self.dropped:
                continue
            games = profiles[folder].games
            history = profiles[folder].history
            assert history.has_finished(id) or len(finish(games.in_progress(id).recording()).moves) >= count
            assert not (history.has_finished(id) and games.in_progress(id))
        for profile in profiles.values():
            profile.store.close()


@pytest.mark.parametrize("seed", range(25))
def test_every_finished_game_counts_once_and_no_move_is_lost(tmp_path, seed, faults):
    gc.collect()  # killed windows hold files open, and Windows allows few
    home = Household(tmp_path, Random(seed), faults)
    for step in range(400):
        home.step()
        if not step % 20:
            home.assert_no_move_is_lost()
    profiles = {folder: Profile(Database(folder)) for folder in home.folders}
    exports = [exported(profile) for profile in profiles.values()]
    for profile in profiles.values():
        for data in exports:
            imported(profile, data)
    rows, *others = map(rows_of, profiles.values())
    assert all(other == rows for other in others)
    assert len(home.finished) > 5
    assert home.finished <= {row.id for row in rows} <= home.finished | home.maybe_finished
    for profile in profiles.values():
        standings = profile.history.records.standings.values()
        assert sum(standing.played for standing in standings) == len(rows)
        assert sum(standing.won for standing in standings) == sum(row.won for row in rows)
        for row in rows:
            if replay := profile.games.replay(row.id):
                status = finish(replay.recording()).played_game().status
                assert status == ("playing" if row.outcome == "left" else row.outcome)
