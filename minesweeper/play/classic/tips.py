"""A tip teaches a gesture once, at the moment in a game when it would first help."""

from enum import StrEnum

from minesweeper.controls.actions import FLAGGING, Action, Verb, sure_mines_around
from minesweeper.engine.game import Change, Game
from minesweeper.engine.grid import Cell
from minesweeper.profile.profile import Profile

_SECONDS = 8
_REMARK_SECONDS = 2.5
_MOST_SQUARES_LOOKED_AT = 400


class Tip(StrEnum):
    """Each value is the name of the setting which says that the player knows the gesture."""

    FLAG = "knows_flag"
    CHORD = "knows_chord"
    PINCH = "knows_pinch"


def knows(profile: Profile, tip: Tip) -> bool:
    return bool(getattr(profile.settings, tip))


def learn(profile: Profile, tip: Tip) -> None:
    if not knows(profile, tip):
        profile.choose(**{tip.value: True})


def learn_from_move(profile: Profile, action: Action, change: Change) -> None:
    """A move that worked, on any board, shows that its gesture needs no tip."""
    if change and action.verb is not Verb.DIG:
        learn(profile, Tip.FLAG if action.verb in FLAGGING else Tip.CHORD)


class Tips:
    """This shows one tip at a time. One that the end of a game cuts short can come again."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._offered: Tip | None = None
        self._seconds_left = 0.0
        self.remark = ""  # It is shown for a moment, in the place of a tip.

    @property
    def showing(self) -> Tip | None:
        return self._offered if self._offered and not knows(self._profile, self._offered) else None

    def offer(self, tip: Tip) -> None:
        if self.showing or self.remark or knows(self._profile, tip):
            return
        if self._was_used_before(tip):
            learn(self._profile, tip)
        self._offered = tip
        self._seconds_left = _SECONDS

    def say(self, remark: str) -> None:
        self.withdraw()
        self.remark = remark
        self._seconds_left = _REMARK_SECONDS

    def follow(self, game: Game, dug: Cell | None, change: Change) -> None:
        """`dug` is the square, if the move was a plain dig."""
        if game.over:
            self.withdraw()
            return
        if self.showing or self.remark:  # No other could be offered, and looking for one slows the click.
            return
        if not knows(self._profile, Tip.FLAG):
            near = {
                cell
                for opened in change.opened[-_MOST_SQUARES_LOOKED_AT:]
                for cell in game.grid.block(opened)
            }
            if any(sure_mines_around(game, cell) for cell in near):
                self.offer(Tip.FLAG)
        if dug and not knows(self._profile, Tip.CHORD):
            numbers = [cell for cell in game.grid.block(dug) if cell not in change.opened]
            if any(_can_chord(game, cell) for cell in numbers):
                self.offer(Tip.CHORD)

    def step(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.dismiss()

    def dismiss(self) -> None:
        self.remark = ""
        if tip := self.showing:
            learn(self._profile, tip)

    def withdraw(self) -> None:
        self._offered = None
        self.remark = ""

    def _was_used_before(self, tip: Tip) -> bool:
        """The history may come from an import, or from a release that had no tips."""
        latest = [row.figures for row in next(self._profile.history.game_pages(newest_first=True), [])]
        flagged = any(not figures.no_flags for figures in latest)
        chorded = any(figures.chord and not figures.no_flags for figures in latest)
        return {Tip.FLAG: flagged, Tip.CHORD: chorded}.get(tip, False)


def _can_chord(game: Game, cell: Cell) -> bool:
    number = game.symbol(*cell)
    if not number.isdigit():
        return False
    around = [game.symbol(*near) for near in game.grid.block(cell)]
    return around.count("F") == int(number) and "#" in around
