"""The player's recent replays are reviewed here, for the coach and the mixed drill."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, islice

from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.grid import Cell
from minesweeper.play.learn.diagnosis import Weakness
from minesweeper.play.learn.drill_boards import cuts, drill_board_from
from minesweeper.play.learn.examples import Example, example_in, shows
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.history.reviews import Reviewed, cache_reviews, cached_reviews
from minesweeper.profile.profile import Profile
from minesweeper.replay.playback import Playback
from minesweeper.replay.review import Review, review
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic

RECENT_GAMES = 20

_ROWS_SEARCHED = 200
_MOST_SQUARES = 2500
_LONG_PAUSE_MS = 3000
_PAUSES_KEPT = 2
_CUTS_TRIED = 16


def review_recent_games(profile: Profile) -> Task[list[Reviewed]]:
    """Newest first. Each game is reviewed once, and kept as it is done. Games with help are passed over."""
    known = cached_reviews(profile.store)
    recent = dict[str, Reviewed]()
    for id, text in islice(_recent_replays(profile), RECENT_GAMES):
        if id not in known:
            playback = yield from Playback.load((yield from text.recording()))
            found = yield from review(playback.recording)
            known[id] = Reviewed(found.summary, (yield from _trouble_spots(playback, found)))
            cache_reviews(profile.store, dict(list(known.items())[-2 * RECENT_GAMES :]))
        recent[id] = known[id]
        yield
    return list(recent.values())


def recent_example(profile: Profile, weakness: Weakness) -> Task[Example | None]:
    """From the newest of the games that `review_recent_games` has gone through."""
    known = cached_reviews(profile.store)
    for id, text in islice(_recent_replays(profile), RECENT_GAMES):
        if id in known and shows(known[id].summary, weakness):
            playback = yield from Playback.load((yield from text.recording()))
            return (yield from example_in(playback, (yield from review(playback.recording)), weakness))
    return None


def _recent_replays(profile: Profile) -> Iterator[tuple[str, GameText]]:
    for row in islice(chain.from_iterable(profile.history.game_pages(newest_first=True)), _ROWS_SEARCHED):
        is_wanted = not row.assisted and row.size.width * row.size.height <= _MOST_SQUARES
        if is_wanted and (text := profile.games.replay(row.id)) and text.size():
            yield row.id, text


def _trouble_spots(playback: Playback, found: Review) -> Task[list[str]]:
    """Diagrams of the fatal move, if it could have been avoided, and of the longest pauses."""
    steps = found.steps
    diagrams = []
    slow = [index for index, step in enumerate(steps) if step.topic and step.before_ms >= _LONG_PAUSE_MS]
    wanted = {
        index: steps[index].topic
        for index in nlargest(_PAUSES_KEPT, slow, key=lambda at: steps[at].before_ms)
    }
    if found.summary.death in (Judgement.PROVABLE_MINE, Judgement.NEEDLESS_GUESS, Judgement.WRONG_FLAG):
        wanted[len(steps) - 1] = None
    for index, topic in wanted.items():
        game = playback.game_at(index)
        _, verb, cell = steps[index].move
        assert cell, "a move that changed the board was on it"
        around = [cell] if verb is Verb.DIG else game.grid.block(cell)
        focus: Cell = next((near for near in (cell, *around) if game.symbol(*near) in "#?"), cell)
        tries = chain(
            islice(cuts(game, focus), _CUTS_TRIED if topic is not Topic.SINGLE else 0),
            islice(cuts(game, focus, plays_singles=False), _CUTS_TRIED),
        )
        for diagram, _ in tries:
            yield
            board = yield from drill_board_from(diagram)
            if board and topic in (None, board.topic):
                diagrams.append(diagram)
                break
    return diagrams
