"""A summary is the review of a game reduced to a few totals: time by topic, wasted clicks and luck."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.replay.pointer import Gap
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic


class Spent(NamedTuple):
    moves: int
    ms: int

    @property
    def mean_ms(self) -> int:
        return self.ms // self.moves


class Waste(NamedTuple):
    """Waste counts the clicks that opened nothing, and led to nothing that did."""

    flags: int  # those that no chord used, and taking any off
    chords: int
    digs: int


class Summary(NamedTuple):
    ms: int
    spent: dict[Topic, Spent]
    clicks: int
    waste: Waste
    luck: float = 1  # the chance of surviving all of its guesses, a fatal one too
    death: Judgement | None = None
    death_topic: Topic | None = None
    stalls: Mapping[Topic, Spent] = {}  # moves far slower than the player's plain ones, and by how much
    gap: Gap = Gap()
    jumps: Spent = Spent(0, 0)  # plain moves far from the one before, and their ms beyond near ones'
    needless_guesses: int = 0
    needless_risk: float = 0  # the chance that those would lose the game

    @property
    def other_ms(self) -> int:
        """Mistakes, taking flags off, and any time after the last move."""
        return self.ms - sum(spent.ms for spent in self.spent.values())
