"""Help in a game: what it costs, how a hint follows the moves, and the moves that are made for the player."""

from dataclasses import replace

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.level import BEGINNER
from minesweeper.engine.rival import Rival
from minesweeper.play import live_odds
from minesweeper.play.classic import assistance, switching
from minesweeper.play.classic.assistance import HelpCost
from minesweeper.play.classic.easy_moves import easy_moves
from minesweeper.play.events import Happened, Moved
from minesweeper.replay.recording import Kind, Race, Recording
from minesweeper.solver import GaveUp, Position, no_guess_mines
from minesweeper.solver.advice import AdviceKind
from minesweeper.solver.odds import counting
from tests.helpers import World, current_in, dig, marked, new_store


class Table:
    """A game on a given layout, with its `o` dug."""

    def __init__(self, picture, kind=Kind.CLASSIC, **fields):
        rows = picture.split()
        mines = frozenset(marked(picture, "*"))
        self.world = World()
        self.jobs = JobQueue()
        self.current = current_in(new_store(), self.world, jobs=self.jobs)
        self.heard = []
        switching.start(self.current, Recording(len(rows[0]), len(rows), len(mines), mines, kind, **fields))
        self.current.listeners.append(self.heard.append)
        for cell in sorted(marked(picture, "o")):
            dig(self.current, cell)

    def hint(self):
        assistance.next_hint(self.current, (0, 0))
        self.jobs.finish()
        return self.current.hints.hint

    def flag(self, cell):
        self.current.act(Action(Verb.FLAG, cell))

    def wait(self, seconds):
        self.world.seconds += seconds
        self.current.tick()


WALL = "*#*##* #*##*# ###### o#####"


@pytest.mark.parametrize(("kind", "cost"), [(Kind.CLASSIC, HelpCost.RECORD), (Kind.SHARED, HelpCost.NOTHING)])
def test_help_costs_a_record_only_where_one_could_be_set_and_only_once(kind, cost):
    table = Table(WALL, kind)
    assert assistance.help_cost(table.current) is cost
    table.hint()
    assert table.current.recording.assisted
    assert assistance.help_cost(table.current) is None


@pytest.mark.parametrize(
    ("first", "kind"), [(None, AdviceKind.START_ANYWHERE), ((0, 3), AdviceKind.START_ON_STAR)]
)
def test_a_hint_before_the_first_dig_is_free(first, kind):
    table = Table(WALL.replace("o", "#"), first=first)
    assert assistance.help_cost(table.current) is None
    assert table.hint().kind is kind
    assert not table.current.recording.assisted
    assert table.hint() is None


def test_each_move_is_told_and_so_is_one_that_does_nothing():
    table = Table(WALL)
    dig(table.current, (0, 3))
    dig(table.current, (1, 1))
    dig(table.current, (0, 1))
    told = [event.first if isinstance(event, Moved) else event for event in table.heard]
    assert told == [True, Happened.NO_EFFECT, False, Happened.NO_EFFECT]


def test_a_hint_moves_on_as_its_steps_are_done_and_its_reason_waits_for_the_player():
    table = Table("o*#*# oo###")
    kinds = [table.hint().kind, table.hint().kind]
    table.flag((1, 0))
    kinds.append(table.current.hints.hint.kind)
    kinds.append(table.hint().kind)
    assert kinds == [AdviceKind.NUDGE, AdviceKind.STEP, AdviceKind.REASON, AdviceKind.ANSWER]
    dig(table.current, (2, 0))
    assert table.current.hints.hint.kind is AdviceKind.ANSWER
    dig(table.current, (2, 1))
    assert table.current.hints.hint is None
    assert table.heard[-1] is Happened.ADVICE


def test_a_hint_on_a_wrong_flag_goes_once_that_flag_is_off():
    table = Table("o*#*# oo###")
    table.flag((2, 0))
    table.hint()
    assert table.hint().kind is AdviceKind.WRONG_FLAG
    table.flag((2, 0))
    assert table.current.hints.hint is None


def test_a_lost_coin_toss_is_excused():
    table = Table("*# oo")
    dig(table.current, (0, 0))
    table.jobs.finish()
    assert table.current.hints.verdict.merit.name == "FIFTY_FIFTY"


def test_odds_that_cannot_be_counted_are_told_as_such(monkeypatch):
    def give_up(_position):
        raise GaveUp("none")

    table = Table(WALL)
    monkeypatch.setattr(counting, "find_odds", give_up)
    assistance.switch_odds(table.current)
    table.jobs.finish()
    assert (table.heard[-1], table.current.hints.odds.chance) == (Happened.NO_ODDS, {})


@pytest.mark.parametrize(
    ("picture", "mines", "far_shown"),
    [
        pytest.param("1#### ##### ##### #####", 2, {(4, 0), (0, 3), (4, 3), (2, 0)}, id="safest"),
        pytest.param("1#### ##### ##### #####", 9, set(), id="riskier"),
        pytest.param("1#### ##### ##### #####", 1, None, id="certain"),
        pytest.param("1### #### #### ####", 9, None, id="twelve"),
    ],
)
def test_many_far_squares_share_one_figure_but_for_corners_that_are_worth_a_try(picture, mines, far_shown):
    odds = finish(counting.find_odds(Position(tuple(picture.split()), mines)))
    shown, far = live_odds.odds_to_show(odds.frontier, odds.chance)
    if far_shown is None:
        assert (shown, far) == (odds.chance, None)
    else:
        assert (shown.keys(), far) == ({(1, 0), (0, 1), (1, 1)} | far_shown, odds.chance[4, 3])


def test_easy_moves_flag_what_is_certain_and_take_a_wrong_flag_off_before_its_dig():
    table = Table("o*#*# oo###")
    table.flag((2, 0))
    assert easy_moves(table.current.game) == [
        Action(Verb.FLAG, (1, 0)),
        Action(Verb.FLAG, (2, 0)),
        Action(Verb.DIG, (2, 0)),
        Action(Verb.DIG, (2, 1)),
    ]


def test_easy_moves_follow_a_moment_later_and_make_the_game_assisted():
    table = Table("o*#*# oo###")
    table.wait(1)
    assert not table.current.game.flags
    table.current.profile.choose(easy_moves=True)
    table.flag((4, 0))
    table.wait(0.04)
    assert not table.current.recording.assisted
    table.wait(0.01)
    assert str(table.current.game).split() == ["1F2#F", "112##"]
    assert table.current.recording.assisted


@pytest.mark.parametrize(
    ("picture", "fields"), [("*# oo", {}), ("o*#*# oo###", {"race": Race(Rival(9, (0,) * 19))})]
)
def test_no_easy_move_is_made_where_there_is_none_or_in_a_first_attempt_at_a_race(picture, fields):
    table = Table(picture, Kind.RACE, **fields)
    table.current.profile.choose(easy_moves=True)
    table.wait(1)
    assert not table.current.game.flags
    assert not table.current.recording.assisted


@pytest.mark.parametrize(
    ("kind", "logic"), [(Kind.EASY, "easy"), (Kind.NO_GUESS, "normal"), (Kind.HARD, "hard")]
)
def test_a_no_guess_game_is_dealt_at_its_own_level_of_logic(kind, logic):
    current = switching.take_up_last(
        Table(WALL).current.profile, World(90), jobs := JobQueue(), seed=4, kind=kind
    )
    dig(current, (4, 4))
    jobs.finish()
    assert current.game.mines == no_guess_mines(BEGINNER, (4, 4), 4, logic)


def test_a_long_game_loads_behind_its_pause():
    table = Table(WALL)
    recording = table.current.recording
    long = replace(recording, id="", moves=recording.moves * 1501)
    switching.start(table.current, long)
    table.current.resume()
    assert table.current.paused
    assert (table.current.game.width, table.current.game.height, table.current.game.status) == (6, 4, "ready")
    table.jobs.finish()
    assert (table.current.paused, len(table.current.recording.moves)) == (False, 1501)
