"""A topic is the kind of reasoning that a move calls for. The review times each, and drills practise them."""

from collections.abc import Iterable
from enum import StrEnum

from minesweeper.solver.rules import Deduction, Rule


class Topic(StrEnum):
    """Topics are listed simplest first. The values are stored, and printed by `replay --json`."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    HIDDEN = "hidden"  # a pattern above that shows only once known mines are taken off its numbers
    PAIR = "pair"
    COUNT = "mine-count"
    ARRANGEMENTS = "arrangements"
    GUESS = "guess"


_PATTERNS = (Rule.ONE_ONE, Rule.ONE_TWO, Rule.ONE_TWO_ONE, Rule.ONE_TWO_TWO_ONE)


def topic_of_rule(rule: str) -> Topic:
    return Topic.SINGLE if rule in (Rule.SATISFIED, Rule.JUST_ENOUGH) else Topic(rule)


def topic_of(step: Deduction) -> Topic:
    if step.rule in _PATTERNS and any(number.need != number.shown for number in step.readings):
        return Topic.HIDDEN
    return topic_of_rule(step.rule)


def hardest(topics: Iterable[Topic]) -> Topic:
    return max(topics, key=list(Topic).index)
