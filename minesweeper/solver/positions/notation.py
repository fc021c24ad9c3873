"""This parser reads a position as people type, save and paste it.

It refuses unclear text, and never guesses.
"""

import re
from itertools import count
from typing import NamedTuple

from minesweeper.base.errors import Refusal
from minesweeper.base.text import as_text
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.solver import errors
from minesweeper.solver.positions.pasted import as_plain_text

# A mine shown after a loss is, to the solver, one more opinion about a covered square.
PLAIN = str.maketrans("0?fxX*!", ".#FFFFF")

MAX_TEXT = 1_000_000

_SYMBOLS = frozenset("#F.12345678")
_SEPARATORS = re.compile(r"[\s,;|\"']+")
_SIZE_LINE = re.compile(r"(\d{1,4}) ?[x×] ?(\d{1,4}) ?[x×] ?(\d{1,6})", re.ASCII)
_NUMBERED_TITLE = re.compile(r"\b(game|move|puzzle|level)\b[ #]*\d+", re.IGNORECASE)
_MOST_LINES = 10 * MAX_SIDE  # which leaves room for a title, and for blank lines between rows
_ARRAY_VALUES = {**{str(number): str(number) for number in range(9)}, "10": "#", "11": "F", "12": "#"}


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def fields(self) -> list[str]:
        return [field for field in _SEPARATORS.split(self.text) if field]

    @property
    def squares(self) -> str:
        return "".join(self.fields).translate(PLAIN)


def read_rows(text: str) -> tuple[tuple[str, ...], int | None]:
    """The rows, and the total of mines if the text states it."""
    if len(text) > MAX_TEXT:
        raise Refusal(errors.TEXT_TOO_LONG, limit=MAX_TEXT)
    if max(len(text.rstrip().splitlines()), text.count("]")) > _MOST_LINES:
        raise Refusal(errors.TOO_MANY_ROWS, limit=MAX_SIDE)
    text = as_plain_text(text.replace("\ufeff", "").replace("`", ""))
    lines = _lines(text)
    filled = [line for line in lines if line.fields]
    if filled and (size := _SIZE_LINE.fullmatch(filled[0].text.strip())):
        width, height, mines = map(int, size.groups())
        rows = _grid([line._replace(text=line.text.replace("H", "#")) for line in lines[filled[0].number :]])
        if (len(rows[0]), len(rows)) == (width, height):
            return tuple(rows), mines
        if len(rows[0]) != len(filled[0].squares) or "H" in text:  # or it is a row with two wrong flags
            raise Refusal(errors.WRONG_SIZE, line=filled[0].number, width=len(rows[0]), height=len(rows))
    return tuple(_grid(lines)), None


def _lines(text: str) -> list[_Line]:
    """With ms_toollib's numbers turned into our symbols."""
    lines = text.splitlines()[: _MOST_LINES + 1]  # any others are blank
    if _is_bare_array(text) or re.search(r"\[\s{0,99}\[\s{0,99}\d", text):
        return _array_lines(lines, has_brackets="[" in text)
    return list(map(_Line, count(1), lines))


def _is_bare_array(text: str) -> bool:
    """Read digit by digit, such a text would have no covered square."""
    values = set(_SEPARATORS.split(text)) - {""}
    has_covered = "10" in values or (values & {"11", "12"} and values - {"11", "12"})
    return bool(has_covered and values <= _ARRAY_VALUES.keys() and re.search(r"\d[ \t,;]+\d", text))


def _array_lines(text_lines: list[str], has_brackets: bool) -> list[_Line]:
    lines = []
    for number, line in enumerate(text_lines, 1):
        if has_brackets and not re.search(r"[\[\]]", line):
            lines.append(_Line(number, line))
            continue
        for row in line[line.find("[") + 1 :].split("]"):
            values = re.findall(r"[^\s,;\[()]+", row)
            if strange := [value for value in values if value not in _ARRAY_VALUES]:
                raise Refusal(errors.STRANGE_VALUE, line=number, value=strange[0][:20])
            lines.append(_Line(number, "".join(map(_ARRAY_VALUES.__getitem__, values))))
    return lines


def _grid(lines: list[_Line]) -> list[str]:
    filled = [line for line in lines if line.fields]
    start = next((index for index, line in enumerate(filled) if _SYMBOLS.issuperset(line.squares)), None)
    if start is None:
        raise Refusal(errors.NO_GRID)
    width = len(filled[start].squares)
    start = next((index for index in range(start) if _could_be_a_row(filled[index], width)), start)
    body = filled[start:]
    if max(width, len(body)) > MAX_SIDE:
        raise Refusal(errors.GRID_TOO_LARGE, width=width, height=len(body), limit=MAX_SIDE)
    _refuse_labels(body)
    for row, line in enumerate(body, 1):
        _check_row(line, row, body[0])
    rows = [line.squares for line in body]
    if "." not in "".join(rows):
        _refuse_unwritten_blanks(lines, body, rows)
    return rows


def _could_be_a_row(line: _Line, width: int) -> bool:
    """To skip such a line as a title would be to solve the wrong board."""
    line = line._replace(text=_NUMBERED_TITLE.sub("title", line.text))
    longest = max(map(len, re.findall(r"[#F._1-8]+", line.squares)), default=0)
    is_word = len({letter for letter in line.squares if letter.isalpha()}) >= 3
    has_typo = any(
        len(field) == width and 2 * sum(symbol in _SYMBOLS for symbol in field.translate(PLAIN)) > width
        for field in line.fields
    )
    return longest >= width - width // 5 or has_typo or (len(line.squares) == width and not is_word)


def _refuse_labels(body: list[_Line]) -> None:
    """No real edge of a board can count up from end to end."""
    firsts = [line.fields[0].rstrip(":.)") for line in body if len(line.fields) > 1]
    for labels in (body[0].fields, list(body[0].text.strip()), firsts):
        counts_up = any(labels == [str(start + step) for step in range(len(labels))] for start in (0, 1))
        if counts_up and len(labels) > 1 and (labels is not firsts or len(firsts) >= len(body) - 1):
            raise Refusal(errors.LABELS, line=body[0].number)


def _check_row(line: _Line, row: int, first: _Line) -> None:
    where = {"row": row, "line": line.number}
    if strange := [symbol for symbol in line.squares if symbol not in _SYMBOLS]:
        raise Refusal(errors.STRANGE_SYMBOL, symbol=strange[0], **where)
    if re.search(r"[^\s,;\"'][\"']? *([,;\t]) *\1[\s,;\"']*[^\s,;\"']", line.text):
        raise Refusal(errors.EMPTY_FIELD, **where)
    has_marks_between = re.search(r"[^\s,;|] *[,;|\t] *[^\s,;|]", line.text)
    if has_marks_between and (long := [field for field in line.fields if len(field) > 1]):
        raise Refusal(errors.LONG_FIELD, value=long[0][:20], **where)
    gaps = {len(gap) for gap in re.findall(r"(?<=[^\s,;|]) +(?=[^\s,;|])", line.text.strip())}
    if (
        1 < len(line.fields) < len(line.squares)
        or max(gaps, default=0) > 2 * min(gaps, default=0)
        or _margin(line.text) != _margin(first.text)
    ):
        raise Refusal(errors.SPACES_IN_ROW, **where)
    if len(line.squares) != len(first.squares):
        raise Refusal(errors.UNEVEN_ROWS, length=len(line.squares), width=len(first.squares), **where)


def _refuse_unwritten_blanks(lines: list[_Line], body: list[_Line], rows: list[str]) -> None:
    """Empty space may stand for blanks, if it lies along an edge that has no covered square."""
    empty = {line.number for line in lines if not line.fields and len(line.text) >= max(len(rows[0]) - 1, 1)}
    for line, is_spaced, edge in (
        *((line, bool({line.number - 1, line.number + 1} & empty), line.squares) for line in body),
        (body[0], _margin(body[0].text) > 0, [row[0] for row in rows]),
        (body[0], all(_margin(line.text[::-1]) for line in body), [row[-1] for row in rows]),
    ):
        if is_spaced and all(map(str.isdigit, edge)):
            raise Refusal(errors.UNWRITTEN_BLANKS, line=line.number)


def _margin(text: str) -> int:
    return len(text) - len(text.lstrip(" \t,;\xa0"))


def agreed_total(stated: int | None, given: int | None) -> int:
    """From what a text states, and what was given beside it."""
    if given is not None and (not isinstance(given, int) or given < 0):
        raise Refusal(errors.BAD_TOTAL, value=given)
    if None not in (given, stated) and given != stated:
        raise Refusal(errors.TWO_TOTALS, stated=stated, given=given)
    if (total := stated if given is None else given) is None:
        raise Refusal(errors.NO_TOTAL)
    return total


def decode(data: bytes) -> str:
    if len(data) > MAX_TEXT:
        raise Refusal(errors.FILE_TOO_LARGE, limit=MAX_TEXT)
    return as_text(data)
