"""A rival is a won game to race against: its final time, and its split times along the way."""

from typing import NamedTuple

SPLITS = 20  # the equal parts of a board's 3BV that are timed
LONGEST_NAME = 16


class Rival(NamedTuple):
    ms: int
    splits: tuple[int, ...]  # the time at the end of each part but the last, in ms
    name: str = ""
    is_retry: bool = False
    had_help: bool = False
    had_fair_board: bool = False

    def ms_at(self, share: float) -> float:
        """When so much of the 3BV had been solved."""
        times = (0, *self.splits, self.ms, self.ms)
        part, within = divmod(min(share, 1) * SPLITS, 1)
        return times[int(part)] + within * (times[int(part) + 1] - times[int(part)])

    def lead_over(self, solved: int, bbbv: int, ms: int) -> int:
        """How far ahead a player is, in ms. They are level while the rival had solved just as much."""
        reached = self.ms_at(solved / bbbv)
        left = self.ms_at((solved + 1) / bbbv)
        return round(min(max(ms, reached), left) - ms)


def clean_name(text: str) -> str:
    """Only what can be shown, on one line."""
    shown = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return " ".join(shown[:LONGEST_NAME].split())
