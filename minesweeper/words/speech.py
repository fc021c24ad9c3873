"""A screen reader speaks these texts: a square and its place, what a move did, and what a hint points at."""

from collections.abc import Callable, Mapping, Sequence

from minesweeper.engine.diagrams import REGIONS
from minesweeper.engine.game import HOLE, SILENT, UNSET, UNSET_OPEN, Change, Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import percent
from minesweeper.words.language import _, labels, ngettext, pgettext, read_aloud, sentences

Place = Cell  # a column and a row as they are shown, from 0

_MOST_PLACES = 12  # for one kind of mark


def square_name(symbol: str, risk: float | None = None) -> str:
    names = {
        "#": _("covered"),
        "F": _("flag"),
        "?": _("question mark"),
        ".": _("blank"),
        "*": _("mine"),
        "!": _("exploded mine"),
        "X": _("wrong flag"),
        HOLE: _("no square"),
        SILENT: _("safe, with no number"),
        UNSET: _("not set"),
        UNSET_OPEN: _("open, number not set"),
    }
    name = names.get(symbol, symbol)
    return name if risk is None else _("{square}, {risk}% risk").format(square=name, risk=percent(risk))


def total_name(sign: str, left: int) -> str:
    names = {
        ">": _("Mines left in the row to the right: {count}"),
        "v": _("Mines left in the column below: {count}"),
    }
    return names.get(sign, _("Mines left in region {letter}: {count}")).format(letter=sign, count=left)


def name_at(game: Game, cell: Cell, risk: float | None = None) -> str:
    """What a square shows, with any region that it belongs to."""
    if total := game.totals.get(cell):
        return total_name(total.sign, total.left(game.flags))
    signs = [
        total.sign for total in game.totals.values() if total.sign in REGIONS and cell in total.clue.squares
    ]
    return labels(
        square_name(game.symbol(*cell), risk), *(_("region {letter}").format(letter=sign) for sign in signs)
    )


def square_pattern() -> str:
    """The page fills it in, for each square."""
    return _("{square}, row {row}, column {column}")


def square_at(symbol: str, place: Place) -> str:
    return square_pattern().format(square=square_name(symbol), row=place[1] + 1, column=place[0] + 1)


def board_name(columns: int, rows: int, takes_moves: bool) -> str:
    return sentences(
        _("Board. Rows: {rows}. Columns: {columns}.").format(rows=rows, columns=columns),
        _("Arrow keys move, Enter digs, F1 lists the keys.") if takes_moves else "",
    )


def how_to_flag(key: str) -> str:
    return _("To flag, press {key}, or turn on Flag mode first.").format(key=key)


def odds_switched(on: bool) -> str:
    return _("Odds are on.") if on else _("Odds are off.")


def nothing_changed() -> str:
    return _("Nothing changed.")


def edge_text(way: str) -> str:
    return {
        "up": _("Top edge."),
        "down": _("Bottom edge."),
        "left": _("Left edge."),
        "right": _("Right edge."),
    }[way]


def paused_text() -> str:
    return _("Paused. Press Esc, or the board, to continue.")


def mines_left(game: Game) -> str:
    return _("Mines left: {count}.").format(count=game.mines_left)


def seconds(count: int) -> str:
    return ngettext("{count} second", "{count} seconds", count).format(count=count)


def move_text(change: Change, game: Game, place_of: Callable[[Cell], Place]) -> str:
    """For a move that loses, only the mine's place: the result is announced apart."""
    if change.exploded or change.revealed:
        return read_aloud(*(square_at("!", place_of(cell)) for cell in change.exploded))
    if len(change.opened) == 1:
        return _("Opened: {square}.").format(square=square_name(game.symbol(*change.opened[0])))
    if count := len(change.opened):
        return ngettext("Opened {count} square.", "Opened {count} squares.", count).format(count=count)
    done = {"F": _("Flagged."), "?": _("Question mark.")}.get(game.symbol(*change.marked[0]), _("Unmarked."))
    return sentences(done, mines_left(game))


def neighbours_text(names: Mapping[Cell, str]) -> str:
    """`names` has each neighbour by its direction. They are read clockwise."""
    directions = {
        (0, -1): _("Up: {square}."),
        (1, -1): _("Up right: {square}."),
        (1, 0): _("Right: {square}."),
        (1, 1): _("Down right: {square}."),
        (0, 1): _("Down: {square}."),
        (-1, 1): _("Down left: {square}."),
        (-1, 0): _("Left: {square}."),
        (-1, -1): _("Up left: {square}."),
    }
    return sentences(*(text.format(square=names[way]) for way, text in directions.items() if way in names))


def mark_names() -> dict[str, str]:
    """By the name of each mark, in the words that hints and lessons use for it."""
    return {
        "cursor": pgettext("a square", "Chosen"),
        "number": pgettext("a square", "Ringed"),
        "first-doubt": pgettext("a square", "In doubt, to check first"),
        "doubt": pgettext("a square", "In doubt"),
        "shared": pgettext("a square", "Dotted"),
        "group": pgettext("a square", "Shaded"),
        "area": _("Where to look"),
        **{f"group-{letter}": _("Group {letter}").format(letter=letter) for letter in "ABCD"},
        **{
            f"counts-{need}": pgettext("a square", "Counts as {need}").format(need=need) for need in range(16)
        },
        "if-mine": _("A mine, supposing"),
        "if-safe": _("Safe, supposing"),
        "broken": pgettext("a square", "Crossed"),
        "wrong": _("A wrong flag"),
        "given": pgettext("a square", "A mine from an earlier step"),
        "mine": pgettext("a square", "Marked as a mine"),
        "safe": pgettext("a square", "Ticked as safe"),
        "guess": pgettext("a square", "Marked as the best guess"),
        "start": pgettext("a square", "Starred"),
    }


def marks_text(places: Mapping[str, Sequence[Place]]) -> str:
    """A line for each kind of mark."""
    shown = [(name, places[mark]) for mark, name in mark_names().items() if mark in places]
    return read_aloud(*(_("{mark}: {places}.").format(mark=name, places=_places(at)) for name, at in shown))


def scroll_names() -> dict[str, str]:
    return {
        "up": _("Scroll up"),
        "down": _("Scroll down"),
        "left": _("Scroll left"),
        "right": _("Scroll right"),
    }


def view_text(columns: range, rows: range) -> str:
    return labels(
        _("Rows {first} to {last}").format(first=rows.start + 1, last=rows.stop),
        _("Columns {first} to {last}").format(first=columns.start + 1, last=columns.stop),
    )


def _places(places: Sequence[Place]) -> str:
    named = [
        _("row {row}, column {column}").format(row=row + 1, column=column + 1)
        for column, row in sorted(places, key=lambda place: place[::-1])[:_MOST_PLACES]
    ]
    if (rest := len(places) - _MOST_PLACES) > 0:
        named.append(ngettext("{count} more square", "{count} more squares", rest).format(count=rest))
    return "; ".join(named)
