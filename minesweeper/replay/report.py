"""A recorded game's figures and review, as data for programs."""

from typing import Any

from minesweeper.replay.figures import figures_of
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import Review


def as_data(game: Recording, review: Review) -> dict[str, Any]:
    marks = [
        {
            "kind": mark.kind,
            "seconds": mark.ms / 1000,
            "square": mark.cell,
            "risk": mark.risk,
            "lowest_risk": mark.lowest_risk,
            "pause_seconds": mark.pause_ms and mark.pause_ms / 1000,
        }
        for mark in review.marks
    ]
    board = {"width": game.width, "height": game.height, "mines": game.mine_count, "player": game.player}
    return {**board, **figures_of(game)._asdict(), "review": marks, "review_complete": review.complete}
