"""The coach adds up the summaries of a player's games to find the weaknesses most worth practising."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.replay.pointer import Gap
from minesweeper.replay.summary import Spent, Summary, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic

_FEWEST_GAMES = 3
_FEWEST_MOVES = 60
_FEWEST_TIMES = 4
_FEWEST_DEATHS = 2
_LEAST_SHARE = 0.03  # of all the time played, for a habit
_LEAST_STALL_RATE = 0.1  # of a topic's moves, and so many times that of plain ones
_TIMES_PLAIN_RATE = 4
_LEEWAY = 2  # how many times a strong player's share is still no fault
_JUMP_LEEWAY = 2.5  # small boards have more of them
# What strong players do, as strong_pace.py measures it on recorded wins. See docs/performance.md.
STRONG_PLAIN_MS = 340
STRONG_JUMP_SHARE = 0.06  # of plain moves
STRONG_WASTE = (0.03, 0.12, 0.04)  # of all clicks: flags, chords and digs
STRONG_GAP = Gap(45, 47, 8)  # percent of the time
_THOUGHTFUL = (Topic.COUNT, Topic.ARRANGEMENTS, Topic.GUESS)  # where anyone stops for a moment
_FAIR_THOUGHT_MS = 3000


class Fault(Enum):
    SLOW = auto()
    FAR_TRAVEL = auto()
    UNUSED_FLAGS = auto()
    EMPTY_CHORDS = auto()
    IDLE_DIGS = auto()
    DUG_MINES = auto()  # that a rule would have shown
    NEEDLESS_GUESSES = auto()
    WRONG_FLAGS = auto()


class Weakness(NamedTuple):
    fault: Fault
    cost_ms: float  # in all the games
    times: int  # how many moves, clicks or lost games
    topic: Topic | None = None  # to drill


def total(summaries: Sequence[Summary]) -> Summary:
    """Its luck is their mean."""
    return Summary(
        ms=sum(summary.ms for summary in summaries),
        spent=_by_topic([summary.spent for summary in summaries]),
        clicks=sum(summary.clicks for summary in summaries),
        waste=Waste(*_sums(Waste(0, 0, 0), *(summary.waste for summary in summaries))),
        luck=sum(summary.luck for summary in summaries) / max(len(summaries), 1),
        stalls=_by_topic([summary.stalls for summary in summaries]),
        gap=Gap(*_sums(Gap(), *(summary.gap for summary in summaries))),
        jumps=Spent(*_sums(Spent(0, 0), *(summary.jumps for summary in summaries))),
        needless_guesses=sum(summary.needless_guesses for summary in summaries),
    )


def _sums(*rows: tuple[int, ...]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _by_topic(games: list[Mapping[Topic, Spent]]) -> dict[Topic, Spent]:
    parts = {topic: [game[topic] for game in games if topic in game] for topic in Topic}
    return {topic: Spent(*_sums(*spent)) for topic, spent in parts.items() if spent}


def deaths(summaries: Sequence[Summary]) -> Counter[Judgement]:
    return Counter(summary.death for summary in summaries if summary.death)


def is_enough(summaries: Sequence[Summary]) -> bool:
    can_tell = _has_enough_moves(total(summaries)) or bool(_losses(summaries) + _guessing(summaries))
    return len(summaries) >= _FEWEST_GAMES and can_tell


def weaknesses(summaries: Sequence[Summary]) -> list[Weakness]:
    """The one or two that cost most time. A lost game costs all of its own."""
    whole = total(summaries)
    habits = _losses(summaries) + (_waste(whole) + _travel(whole) if _has_enough_moves(whole) else [])
    found = [habit for habit in habits if habit.cost_ms > _LEAST_SHARE * whole.ms]
    found += _slowness(whole) + _guessing(summaries)
    return sorted(found, key=lambda weakness: -weakness.cost_ms)[:2]


def _has_enough_moves(whole: Summary) -> bool:
    return sum(spent.moves for spent in whole.spent.values()) >= _FEWEST_MOVES


def _slowness(whole: Summary) -> list[Weakness]:
    """A topic at which the player stalls again and again, far more often than at a plain move."""

    def stall_rate(topic: Topic) -> float:
        return whole.stalls[topic].moves / whole.spent[topic].moves if topic in whole.stalls else 0

    least_rate = max(_LEAST_STALL_RATE, min(_TIMES_PLAIN_RATE * stall_rate(Topic.SINGLE), 0.8))
    found = []
    for topic, (stalls, ms) in whole.stalls.items():
        lost = ms - (_FAIR_THOUGHT_MS * whole.spent[topic].moves if topic in _THOUGHTFUL else 0)
        is_habit = stalls >= _FEWEST_TIMES and stall_rate(topic) >= least_rate
        if topic is not Topic.SINGLE and is_habit and lost > 0:
            found.append(Weakness(Fault.SLOW, lost, stalls, topic))
    return found


def _travel(whole: Summary) -> list[Weakness]:
    jumps, ms = whole.jumps
    fair = STRONG_JUMP_SHARE * whole.spent.get(Topic.SINGLE, Spent(0, 0)).moves
    if jumps <= _JUMP_LEEWAY * fair:
        return []
    return [Weakness(Fault.FAR_TRAVEL, ms * (1 - fair / jumps), jumps)]


def _guessing(summaries: Sequence[Summary]) -> list[Weakness]:
    """Guesses that came off count too, at the time that they put at stake."""
    guesses = sum(summary.needless_guesses for summary in summaries)
    lost = [summary for summary in summaries if summary.death is Judgement.NEEDLESS_GUESS]
    at_stake = sum(summary.ms * (1 if summary in lost else summary.needless_risk) for summary in summaries)
    is_habit = guesses >= _FEWEST_TIMES or len(lost) >= _FEWEST_DEATHS
    return [Weakness(Fault.NEEDLESS_GUESSES, at_stake, guesses)] if is_habit else []


def _waste(whole: Summary) -> list[Weakness]:
    """A flag takes a move's time.

    A click that does nothing is often part of a burst, and takes about half.
    """
    click_ms = whole.ms / max(whole.clicks, 1)
    kinds = (
        (Fault.UNUSED_FLAGS, click_ms),
        (Fault.EMPTY_CHORDS, click_ms / 2),
        (Fault.IDLE_DIGS, click_ms / 2),
    )
    return [
        Weakness(fault, (count - _LEEWAY * strong * whole.clicks) * ms, count)
        for (fault, ms), count, strong in zip(kinds, whole.waste, STRONG_WASTE, strict=True)
    ]


def _losses(summaries: Sequence[Summary]) -> list[Weakness]:
    found = []
    for judgement, fault in (
        (Judgement.PROVABLE_MINE, Fault.DUG_MINES),
        (Judgement.WRONG_FLAG, Fault.WRONG_FLAGS),
    ):
        lost = [summary for summary in summaries if summary.death is judgement]
        if len(lost) >= _FEWEST_DEATHS:
            topics = Counter(summary.death_topic for summary in lost if summary.death_topic)
            topic = topics.most_common(1)[0][0] if topics and fault is Fault.DUG_MINES else None
            found.append(Weakness(fault, sum(summary.ms for summary in lost), len(lost), topic))
    return found
