"""A report is a replay's statistics and review, which `minesweeper replay` prints as JSON or CSV."""

from dataclasses import asdict
from typing import Any

from minesweeper.api.replays import replay_of
from minesweeper.engine.metrics import count_islands, measure
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import Review

COLUMNS = (
    *("file", "date", "player", "width", "height", "mines", "outcome", "seconds", "bbbv", "bbbv_solved"),
    *("bbbv_per_second", "efficiency", "openings", "islands", "left", "right", "chord", "no_flags"),
    *("luck", "error"),
)


def as_row(data: dict[str, Any]) -> list[object]:
    return [data.get(column) for column in COLUMNS]


def as_data(recording: Recording, found: Review, with_moves: bool = False) -> dict[str, Any]:
    replay = replay_of(recording)
    board = recording.fresh_game()
    summary = found.summary
    spent = summary.spent.items()
    time = {topic.value: {"moves": moves, "seconds": ms / 1000} for topic, (moves, ms) in spent}
    time["other"] = {"moves": sum(not step.topic for step in found.steps), "seconds": summary.other_ms / 1000}
    data = {
        "width": replay.width,
        "height": replay.height,
        "mines": len(replay.mines),
        "player": replay.player,
        "date": replay.date and replay.date.isoformat(timespec="seconds"),
        "outcome": replay.outcome,
        "seconds": replay.seconds,
        "bbbv": replay.bbbv,
        "bbbv_solved": replay.bbbv_solved,
        "bbbv_per_second": replay.bbbv_per_second,
        "efficiency": replay.efficiency,
        "openings": measure(board).openings,
        "islands": count_islands(board),
        "left": replay.left,
        "right": replay.right,
        "chord": replay.chord,
        "no_flags": replay.no_flags,
        "review": [
            {
                "kind": mark.kind,
                "seconds": mark.ms / 1000,
                "square": mark.cell,
                "risk": mark.risk,
                "lowest_risk": mark.lowest_risk,
                "pause_seconds": mark.pause_ms and mark.pause_ms / 1000,
            }
            for mark in found.marks
        ],
        "review_complete": found.complete,
        "time": time,
        "wasted": {"flags": summary.waste.flags, "chords": summary.waste.chords, "digs": summary.waste.digs},
        "gaps": {name: ms / 1000 for name, ms in summary.gap._asdict().items()},
        "zini": found.zini,
        "path": found.path,
        "luck": summary.luck,
        "death": summary.death,
    }
    if with_moves:
        # By identity, since two clicks can be equal and one of them useless.
        topics = {id(step.move): step.topic for step in found.steps}
        data["layout"] = sorted(replay.mines)
        data["moves"] = [
            asdict(move) | {"topic": topics.get(id(recorded))}
            for move, recorded in zip(replay.moves, recording.moves, strict=True)
        ]
    return data
