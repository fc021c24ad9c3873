"""The review and the coach, on simulated players with known faults."""

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.grid import Grid
from minesweeper.play.classic import switching
from minesweeper.play.learn.diagnosis import Fault, is_enough, total, weaknesses
from minesweeper.play.learn.drill_boards import drill_board_from
from minesweeper.play.learn.recent_games import review_recent_games
from minesweeper.replay.importing import open_replay
from minesweeper.replay.move_judge import MoveJudge
from minesweeper.replay.review import review
from minesweeper.solver import Position, probabilities
from minesweeper.solver.odds.counting import odds_budget
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.topics import Topic
from tests.helpers import World, cells, current_in, dig, new_store, shared_files
from tests.replay.test_files import recording_of


def played(games, slow_at=None, flags_everything=False):
    """Half a second a move, and the plainest move first. Every guess is lucky."""
    world = World()
    current = current_in(new_store(), world, "expert")
    for _ in range(games):
        switching.start(current)
        dig(current, (3, 3))
        game = current.game
        reader = MoveJudge()
        while not game.over:
            frontier = Frontier(Position.of(game))
            finish(frontier.settle(odds_budget()))
            for mine in set(frontier.grid.cells_of(frontier.mines if flags_everything else 0)) - game.flags:
                world.seconds += 0.5
                current.act(Action(Verb.FLAG, mine))
            if not (safe := frontier.grid.cells_of(frontier.safe)):
                chance = probabilities(frontier.position)
                safe = [min(chance.keys() - game.mines, key=lambda cell: (chance[cell], cell))]
            for cell in (cell for cell in safe if game.symbol(*cell) == "#"):
                world.seconds += (
                    6 if slow_at and finish(reader.read_dig(game, [cell])).topic is slow_at else 0.5
                )
                dig(current, cell)
    return current, world


def faults(current):
    summaries = [game.summary for game in finish(review_recent_games(current.profile))]
    assert is_enough(summaries)
    return [(weakness.fault, weakness.topic) for weakness in weaknesses(summaries)]


@pytest.mark.parametrize("topic", [Topic.ONE_ONE, Topic.HIDDEN])
def test_a_player_who_is_slow_at_one_pattern_is_told_just_that_and_gets_those_places_back(topic):
    current, _ = played(6, slow_at=topic)
    assert faults(current) == [(Fault.SLOW, topic)]
    diagrams = [diagram for game in finish(review_recent_games(current.profile)) for diagram in game.diagrams]
    assert {finish(drill_board_from(diagram)).topic for diagram in diagrams} == {topic}


def test_a_player_who_wastes_flags_is_told_just_that_and_an_even_player_nothing():
    assert faults(played(3, flags_everything=True)[0]) == [(Fault.UNUSED_FLAGS, None)]
    assert faults(played(3)[0]) == []


def test_two_games_are_too_few_and_each_is_reviewed_once():
    current, _ = played(2)
    slices = sum(1 for _ in review_recent_games(current.profile))
    assert sum(1 for _ in review_recent_games(current.profile)) == 2 < slices
    assert not is_enough([game.summary for game in finish(review_recent_games(current.profile))])


def test_repeated_losses_on_provable_mines_lead_to_their_rule():
    world = World()
    current = current_in(new_store(), world, "expert")
    for _ in range(4):
        switching.start(current)
        dig(current, (15, 8))
        world.seconds += 9
        game = current.game
        chance = probabilities(Position.of(game))
        dig(
            current,
            min(
                (cell for cell in game.mines if chance[cell] == 1),
                key=lambda cell: str([game.symbol(*near) for near in Grid(30, 16).block(cell)]).count("#"),
                default=min(game.mines),
            ),
        )
    games = finish(review_recent_games(current.profile))
    assert weaknesses([game.summary for game in games])[0][::3] == (Fault.DUG_MINES, Topic.SINGLE)
    assert any(game.diagrams for game in games)


def test_each_move_gets_its_simplest_rule_and_each_click_its_use():
    moves = (
        (4000, "f", (0, 0)),
        (4100, "c", (1, 1)),
        (4200, "d", (0, 1)),
        (4500, "c", (0, 1)),
        (5000, "f", (4, 0)),
    )
    found = finish(review(recording_of("*#*#* ##### #####", (0, "d", (2, 2)), *moves)))
    assert [(step.before_ms, step.topic) for step in found.steps] == [
        (0, None),
        (4000, "1-2-1"),
        (500, "single"),
        (500, "single"),
    ]
    assert found.summary.waste == (1, 1, 1)
    assert found.summary.luck == 1


@pytest.mark.parametrize("path", shared_files("real-games/files/*"))
def test_a_real_games_parts_add_up_to_its_time(path):
    recording = finish(open_replay(path.read_bytes()))
    found = finish(review(recording))
    unplaced = (
        sum(step.before_ms for step in found.steps if not step.topic) + recording.ms - found.steps[-1].move.ms
    )
    assert sum(spent.ms for spent in total([found.summary]).spent.values()) + unplaced == recording.ms
    assert found.complete
    assert found.summary.other_ms == unplaced
    assert min(found.summary.waste) >= 0


@pytest.mark.parametrize("path", shared_files("reported/early-coin-toss.rawvf"))
def test_a_coin_toss_taken_early_is_a_forced_guess(path):
    found = finish(review(finish(open_replay(path.read_bytes()))))
    assert [(mark.kind, mark.cell, mark.is_best) for mark in found.marks if mark.risk] == [
        ("forced guess", (7, 0), True)
    ]
    assert found.summary.luck == pytest.approx(0.5)


def test_a_review_comes_from_the_cache_as_it_went_in_and_games_with_help_are_passed_over():
    current = current_in(new_store(), World(), "expert")
    for is_assisted in (False, True):
        switching.start(current)
        dig(current, (15, 8))
        if is_assisted:
            current.mark_assisted()
        chance = probabilities(Position.of(current.game))
        dig(current, max(sorted(current.game.mines), key=chance.get))
    (game,) = finish(review_recent_games(current.profile))
    assert (game.summary.death, game.summary.death_topic) == ("provable mine", "single")
    assert finish(review_recent_games(current.profile)) == [game]


def test_games_lost_to_misled_chords_are_named_and_their_places_come_back():
    current = current_in(new_store(), World(), "expert")
    for _ in range(3):
        switching.start(current)
        dig(current, (15, 8))
        current.environment.seconds += 9
        game = current.game
        number, wrong = next(
            (cell, near)
            for cell in cells(game)
            for near in Grid(30, 16).block(cell)
            if game.symbol(*cell) == "1" and game.symbol(*near) == "#" and near not in game.mines
        )
        current.act(Action(Verb.FLAG, wrong))
        current.act(Action(Verb.CHORD, number))
    assert faults(current) == [(Fault.WRONG_FLAGS, None)]
    assert any(game.diagrams for game in finish(review_recent_games(current.profile)))
