"""What the coach makes of games, on either side of each of its limits."""

import pytest

from minesweeper.play.learn.diagnosis import Fault, Weakness, deaths, is_enough, total, weaknesses
from minesweeper.play.learn.drills import DRILLED, topic_weights
from minesweeper.profile.progress.drill_log import Skill, Tally
from minesweeper.replay.pointer import Gap
from minesweeper.replay.summary import Spent, Summary, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic

PLAIN = {Topic.SINGLE: Spent(100, 50_000)}
FAULTLESS = Summary(100_000, PLAIN, 100, Waste(0, 0, 0))


def game(**changes):
    return FAULTLESS._replace(**changes)


def test_games_add_up_but_for_their_luck_which_is_a_mean():
    def times(factor, luck):
        return Summary(
            1 * factor,
            {Topic.PAIR: Spent(2 * factor, 3 * factor)},
            4 * factor,
            Waste(5 * factor, 6 * factor, 7 * factor),
            luck,
            stalls={Topic.COUNT: Spent(8 * factor, 9 * factor)},
            gap=Gap(10 * factor, 11 * factor, 12 * factor),
            jumps=Spent(13 * factor, 14 * factor),
            needless_guesses=15 * factor,
        )

    assert total([times(1, 0.25), times(2, 0.75)]) == times(3, 0.5)
    assert total([times(1, 0.25)]) == times(1, 0.25)
    assert total([]) == Summary(0, {}, 0, Waste(0, 0, 0), 0)


def test_only_lost_games_count_as_deaths():
    lost = game(death=Judgement.FORCED_GUESS)
    assert deaths([lost, FAULTLESS, lost]) == {Judgement.FORCED_GUESS: 2}


@pytest.mark.parametrize(
    ("games", "moves", "death", "expected"),
    [(3, 20, None, True), (3, 19, None, False), (2, 99, None, False), (3, 1, Judgement.WRONG_FLAG, True)],
)
def test_it_needs_three_games_with_sixty_moves_or_with_repeated_losses(games, moves, death, expected):
    assert is_enough([game(spent={Topic.SINGLE: Spent(moves, 1)}, death=death)] * games) is expected


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({}, []),
        ({"waste": Waste(9, 30, 14)}, []),
        ({"waste": Waste(10, 0, 0)}, [(Fault.UNUSED_FLAGS, 4000, 10)]),
        ({"waste": Waste(0, 31, 0)}, [(Fault.EMPTY_CHORDS, 3500, 31)]),
        ({"waste": Waste(0, 0, 15)}, [(Fault.IDLE_DIGS, 3500, 15)]),
        ({"waste": Waste(10, 40, 28)}, [(Fault.IDLE_DIGS, 10_000, 28), (Fault.EMPTY_CHORDS, 8000, 40)]),
        ({"waste": Waste(50, 0, 0), "spent": {Topic.SINGLE: Spent(59, 1)}}, []),
        ({"jumps": Spent(15, 40_000)}, []),
        ({"jumps": Spent(16, 40_000)}, [(Fault.FAR_TRAVEL, 25_000, 16)]),
        ({"jumps": Spent(1, 9000), "spent": {Topic.PAIR: Spent(60, 1)}}, [(Fault.FAR_TRAVEL, 9000, 1)]),
        ({"needless_guesses": 3, "needless_risk": 0.25}, []),
        ({"needless_guesses": 4, "needless_risk": 0.25}, [(Fault.NEEDLESS_GUESSES, 25_000, 4)]),
    ],
)
def test_a_habit_counts_by_the_time_that_it_costs_beyond_a_strong_players(changes, found):
    assert weaknesses([game(**changes)]) == [Weakness(*each) for each in found]


@pytest.mark.parametrize(
    ("topic", "moves", "stalls", "plain_stalls", "cost"),
    [
        (Topic.PAIR, 40, 4, 0, 30_000),
        (Topic.PAIR, 41, 4, 0, None),
        (Topic.PAIR, 3, 3, 0, None),
        (Topic.PAIR, 10, 4, 10, 30_000),
        (Topic.PAIR, 10, 4, 11, None),
        (Topic.PAIR, 5, 4, 90, 30_000),
        (Topic.COUNT, 9, 4, 0, 3000),
        (Topic.COUNT, 10, 4, 0, None),
    ],
)
def test_a_topic_is_slow_if_it_stalls_often_and_far_more_often_than_plain_moves(
    topic, moves, stalls, plain_stalls, cost
):
    stalled = {topic: Spent(stalls, 30_000)}
    if plain_stalls:
        stalled[Topic.SINGLE] = Spent(plain_stalls, 40_000)
    found = weaknesses([game(spent=PLAIN | {topic: Spent(moves, 1)}, stalls=stalled)])
    assert found == ([Weakness(Fault.SLOW, cost, stalls, topic)] if cost else [])


@pytest.mark.parametrize(
    ("death", "fault", "topic"),
    [
        (Judgement.PROVABLE_MINE, Fault.DUG_MINES, Topic.ONE_TWO),
        (Judgement.WRONG_FLAG, Fault.WRONG_FLAGS, None),
        (Judgement.NEEDLESS_GUESS, Fault.NEEDLESS_GUESSES, None),
    ],
)
def test_losses_of_one_kind_cost_all_their_time_from_the_second_on(death, fault, topic):
    guesses = int(death is Judgement.NEEDLESS_GUESS)
    topics = (Topic.PAIR, Topic.ONE_TWO, Topic.ONE_TWO)
    lost = [game(ms=7000, death=death, death_topic=each, needless_guesses=guesses) for each in topics]
    assert weaknesses([FAULTLESS, lost[0]]) == []
    assert weaknesses([FAULTLESS, *lost[1:]]) == [Weakness(fault, 14_000, 2, topic)]
    assert weaknesses([FAULTLESS, *lost]) == [Weakness(fault, 21_000, 3, topic)]


def test_a_mixed_drill_weighs_a_topic_by_its_slowness_its_mistakes_and_the_games_it_cost():
    lately = {
        Topic.SINGLE: Tally(2, 2, 2000),
        Topic.PAIR: Tally(2, 2, 6000),
        Topic.COUNT: Tally(3, 0, 0),
        Skill.PATH: Tally(1, 1, 90_000),
    }
    changed = {Topic.SINGLE: 0.5, Topic.PAIR: 1.5, Topic.COUNT: 4, Topic.GUESS: 4}
    assert topic_weights(lately, {Topic.GUESS}) == dict.fromkeys(DRILLED, 1) | changed


def test_slowness_alone_never_more_than_triples_a_topic():
    lately = dict.fromkeys(DRILLED, Tally(1, 1, 10)) | {Topic.PAIR: Tally(1, 1, 60_000)}
    assert topic_weights(lately, set())[Topic.PAIR] == 3
