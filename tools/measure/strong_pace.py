"""Prints what the players of some won replays did. play/learn/diagnosis.py holds a player against this."""

import argparse
from pathlib import Path

from minesweeper.base.work import finish
from minesweeper.play.learn.diagnosis import total
from minesweeper.replay.importing import open_replay
from minesweeper.replay.review import review
from minesweeper.solver.topics import Topic


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    reviews = [finish(review(finish(open_replay(path.read_bytes())))) for path in parser.parse_args().files]
    whole = total([found.summary for found in reviews if not found.summary.death])
    for topic, (moves, ms) in whole.spent.items():
        stalls = whole.stalls[topic].moves if topic in whole.stalls else 0
        print(f"{topic}: {moves} moves of {ms // moves} ms, {ms / whole.ms:.0%} of the time, {stalls} stalls")
    print(*(f"{name} {ms / whole.ms:.0%}" for name, ms in whole.gap._asdict().items()), sep=", ")
    plain = whole.spent[Topic.SINGLE].moves
    print(
        f"jumps: {whole.jumps.moves / plain:.0%} of plain moves, {whole.jumps.ms / whole.ms:.0%} of the time"
    )
    print(
        *(f"wasted {name} {count / whole.clicks:.0%}" for name, count in whole.waste._asdict().items()),
        sep=", ",
    )
    print(f"needless guesses: {whole.needless_guesses}")


if __name__ == "__main__":
    main()
