"""At dusk, a twist of Rush, the numbers fade except around the last press. None ever fades out altogether."""

from minesweeper.engine.diagrams import squares_of
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell

_REACH = 2  # squares
_LIT_SECONDS = 2.5
_VEILS = (0, 70, 140, 205)
_SECONDS_A_VEIL = 0.4


class Dusk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._now = 0.0
        self._centre: Cell | None = None
        self._lit_at: dict[Cell, float] = {}
        self._look: object = None
        self._veils: dict[Cell, int] = {}

    def step(self, seconds: float) -> None:
        self._now += seconds

    def light(self, centre: Cell) -> None:
        self._lit_at |= {cell: self._now for cell in self._lit_at if self._is_near(cell)}
        self._centre = centre

    def veils(self) -> dict[Cell, int]:
        look = (str(self._game), self._centre, int(self._now / _SECONDS_A_VEIL))
        if look != self._look:
            self._look = look
            numbers = [cell for cell, symbol in squares_of(look[0]).items() if symbol.isdigit()]
            self._veils = {cell: veil for cell in numbers if (veil := self._veil(cell))}
        return self._veils

    def _is_near(self, cell: Cell) -> bool:
        centre = self._centre
        return bool(centre and max(abs(cell[0] - centre[0]), abs(cell[1] - centre[1])) <= _REACH)

    def _veil(self, cell: Cell) -> int:
        unlit = self._now - self._lit_at.setdefault(cell, self._now) - _LIT_SECONDS
        return (
            0 if self._is_near(cell) else _VEILS[min(max(int(unlit / _SECONDS_A_VEIL), 0), len(_VEILS) - 1)]
        )
