"""A review analyses a replay for mistakes, guesses, pauses and wasted clicks."""

from collections import Counter
from heapq import nlargest
from math import dist, prod
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.zini import zini
from minesweeper.replay.figures import CountedGame
from minesweeper.replay.move_judge import JudgedMove, MoveJudge
from minesweeper.replay.pace import Pace, ReviewedMove
from minesweeper.replay.pointer import JUMP_SQUARES, Gap, path_pixels, split_gap
from minesweeper.replay.recording import Kind, Move, Recording
from minesweeper.replay.summary import Spent, Summary, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.topics import Topic

PAUSE = "pause"

_PAUSES = 3
_SHORTEST_PAUSE_MS = 1000


class Moment(NamedTuple):
    """A moment is a move or a pause that a review marks on the timeline."""

    kind: str  # a Judgement, or PAUSE
    step: int  # how many moves had changed the board before this one
    ms: int
    cell: Cell
    risk: float | None = None
    lowest_risk: float | None = None
    pause_ms: int | None = None
    is_best: bool = False  # for a forced guess: whether it was as good as any


class Review(NamedTuple):
    marks: list[Moment]
    steps: list[ReviewedMove]
    summary: Summary
    complete: bool  # false if the solver gave up, so that later moves went unjudged
    zini: int | None  # None if no mines were laid
    path: float | None


def review(recording: Recording) -> Task[Review]:
    reviewer = _Reviewer(recording)
    for index, move in enumerate(recording.moves):
        if not index % 20:
            yield
        yield from reviewer.follow(move)
    return reviewer.result((yield from zini(recording.fresh_game())) if recording.mines is not None else None)


class _Reviewer:
    def __init__(self, recording: Recording) -> None:
        self._ms = recording.ms
        self._track = recording.track
        self._counted = CountedGame(recording.fresh_game())
        self._judge: MoveJudge | None = MoveJudge(recording.kind is Kind.FAIR)
        self._marks: list[Moment] = []
        self._steps: list[ReviewedMove] = []
        self._luck = 1.0
        self._death = JudgedMove()
        self._useful_digs = self._useful_chords = 0
        self._used_flags: set[Cell] = set()

    def follow(self, move: Move) -> Task[None]:
        game = self._counted.game
        before = game.copy()
        change = self._counted.perform(Action(move.verb, move.cell))
        if not (change and move.cell):
            return
        judged = yield from self._read(before, move.verb, move.cell, change)
        self._count_clicks(before, move.verb, move.cell)
        step = len(self._steps)
        last_ms = self._steps[-1].move.ms if self._steps else 0
        if change.marked:
            if game.symbol(*move.cell) == "F" and move.cell not in game.mines:
                self._marks.append(Moment(Judgement.WRONG_FLAG, step, move.ms, move.cell))
        elif judged.cell and judged.judgement is not Judgement.SAFE:
            risks = judged.risk, judged.lowest_risk
            self._marks.append(
                Moment(judged.judgement, step, move.ms, judged.cell, *risks, is_best=judged.is_best)
            )
            self._luck *= judged.survival or 1  # digging a certain mine is no matter of luck
        if change.exploded:
            self._death = judged if move.verb is Verb.DIG else JudgedMove(judgement=Judgement.WRONG_FLAG)
        is_mistake = judged.judgement is Judgement.PROVABLE_MINE
        last = self._steps[-1].move if self._steps else move
        gap = split_gap(self._track, last, move)
        is_jump = dist(last.cell or move.cell, move.cell) > JUMP_SQUARES
        topic = None if is_mistake else judged.topic
        self._steps.append(ReviewedMove(move, move.ms - last_ms, topic, gap, is_jump))

    def result(self, fewest_clicks: int | None) -> Review:
        pauses = [
            Moment(PAUSE, index, move.ms - before_ms, move.cell, pause_ms=before_ms)
            for index, (move, before_ms, *_) in enumerate(self._steps)
            if before_ms >= _SHORTEST_PAUSE_MS and move.cell
        ]
        marks = self._marks + nlargest(_PAUSES, pauses, key=lambda mark: mark.pause_ms or 0)
        marks.sort(key=lambda mark: (mark.step, mark.ms))
        path = path_pixels(self._track)
        return Review(marks, self._steps, self._summary(), self._judge is not None, fewest_clicks, path)

    def _read(self, before: Game, verb: Verb, cell: Cell, change: Change) -> Task[JudgedMove]:
        if not self._judge or before.status is not Status.PLAYING:
            return JudgedMove()
        try:
            if change.marked:
                planted = [near for near in change.marked if self._counted.game.symbol(*near) == "F"]
                return (yield from self._judge.read_flag(before, planted[0])) if planted else JudgedMove()
            around = [cell] if verb is Verb.DIG else before.grid.block(cell)
            dug = [near for near in around if before.symbol(*near) in "#?"]
            return (yield from self._judge.read_dig(before, dug))
        except GaveUp:
            self._judge = None
            return JudgedMove()

    def _count_clicks(self, before: Game, verb: Verb, cell: Cell) -> None:
        if verb is Verb.DIG:
            self._useful_digs += 1
        elif verb.digs or verb is Verb.FLAG_AROUND:
            self._useful_chords += 1
            around = before.grid.block(cell) if verb.digs else ()
            self._used_flags.update(near for near in around if before.symbol(*near) == "F")

    def _summary(self) -> Summary:
        counted = self._counted
        moves = Counter[Topic]()
        ms = Counter[Topic]()
        for _, before_ms, topic, *_rest in self._steps:
            if topic:
                moves[topic] += 1
                ms[topic] += before_ms
        waste = Waste(
            max(counted.right - len(self._used_flags), 0),
            counted.chord - self._useful_chords,
            counted.left - self._useful_digs,
        )
        spent = {topic: Spent(moves[topic], ms[topic]) for topic in Topic if moves[topic]}
        death = self._death.judgement if counted.game.status is Status.LOST else None
        clicks = counted.left + counted.right + counted.chord
        pace = Pace(self._steps)
        needless = [mark.risk or 0 for mark in self._marks if mark.kind == Judgement.NEEDLESS_GUESS]
        return Summary(
            self._ms,
            spent,
            clicks,
            waste,
            self._luck,
            death,
            self._death.topic,
            pace.stalls(),
            Gap(*map(sum, zip(Gap(), *(step.gap for step in self._steps), strict=True))),
            pace.jumps(),
            len(needless),
            1 - prod(1 - risk for risk in needless),
        )
