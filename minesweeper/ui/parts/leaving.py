"""These functions start another game, and ask first if leaving this one would cost the player something."""

from collections.abc import Callable
from datetime import date
from typing import Any

from minesweeper.base.work import Task, finish
from minesweeper.engine.codes import Challenge, SentPuzzle, SentRun, Shared
from minesweeper.play.board import LeavingCost
from minesweeper.play.classic import switching
from minesweeper.replay.recording import Recording
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words import races
from minesweeper.words.games import leaving_warning
from minesweeper.words.language import _, read_aloud


def start_new(shell: Shell, **settings: Any) -> None:
    """A restart, or a new level. The settings change only if the player goes through with it."""
    ask = shell.current.leaving().needs_asking

    def start(agreed: LeavingCost) -> None:
        if settings:
            shell.profile.choose(**settings)
        switching.start(shell.current, None, agreed, undoable=not ask)

    _leave(shell, start, ask)


def start_other(shell: Shell, recording: Recording) -> None:
    """The player may not expect this to end their game, so it always asks."""
    _leave(shell, lambda agreed: switching.start(shell.current, recording, agreed), shell.current.in_progress)


def open_rush(shell: Shell, day: date | None = None, to_beat: int = 0) -> None:
    """With a date, it is the daily run. The game in progress waits behind it."""
    shell.back_to_game()
    shell.current.pause()
    shell.go(routes.RUSH, day, to_beat)


def start_shared(shell: Shell, shared: Shared) -> None:
    """Neither the shared board nor the game in progress is lost: one of them waits in the menu."""
    if isinstance(shared, SentPuzzle):
        from minesweeper.ui.parts.puzzle_course import open_sent  # which stays out of start-up

        shell.run_in_background(open_sent(shell, shared.diagram))
    elif isinstance(shared, SentRun):
        open_rush(shell, date.fromordinal(shared.day), shared.score)
    elif isinstance(shared, Challenge):
        shell.run_in_background(_start_race(shell, shared))
    else:
        from minesweeper.play.classic.racing import game_for  # which stays out of start-up

        _play_or_ask(shell, finish(game_for(shared, shell.current)), _("Play the shared board?"), "")


def _start_race(shell: Shell, challenge: Challenge) -> Task[None]:
    from minesweeper.play.classic.racing import race_for  # which stays out of start-up

    recording = yield from race_for(challenge, shell.current)
    answer = races.answer_text(challenge) if challenge.answers_ms else ""
    title = text.showable(races.race_title(challenge.rival.name))
    news = read_aloud(races.time_to_beat(challenge.rival), answer)
    _play_or_ask(shell, recording, title, news, always_asks=bool(answer))


def _play_or_ask(
    shell: Shell, recording: Recording, title: str, news: str, always_asks: bool = False
) -> None:
    current = shell.current
    if id := switching.attempt_under_way(current, recording):
        switching.switch_to(current, id)
        shell.back_to_game()
        shell.toast(_("Your first attempt at that board is still under way."))
        return

    def play() -> None:
        switching.switch_to(current, switching.save_for_later(current, recording))
        shell.back_to_game()

    answers = [DialogButton("play", _("Play it"), play)]
    if current.in_progress:
        switching.save_for_later(current, recording)
        words = _("You have a game in progress. Whichever you do not play now waits in the menu.")
        shell.ask(Dialog(shell, title, read_aloud(news, words), answers, _("Later")))
    elif always_asks:
        shell.ask(Dialog(shell, title, news, answers, _("Not now")))
    else:
        play()


def _leave(shell: Shell, start: Callable[[LeavingCost], None], ask: bool) -> None:
    cost = shell.current.leaving()  # taken now, so that the cost that the question names is the one paid

    def go() -> None:
        start(cost)
        shell.back_to_game()

    if ask:
        leave = DialogButton("leave", _("Leave it"), go, destructive=True)
        shell.ask(
            Dialog(shell, _("Leave the game in progress?"), leaving_warning(cost), [leave], _("Keep playing"))
        )
    else:
        go()
