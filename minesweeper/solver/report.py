"""A solved position, as text for people and as data for programs."""

from typing import Any

from minesweeper.engine.level import Cell
from minesweeper.solver.odds import Odds, percent
from minesweeper.solver.position import Position
from minesweeper.solver.rules import Deduction


def as_data(position: Position, odds: Odds, deductions: list[Deduction]) -> dict[str, Any]:
    columns, rows = range(position.width), range(position.height)
    return {
        "safe": odds.certain(0),
        "mines": odds.certain(1),
        "probabilities": [[odds.chance.get((x, y)) for x in columns] for y in rows],
        "reasons": [
            {
                "rule": step.rule,
                "numbers": step.numbers,
                "safe": step.safe,
                "mines": step.mines,
                "text": step.reason,
            }
            for step in deductions
        ],
    }


def as_text(position: Position, odds: Odds, deductions: list[Deduction]) -> str:
    def listed(label: str, cells: tuple[Cell, ...]) -> list[str]:
        return [f"{label} " + " ".join(f"({x},{y})" for x, y in cells)] if cells else []

    lines = ["Certain squares, as (column,row) from 0:" if deductions else "No square is certain."]
    for step in deductions:
        lines.append(
            "  "
            + "; ".join(listed("safe", step.safe) + listed("mine", step.mines) + listed("from", step.numbers))
        )
        lines.append(f"    {step.reason}")
    lines += ["", "Chance of a mine (open squares are as given):"]
    for y, row in enumerate(position.rows):
        shown = (
            f"{percent(odds.chance[x, y])}%" if (x, y) in odds.chance else f"{symbol} "
            for x, symbol in enumerate(row)
        )
        lines.append("".join(f"{square:>5}" for square in shown).rstrip())
    return "\n".join(lines)
