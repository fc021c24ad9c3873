"""Cuts the drills' boards from Expert games, wherever single numbers run out, and writes
assets/drills.txt."""

from itertools import count, islice
from pathlib import Path
from random import Random

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.level import EXPERT
from minesweeper.play.learn.drill_boards import ORIENTATIONS, DrillBoard, cuts, drill_board_from, turned
from minesweeper.play.learn.drills import DRILLED
from minesweeper.solver import Position, probabilities
from minesweeper.solver.topics import Topic

EACH = 150
TARGET = Path(__file__).resolve().parents[2] / "assets" / "drills.txt"


def is_good(board: DrillBoard) -> bool:
    """Most covered squares must be wrong answers, and a guess must be one that the odds lead to."""
    chance = board.odds.chance
    covered = sum(map(board.diagram.count, "#*"))
    if board.topic is Topic.GUESS:
        safest = {cell for cell in chance if chance[cell] == min(chance.values())}
        return safest <= board.answers.keys()
    if board.topic is Topic.COUNT:
        return bool(board.opening and board.opening.readings) and len(board.answers) < covered
    return 2 * len(board.answers) <= covered


def boards_in(seed: int) -> list[DrillBoard]:
    game = Game(EXPERT, seed)
    rng = Random(seed)
    found = []
    game.dig(15, 8)
    while not game.over:
        chance = probabilities(Position.of(game))
        safe = [cell for cell in chance if not chance[cell]] or [min(chance.keys() - game.mines)]
        for cell in chance:
            if chance[cell] == 1 and game.symbol(*cell) == "#":
                game.flag(*cell)
        for diagram, _ in islice(cuts(game, rng.choice(safe), rng.random() > 0.05), 0, 20, 4):
            if (board := finish(drill_board_from(diagram))) and is_good(board):
                found.append(board)
        for cell in safe:
            game.dig(*cell)
    return found


def main() -> None:
    kept: dict[Topic, dict[int, str]] = {topic: {} for topic in DRILLED}
    for seed in count():
        for board in boards_in(seed):
            diagrams = kept.get(board.topic)
            if diagrams is not None and len(diagrams) < EACH and seed not in diagrams:  # no two from one deal
                ways = (finish(drill_board_from(turned(board.diagram, way))) for way in range(ORIENTATIONS))
                if all(way and way.topic is board.topic for way in ways):
                    diagrams[seed] = board.diagram
        if all(len(diagrams) == EACH for diagrams in kept.values()):
            break
    lines = (f"{topic} {diagram}\n" for topic, diagrams in kept.items() for diagram in diagrams.values())
    TARGET.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
