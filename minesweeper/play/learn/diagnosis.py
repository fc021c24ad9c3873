"""From games' summaries to what is most worth practising."""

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
_FEWEST_OF_A_TOPIC = 5
_FEWEST_DEATHS = 2
_LEAST_SHARE = 0.03  # of all the time played
_FAIR_SLOWDOWN = 1.75  # how much longer than a plain move even a known pattern takes
_SLOW_SINGLE_MS = 1000
_FAIR_WASTE = 0.05  # of all clicks, for each kind


class Fault(Enum):
    SLOW = auto()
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
    can_tell = _has_enough_moves(total(summaries)) or bool(_losses(summaries))
    return len(summaries) >= _FEWEST_GAMES and can_tell


def weaknesses(summaries: Sequence[Summary]) -> list[Weakness]:
    """The one or two that cost most time. A lost game costs all of its own."""
    whole = total(summaries)
    found = _losses(summaries) + (_slowness(whole) + _waste(whole) if _has_enough_moves(whole) else [])
    found.sort(key=lambda weakness: -weakness.cost_ms)
    return [weakness for weakness in found if weakness.cost_ms > _LEAST_SHARE * whole.ms][:2]


def _has_enough_moves(whole: Summary) -> bool:
    return sum(spent.moves for spent in whole.spent.values()) >= _FEWEST_MOVES


def _slowness(whole: Summary) -> list[Weakness]:
    """A pattern is held against the player's own plain moves, and those against a fixed pace."""
    plain = whole.spent.get(Topic.SINGLE)
    if not plain:
        return []
    found = []
    for topic, (moves, ms) in whole.spent.items():
        fair = _SLOW_SINGLE_MS if topic is Topic.SINGLE else _FAIR_SLOWDOWN * plain.ms / plain.moves
        if moves >= _FEWEST_OF_A_TOPIC:
            found.append(Weakness(Fault.SLOW, ms - moves * fair, moves, topic))
    return found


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
        Weakness(fault, (count - _FAIR_WASTE * whole.clicks) * ms, count)
        for (fault, ms), count in zip(kinds, whole.waste, strict=True)
    ]


def _losses(summaries: Sequence[Summary]) -> list[Weakness]:
    found = []
    for judgement, fault in (
        (Judgement.PROVABLE_MINE, Fault.DUG_MINES),
        (Judgement.NEEDLESS_GUESS, Fault.NEEDLESS_GUESSES),
        (Judgement.WRONG_FLAG, Fault.WRONG_FLAGS),
    ):
        lost = [summary for summary in summaries if summary.death is judgement]
        if len(lost) >= _FEWEST_DEATHS:
            topics = Counter(summary.death_topic for summary in lost if summary.death_topic)
            topic = topics.most_common(1)[0][0] if topics and fault is Fault.DUG_MINES else None
            found.append(Weakness(fault, sum(summary.ms for summary in lost), len(lost), topic))
    return found
