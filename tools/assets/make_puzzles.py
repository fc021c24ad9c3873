"""Makes assets/puzzles.txt from seeds. An id follows from its board, so stars never pass to another."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from minesweeper.base.work import finish
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.play.learn.puzzle_course import CHAPTERS, PER_CHAPTER, Chapter, id_of
from minesweeper.play.learn.puzzle_making import Depth, make_puzzle
from minesweeper.solver import Position
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.simplest import simplest_openings
from minesweeper.solver.topics import Topic, hardest, topic_of

TARGET = Path(__file__).resolve().parents[2] / "assets" / "puzzles.txt"
SIZES = ((4, 4), (5, 4), (5, 5), (6, 5), (6, 6))  # three of each to a chapter
LARGER = ((5, 5), (6, 5), (6, 6), (7, 6), (7, 7))  # for the last
POOL = {Depth.ONE_NUMBER: 30, Depth.TWO_NUMBERS: 300, Depth.ANY: 90}
LINES = (Topic.ONE_TWO_ONE, Topic.ONE_TWO_TWO_ONE)


class Played(NamedTuple):
    diagram: str
    uses: Counter[Topic]
    ways_in: int
    mean_ways: float  # at each step. Few make one narrow path
    spread: int  # squares that blanks open
    most_numbers: int  # in one step

    @property
    def effort(self) -> int:
        return sum(count * (1 + 2 * list(Topic).index(topic)) for topic, count in self.uses.items())


def play(diagram: str) -> Played:
    """Always by the simplest step that there is."""
    game = game_from_diagram(diagram)
    uses = Counter[Topic]()
    ways = []
    spread = most_numbers = 0
    while not game.over:
        steps = finish(simplest_openings(finish(find_odds(Position.of(game))), game.flags))
        step = min(steps, key=lambda step: list(Topic).index(topic_of(step)))
        ways.append(len(steps))
        uses[Topic.ONE_TWO if topic_of(step) in LINES else topic_of(step)] += 1
        most_numbers = max(most_numbers, len(step.readings) + 3 * bool(step.working))
        for cell in step.mines:
            game.flag(*cell)
        for cell in step.safe:
            spread += max(len(game.dig(*cell).opened) - 1, 0)
    return Played(diagram, uses, ways[0], sum(ways) / len(ways), spread, most_numbers)


def fault(played: Played, chapter: Chapter, stage: int) -> float:
    """The idea comes once at first, and later more often and among others."""
    topic = chapter.topic
    uses = played.uses[topic] if topic else played.uses[Topic.COUNT] + played.uses[Topic.ARRANGEMENTS]
    wanted = played.uses[Topic.SINGLE] if topic is Topic.SINGLE else 1 + stage // 2 + (not topic)
    variety = len(played.uses) * (1 if stage == 0 and topic else -1)
    too_long = max(played.most_numbers - 3 - stage // 2, 0)
    narrowness = 4 * (played.ways_in - 1) + 2 * played.mean_ways
    return narrowness + 2 * abs(uses - wanted) + played.spread / 2 + variety + 2 * too_long


def main() -> None:
    pools: dict[tuple[Depth, tuple[int, int]], list[Played]] = {}
    taken: set[str] = set()
    lines = []
    for chapter in CHAPTERS:
        chosen: list[Played] = []
        for stage, size in enumerate(SIZES if chapter.topic else LARGER):
            if (chapter.depth, size) not in pools:
                rng = Random(f"{chapter.depth.name} {size}")
                made = [finish(make_puzzle(*size, chapter.depth, rng)) for _ in range(POOL[chapter.depth])]
                pools[chapter.depth, size] = list(map(play, dict.fromkeys(made)))
            fitting = [
                played
                for (depth, other), pool in pools.items()
                for played in (pool if depth is chapter.depth and other <= size else ())
                if played.diagram not in taken and chapter.topic in (None, hardest(played.uses))
            ]
            area = size[0] * size[1]
            fitting.sort(
                key=lambda one: fault(one, chapter, stage) + area - len("".join(one.diagram.split()))
            )
            best = fitting[: PER_CHAPTER // len(SIZES)]
            taken.update(played.diagram for played in best)
            chosen += sorted(best, key=lambda played: played.effort)
        assert len(chosen) == PER_CHAPTER, f"too few boards for {chapter.topic}"
        for played in chosen:
            lines.append(f"{id_of(played.diagram)} {played.diagram}\n")
        print(chapter.topic, "effort", *(played.effort for played in chosen), flush=True)
    TARGET.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
