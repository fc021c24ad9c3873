"""These rules make one fact of two copies. Each gives the same result in any order, and however often.

Every rule picks the greater by some rank, with the text last to break ties. None reads a clock.
"""

from collections.abc import Callable

from minesweeper.profile.history.legacy_totals import LegacyTotals
from minesweeper.profile.history.rows import ending_in
from minesweeper.profile.store.fields import count_in, decode, decode_list, encode, object_in


def by_rank(rank: Callable[[str], tuple[object, ...]]) -> Callable[[str, str], str]:
    return lambda one, other: max(one, other, key=lambda text: (rank(text), text))


def stamp_of(text: str) -> tuple[int]:
    """Of a dated fact, which is `[stamp, value]`."""
    return (decode_list(text)[0],)


def attempt_rank(text: str) -> tuple[int, int, bool]:
    """It goes by the ending that stands for its game. Until there is one, help in either copy counts."""
    _result, ms, for_streak, ending = decode_list(text)
    return ending, ms, not for_streak


def sitting_rank(text: str) -> tuple[int]:
    return (sum(counts[0] for counts in object_in(decode(text), "topics").values()),)


def run_rank(text: str) -> tuple[bool, int, int, int]:
    run = decode(text)
    return "over" in run, count_in(run, "clicks"), count_in(run, "ms"), count_in(run, "revision")


def merge_row(one: str, other: str) -> str:
    """Whichever ending stands, a row that either copy shows again after a reset is shown."""
    rows = [decode(one), decode(other)]
    shown = max(row.pop("shown", 0) for row in rows)
    standing = max(rows, key=lambda row: (ending_in(row), encode(row)))
    return encode(standing | {"shown": shown} if shown else standing)


def merge_board(one: str, other: str) -> str:
    """The later copy stands, with the lapses of either in the same round."""
    boards = [decode(one), decode(other)]
    last_round = max(board["round"] for board in boards)
    boards = [board for board in boards if board["round"] == last_round]
    lapses = {lapse for board in boards for lapse in board.pop("lapses")}
    later = max(boards, key=lambda board: (board["stamp"], encode(board)))
    return encode(later | {"lapses": sorted(lapses)})


def merge_legacy_totals(one: str, other: str) -> str:
    """A reset begins a new era, with nothing in it. Within an era it is a union."""
    earlier, later = sorted((decode(one), decode(other)), key=lambda part: part["era"])
    legacy = LegacyTotals.from_json(later)
    if earlier["era"] == later["era"]:
        legacy.merge(LegacyTotals.from_json(earlier))
    return encode({"era": later["era"], **legacy.to_json()})
