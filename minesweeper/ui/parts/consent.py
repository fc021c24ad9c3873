"""The game asks before it shows a hint or the odds, since help can cost a record or a streak."""

from collections.abc import Callable

from minesweeper.play.classic import assistance
from minesweeper.play.classic.assistance import HelpCost
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.games import help_warning
from minesweeper.words.language import _
from minesweeper.words.speech import odds_switched


def with_consent(shell: Shell, question: str, proceed: Callable[[], object]) -> None:
    if cost := assistance.help_cost(shell.current):
        costs_a_day = cost in (HelpCost.STREAK, HelpCost.FORGIVEN_DAY)
        show = DialogButton("show", _("Show"), proceed, destructive=costs_a_day)
        warning = help_warning(cost, assistance.stake_of(shell.current).streak)
        shell.ask(Dialog(shell, question, warning, [show], _("Not now")))
    else:
        proceed()


def toggle_odds(shell: Shell) -> None:
    def toggle() -> None:
        assistance.switch_odds(shell.current)
        shell.announce(odds_switched(shell.current.hints.shows_odds))
        shell.back_to_game()

    if shell.current.in_progress:
        with_consent(shell, _("Show the odds?"), toggle)
    else:
        shell.toast(_("Odds begin after the first dig, which is always safe."))
