"""A player with noisy timing and at most one planted weakness, who works from its own view of the board."""

from functools import cache, partial
from math import dist, inf, log2
from random import Random

from minesweeper.controls.actions import Verb, perform
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell, Grid
from minesweeper.engine.level import Level
from minesweeper.play.learn.diagnosis import Fault
from minesweeper.replay.recording import TRACK_UNITS, Move, Recording, TrackPoint
from minesweeper.solver import Position, probabilities
from minesweeper.solver.rules import Deduction, Number, read_alone, read_in_line, read_together
from minesweeper.solver.topics import Topic, topic_of

STALL_MS = 6000
_EASIEST_SEEN = ("1-2-2-1", "1-2-1", "1-1", "1-2", "hidden", "pair")
_REACHES = (2.3, 4, 8, inf)  # it looks further only when nothing is near


class SimulatedPlayer:
    """Its seed decides its pace, and whether it chords and leaves a pointer track. Every guess is lucky."""

    def __init__(self, seed: int, fault: Fault | None = None, slow_at: Topic | None = None) -> None:
        self._rng = Random(seed)
        self._fault = fault
        self._slow_at = slow_at
        self._pace_ms = self._rng.uniform(200, 700)
        self._chords = seed % 2 == 1 and fault is not Fault.UNUSED_FLAGS
        self._has_mouse = seed % 3 > 0
        self.times = 0  # that its weakness came up
        self.stalled_ms = 0

    def play(self, level: Level) -> Recording:
        self._game = Game(level, self._rng.randrange(2**32))
        self._at = (level.width // 2, level.height // 2)
        self._game.dig(*self._at)
        self._recording = Recording(level.width, level.height, level.mines, self._game.mines)
        self._recording.moves.append(Move(0, Verb.DIG, self._at))
        self._mines: set[Cell] = set()
        self._safe: set[Cell] = set()
        self._thought_ms = 0.0
        while not self._game.over:
            self._step()
        return self._recording

    def _step(self) -> None:
        self._safe = {cell for cell in self._safe if self._game.symbol(*cell) == "#"}
        numbers = self._numbers()
        patterns = _patterns(numbers) if self._slow_at else []
        if catching := [step for step in patterns if topic_of(step) is self._slow_at]:
            self._look_closer(min(catching, key=self._order_seen))  # so that even a rare one comes up
            return
        for reach in _REACHES:
            in_view = {cell: number for cell, number in numbers.items() if dist(cell, self._at) <= reach}
            if self._act_on(in_view, reach):
                return
        self._think_hard()

    def _act_on(self, numbers: dict[Cell, Number], reach: float) -> bool:
        plain = [step for number in numbers.values() if (step := read_alone(number))]
        for step in plain:
            self._take_in(step)
        if any(step.mines for step in plain):
            return True
        if any(dist(cell, self._at) <= reach + 1.5 for cell in self._safe):
            self._open_a_safe_square()
        elif not (patterns := _patterns(numbers)):
            return False
        elif self._fault is Fault.NEEDLESS_GUESSES and self._rng.random() < 0.5 and self._guess_blindly():
            self.times += 1
        else:
            self._look_closer(min(patterns, key=self._order_seen))
        return True

    def _numbers(self) -> dict[Cell, Number]:
        rows = str(self._game).split()
        squares = [((x, y), symbol) for y, row in enumerate(rows) for x, symbol in enumerate(row)]
        covered = {cell for cell, symbol in squares if symbol in "#F"}
        unknown = covered - self._mines - self._safe
        numbers = {}
        for cell, symbol in squares:
            if symbol.isdigit() and not unknown.isdisjoint(around := self._around(cell)):
                need = int(symbol) - len(around & self._mines)
                numbers[cell] = Number(cell, int(symbol), need, around & unknown, around & covered - unknown)
        return dict(sorted(numbers.items()))

    def _around(self, cell: Cell) -> frozenset[Cell]:
        return _block(cell, self._game.width, self._game.height)

    def _take_in(self, step: Deduction) -> None:
        self._safe.update(step.safe)
        self._mines.update(step.mines)

    def _open_a_safe_square(self) -> None:
        nearest_first = sorted(sorted(self._safe), key=partial(dist, self._at))
        cell = nearest_first[0]
        if self._fault is Fault.FAR_TRAVEL and self._rng.random() < 0.5:
            cell = nearest_first[-1]
            self.times += dist(cell, self._at) > 4
        if self._fault is Fault.UNUSED_FLAGS:
            for mine in sorted(self._mines - self._game.flags):
                if dist(mine, cell) < 3:
                    self.times += 1
                    self._move(Verb.FLAG, mine)
        if not (self._chords and self._chord_beside(cell)):
            self._move(Verb.DIG, cell)

    def _chord_beside(self, cell: Cell) -> bool:
        for number in sorted(self._around(cell)):
            covered = {near for near in self._around(number) if self._game.symbol(*near) == "#"}
            is_settled = self._game.symbol(*number).isdigit() and covered <= self._safe | self._mines
            if is_settled and len(covered & self._safe) > len(covered & self._mines):
                for mine in sorted(covered & self._mines):
                    self._move(Verb.FLAG, mine)
                self._move(Verb.CHORD, number)
                return True
        return False

    def _order_seen(self, step: Deduction) -> tuple[int, float]:
        return _EASIEST_SEEN.index(topic_of(step)), dist(self._at, step.numbers[0])

    def _look_closer(self, pattern: Deduction) -> None:
        """Before it moves, it reads the other numbers around that square, and takes any easier way."""
        cell = min(pattern.safe or pattern.mines, key=partial(dist, self._at))
        around = {at: number for at, number in self._numbers().items() if dist(at, cell) <= 3.2}
        if plain := [step for number in around.values() if (step := read_alone(number))]:
            for step in plain:
                self._take_in(step)
            return
        others = [step for step in _patterns(around) if cell in step.safe + step.mines]
        self._read(min([pattern, *others], key=self._order_seen), cell)

    def _read(self, pattern: Deduction, cell: Cell) -> None:
        self._thought_ms += self._pace_ms * self._noise()
        if topic_of(pattern) is self._slow_at:
            stall = round(STALL_MS * self._noise())
            self._thought_ms += stall
            self.stalled_ms += stall
            self.times += 1
        self._take_in(pattern)
        self._move(Verb.DIG if cell in pattern.safe else Verb.FLAG, cell)

    def _think_hard(self) -> None:
        chance = probabilities(Position.of(self._game))
        self._thought_ms += 1500 * self._noise()
        self._move(Verb.DIG, min(chance.keys() - self._game.mines, key=lambda cell: (chance[cell], cell)))

    def _guess_blindly(self) -> bool:
        chance = probabilities(Position.of(self._game))
        risky = sorted(cell for cell in chance.keys() - self._game.mines if chance[cell])
        if not risky or min(chance.values()):
            return False
        self._move(Verb.DIG, min(risky, key=partial(dist, self._at)))
        return True

    def _noise(self) -> float:
        return self._rng.lognormvariate(0, 0.4)

    def _move(self, verb: Verb, cell: Cell) -> None:
        recording = self._recording
        lapse_ms = 2500 if self._rng.random() < 0.01 else 0  # anyone's mind wanders
        travel_ms = round(self._pace_ms / 2 * log2(1 + dist(self._at, cell)) * self._noise())
        recording.ms += round(self._thought_ms + self._pace_ms * self._noise() + lapse_ms)
        for ms in range(0, travel_ms, 40) if self._has_mouse else ():
            x, y = (a + (b - a) * ms / travel_ms + 0.5 for a, b in zip(self._at, cell, strict=True))
            recording.track.append(TrackPoint(recording.ms + ms, int(x * TRACK_UNITS), int(y * TRACK_UNITS)))
        recording.ms += travel_ms
        recording.moves.append(Move(recording.ms, verb, cell))
        perform(self._game, verb, cell)
        self._at = cell
        self._thought_ms = 0


def _patterns(numbers: dict[Cell, Number]) -> list[Deduction]:
    found: list[Deduction] = []
    for number in numbers.values():
        found += read_in_line(number, numbers)
        for other in numbers.values():
            if other is not number and not other.unknown.isdisjoint(number.unknown):
                found += filter(None, [read_together(number, other)])
    return found


@cache
def _block(cell: Cell, width: int, height: int) -> frozenset[Cell]:
    return frozenset(Grid(width, height).block(cell))
