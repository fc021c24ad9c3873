"""A position is written and read here as text, or as part of a link. docs/formats.md gives both forms."""

import re

from minesweeper.base.errors import Refusal
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.solver import errors
from minesweeper.solver.positions.notation import read_rows
from minesweeper.solver.positions.position import ALL_SIDES, Position, Side

LINK_VERSION = 1

_SIDES_LINE = re.compile(r"\A([\s`\ufeff]*)open edges:([^\r\n]*)", re.IGNORECASE)
_LINK = re.compile(
    r"position=(\d{1,4})-(?:(\d{1,3})x(\d{1,3})x(\d{0,5})-([tlrb]{0,4})-([HF0-8]+))?", re.ASCII
)


def parse_sides(text: str) -> frozenset[Side]:
    names = set(re.split(r"[\s,]+", text.lower().strip(" \t,")))
    if not names <= {*Side, "all", "none"}:
        raise Refusal(errors.BAD_SIDES, text=text.strip()[:40])
    return frozenset(side for side in Side if {side, "all"} & names)


def read_position(text: str, unstated: frozenset[Side] | None = ALL_SIDES) -> Position:
    """`unstated` are the open sides of a text that gives neither its sides nor its total. None refuses it."""
    if len(text.split(maxsplit=1)) == 1 and (link := _LINK.search(text)):
        return _from_link(link)
    stated = _SIDES_LINE.match(text)
    rows, mines = read_rows(_SIDES_LINE.sub(r"\1", text))
    if stated:
        return Position(rows, mines, parse_sides(stated[2]))
    if _has_dots_for_covered(rows):
        raise Refusal(errors.NOTHING_COVERED)
    if mines is not None:
        return Position(rows, mines)
    if unstated is None:
        raise Refusal(errors.NO_TOTAL)
    return Position(rows, None, unstated)


def _has_dots_for_covered(rows: tuple[str, ...]) -> bool:
    """Nothing is covered, yet a number beside a dot lacks mines."""
    if "#" in "".join(rows):
        return False
    for y, row in enumerate(rows):
        for number in re.finditer("[1-8]", row):
            x = number.start()
            around = "".join(near[max(x - 1, 0) : x + 2] for near in rows[max(y - 1, 0) : y + 2])
            if "." in around and around.count("F") < int(number[0]):
                return True
    return False


def as_position_text(position: Position) -> str:
    if position.total is not None:
        return "\n".join([f"{position.width}x{position.height}x{position.total}", *position.rows, ""])
    sides = ",".join(side for side in Side if side in position.open_edges)
    return "\n".join([f"open edges: {sides or 'none'}", *position.rows, ""])


def as_link_part(position: Position) -> str:
    total = "" if position.total is None else position.total
    sides = "".join(side[0] for side in Side if side in position.open_edges)
    squares = "".join(position.rows).translate(str.maketrans("#.", "H0"))
    return f"position={LINK_VERSION}-{position.width}x{position.height}x{total}-{sides}-{squares}"


def _from_link(link: re.Match[str]) -> Position:
    version, width, height, total, sides, squares = link.groups("0")
    if int(version) > LINK_VERSION:
        raise Refusal(errors.NEWER_LINK)
    if len(squares) != int(width) * int(height) or max(int(width), int(height)) > MAX_SIDE:
        raise Refusal(errors.LINK_CUT_OFF)
    rows = re.findall("." * int(width), squares.translate(str.maketrans("H0", "#.")))
    open_edges = frozenset(side for side in Side if side[0] in sides)
    return Position(tuple(rows), int(total) if total else None, open_edges)
