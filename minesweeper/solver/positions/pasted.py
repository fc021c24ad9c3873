"""A position pasted as emoji, or from another program, becomes a plain diagram. Lines keep their numbers."""

import re

from minesweeper.base.errors import Refusal
from minesweeper.solver import errors

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_NAMED = {
    **{name: f"{digit}\u20e3" for digit, name in enumerate(_DIGIT_NAMES)},
    "bomb": "💣",
    "boom": "💥",
    "triangular_flag_on_post": "🚩",
    "question": "❓",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "white_square_button": "🔳",
    "black_square_button": "🔲",
    "blue_square": "🟦",
    "green_square": "🟩",
}
_PLAIN_SQUARES = "⬜⬛🔳🔲🟦🟩◻◼"
_EMOJI = f"(?:[0-8]\u20e3|[💣💥🚩❓{_PLAIN_SQUARES}])"
_SPOILER = re.compile(rf"(?:\|\||>!) ?{_EMOJI} ?(?:\|\||!<)")
_SYMBOLS = str.maketrans("💣💥🚩❓", "FFF#", "\u20e3")
_LINK_LINE = re.compile(r"\A(\s*)<?https?://\S+[ \t]*(?=[\r\n])")
_ONE_LINE = re.compile(r"(\d{1,3})x(\d{1,3})x(\d[#FH.\d ]+)", re.ASCII)


def as_plain_text(text: str) -> str:
    text = _LINK_LINE.sub(r"\1", text)
    if text.lstrip().startswith("# MINESWEEPER-BOARD"):
        return _from_sections(text)
    return _from_one_line(_from_emoji(text))


def _from_emoji(text: str) -> str:
    """A spoiler is covered, and is not peeked at. A plain square is whatever nothing else stands for."""
    text = re.sub(r":([a-z_]{3,30}):", lambda name: _NAMED.get(name[1], name[0]), text.replace("\ufe0f", ""))
    text, spoilers = _SPOILER.subn("#", text)
    plain = [square for square in _PLAIN_SQUARES if square in text]
    if len(plain) > 1 or (plain and spoilers and "0\u20e3" in text):
        raise Refusal(errors.UNCLEAR_SQUARE, symbol=plain[-1])
    return (text.replace(plain[0], "." if spoilers else "#") if plain else text).translate(_SYMBOLS)


def _from_sections(text: str) -> str:
    """Meta Minesweeper's. Its [real] section is not peeked at."""
    facts = dict(re.findall(r"^(rows|columns|mines): *(\d{1,6})[ \r]*$", text, re.MULTILINE | re.ASCII))
    before, _, view = text.partition("[view]")
    if len(facts) < 3 or not view:
        raise Refusal(errors.NO_GRID)
    size = "{columns}x{rows}x{mines}".format(**facts)
    return size + "\n" * before.count("\n") + view.partition("[")[0].replace("U", "H")


def _from_one_line(text: str) -> str:
    """A field of one line turns each break into a space, or drops it. The size says where they were."""
    if not (match := _ONE_LINE.fullmatch(text.strip())):
        return text
    width = int(match[1])
    height = int(match[2])
    mines, *rows = match[3].split()
    if not rows and width and mines[: -width * height].isdigit():
        mines, squares = mines[: -width * height], mines[-width * height :]
        rows = [squares[start : start + width] for start in range(0, len(squares), width)]
    is_whole = mines.isdigit() and rows and [len(row) for row in rows] == [width] * height
    return "\n".join([f"{width}x{height}x{mines}", *rows]) if is_whole else text
