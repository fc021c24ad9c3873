"""These functions measure a replay's mouse track: its length, and how the time between moves was spent."""

from bisect import bisect_right
from itertools import pairwise
from math import dist, log2
from typing import NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.replay.recording import TRACK_UNITS, Move, TrackPoint

JUMP_SQUARES = 4  # a move further than this from the one before is a jump to another part of the board
_NEAR_SQUARES = 2.5
_LONGEST_STROKE_MS = 100  # a track has no points while the pointer rests, so any longer gap is mostly rest
_TRAVEL_MS = 110  # for each doubling of the distance, by Fitts's law, where there is no track


class Gap(NamedTuple):
    """A gap splits the ms between two moves, or between many, by what the pointer was doing."""

    travel: int = 0  # on the way to the move
    hesitation: int = 0  # beside it
    search: int = 0  # elsewhere


def path_pixels(track: list[TrackPoint]) -> float | None:
    """From the first dig on, in pixels of a 16-pixel square. None without a track."""
    start = max(bisect_right(track, 0, key=lambda point: point.ms) - 1, 0)
    return round(sum(dist(a[1:], b[1:]) for a, b in pairwise(track[start:])), 1) if track else None


def split_gap(track: list[TrackPoint], last: Move, move: Move) -> Gap:
    """Both moves are on the board."""
    assert last.cell and move.cell
    ms = max(move.ms - last.ms, 0)
    if not track:
        distance = dist(last.cell, move.cell)
        travel = min(round(_TRAVEL_MS * log2(1 + distance)), ms)
        return Gap(travel, 0, ms - travel) if distance > JUMP_SQUARES else Gap(travel, ms - travel, 0)
    first, end = (bisect_right(track, time, key=lambda point: point.ms) for time in (last.ms, move.ms))
    points = [_point_on(last.cell, last.ms), *track[first:end], _point_on(move.cell, last.ms + ms)]
    away = [dist(point[1:], points[-1][1:]) / TRACK_UNITS for point in points]
    nearest = away[0]
    travel = hesitation = 0
    for (before, after), (was, now) in zip(pairwise(points), pairwise(away), strict=True):
        spell = max(after.ms - before.ms, 0)
        stroke = min(spell, _LONGEST_STROKE_MS) if now < nearest and was > 0.5 else 0
        nearest = min(nearest, now)
        travel += stroke
        hesitation += spell - stroke if was <= _NEAR_SQUARES else 0
    return Gap(travel, hesitation, max(ms - travel - hesitation, 0))


def _point_on(cell: Cell, ms: int) -> TrackPoint:
    return TrackPoint(ms, *(side * TRACK_UNITS + TRACK_UNITS // 2 for side in cell))
