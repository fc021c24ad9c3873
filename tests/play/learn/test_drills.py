from collections import Counter
from datetime import timedelta

import pytest

from minesweeper import Game
from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.level import EXPERT
from minesweeper.host import ASSETS
from minesweeper.play.learn.drill_boards import cuts, drill_board_from, turned
from minesweeper.play.learn.drills import DRILLED, Drill, read_diagrams
from minesweeper.solver import Position, probabilities
from minesweeper.solver.proofs.deduce import Reasoner
from minesweeper.solver.topics import Topic
from tests.helpers import World, carry, current_in, marked, new_store, rows_of
from tests.play.learn.test_recent_games import played

PICTURES = read_diagrams(ASSETS / "drills.txt")


def answer(drill, world, seconds=1, right=True):
    world.seconds += seconds
    cell, is_mine = min(drill.question.answers.items())
    if drill.wants_a_mine and not right:
        cell = next(cell for cell, risk in drill.question.odds.chance.items() if risk < 1)
    drill.act(Action(Verb.FLAG if is_mine == right else Verb.DIG, cell))
    assert bool(drill.miss) != right
    if drill.miss:
        drill.go_on()


@pytest.mark.parametrize("topic", DRILLED)
def test_every_board_is_true_and_no_simpler_rule_settles_any_of_it(topic):
    simpler = list(Topic)[: 2 if "2" in topic else list(Topic).index(topic)]
    assert len(PICTURES[topic]) >= 100
    for index, diagram in enumerate(PICTURES[topic]):
        diagram = turned(diagram, index % 8)
        game = game_from_diagram(diagram)
        board = finish(drill_board_from(diagram))
        reasoner = Reasoner(Position.of(game), game.flags, simpler)
        finish(reasoner.start())
        assert str(game).split() == diagram.replace("*", "#").split()
        assert board.topic == topic
        assert reasoner.found == []


def test_a_mixed_drill_leans_toward_what_is_slow_or_wrong():
    world = World()
    seen = Counter()
    drill = Drill(current_in(new_store(), world).profile, world, JobQueue(), PICTURES, None)
    for _ in range(400):
        seen[topic := drill.question.topic] += 1
        answer(drill, world, 12 if topic is Topic.COUNT else 1, right=topic is not Topic.ONE_TWO_ONE)
    assert {topic for topic, _ in seen.most_common(2)} == {Topic.COUNT, Topic.ONE_TWO_ONE}
    assert len(seen) == len(DRILLED)


def test_a_mixed_drill_brings_back_the_players_own_long_pauses():
    current, world = played(3, slow_at=Topic.HIDDEN)
    jobs = JobQueue()
    drill = Drill(current.profile, world, jobs, PICTURES, None)
    own = []
    jobs.finish()
    for _ in range(40):
        own += [drill.question.topic] if drill.is_own else []
        answer(drill, world)
    assert set(own) == {Topic.HIDDEN}


def test_progress_is_kept_by_day_stays_out_of_the_history_and_is_imported_once():
    world = World()
    here = current_in(new_store(), world)
    there = current_in(new_store(), World(500))
    for seconds in (4, 2):
        drill = Drill(here.profile, world, JobQueue(), PICTURES, Topic.ONE_ONE)
        drill.pause()
        world.seconds += 30
        drill.resume()
        answer(drill, world, seconds)
        answer(drill, world, right=False)
        world.date += timedelta(days=1)
    for _ in range(2):
        carry(here, there)
    assert list(there.profile.drills.by_day()[Topic.ONE_ONE].values()) == [(2, 1, 4000), (2, 1, 2000)]
    assert rows_of(here.profile) == []


@pytest.mark.parametrize("topic", [Topic.ONE_ONE, Topic.GUESS])
def test_a_miss_names_its_square_its_risk_and_the_answer(topic):
    world = World()
    drill = Drill(current_in(new_store(), world).profile, world, JobQueue(), PICTURES, topic)
    chance = drill.question.odds.chance
    cell = max(sorted(chance.keys() - drill.game.flags), key=chance.get)
    drill.act(Action(Verb.DIG, cell))
    pointers = drill.miss[2].steps[-1].pointers
    assert drill.miss[:2] == (cell, chance[cell])
    assert {pointers.guess, *pointers.safe, *pointers.mines} & drill.question.answers.keys()


def test_a_cut_has_its_square_inside_and_the_players_flags_unless_it_plays_the_singles():
    game = Game(EXPERT, 3)
    game.dig(15, 8)
    focus = next(cell for cell, risk in probabilities(Position.of(game)).items() if 0.3 < risk < 1)
    as_left = list(cuts(game, focus, plays_singles=False))
    assert {side for _, place in as_left for side in place} <= set(range(7))
    assert not any("F" in diagram for diagram, _ in as_left)
    assert any("F" in diagram for diagram, _ in cuts(game, focus))


def test_cuts_are_every_window_around_a_square_with_the_most_central_first():
    mines = [(x, y) for x in range(0, 11, 2) for y in range(0, 9, 2)]
    game = Game.from_mines(11, 9, mines)
    for cell in ((x, y) for x in range(1, 11, 2) for y in range(1, 9, 2)):
        game.dig(*cell)
    game.flag(4, 4)
    found = list(cuts(game, (6, 3), plays_singles=False))
    places = [place for _, place in found]
    assert sorted(places) == [(x, y) for x in range(2, 7) for y in range(1, 4)]
    away = [abs(x - 3) + abs(y - 3) for x, y in places]
    assert away == sorted(away)
    assert all(marked(diagram, "F") == {(x - 2, y + 1)} for diagram, (x, y) in found)
