"""These texts describe races against a friend's time. A player's name is only ever a value in a sentence."""

from minesweeper.engine.codes import Challenge
from minesweeper.engine.rival import Rival
from minesweeper.profile.history.races import RaceRow
from minesweeper.words.language import _, labels, pgettext
from minesweeper.words.quantities import duration


def rival_name(name: str) -> str:
    return name or _("Rival")


def race_title(name: str) -> str:
    return _("Race against {name}").format(name=name) if name else _("Race")


def margin(own_ms: int, rival_ms: int) -> int:
    """Times show to the hundredth, so that is what decides. Above 0 for a win."""
    return (rival_ms // 10 - own_ms // 10) * 10


def race_headline(lead: int) -> str:
    if not lead:
        return _("A dead heat!")
    return _("You won the race!") if lead > 0 else _("You lost the race")


def lead_text(lead: int, places: int = 2) -> str:
    if abs(lead) < 10 ** (3 - places):
        return pgettext("in a race", "Even")
    return (_("{time} ahead") if lead > 0 else _("{time} behind")).format(time=duration(abs(lead), places))


def marks_of(rival: Rival) -> str:
    if rival.is_retry:
        return _("retry")
    return _("assisted") if rival.had_help else ""


def time_to_beat(rival: Rival) -> str:
    return labels(_("Time to beat: {time}").format(time=duration(rival.ms)), marks_of(rival))


def retry_warning() -> str:
    return _("You know this board, so this is a retry.")


def answer_text(challenge: Challenge) -> str:
    """How the rival did against the time that they were sent."""
    lead = margin(challenge.rival.ms, challenge.answers_ms)
    words = _("They raced a time of {time}, and matched it.")
    if lead > 0:
        words = _("They raced a time of {time}, and won by {margin}.")
    elif lead < 0:
        words = _("They raced a time of {time}, and lost by {margin}.")
    return words.format(time=duration(challenge.answers_ms), margin=duration(abs(lead)))


def versus(name: str) -> str:
    return _("vs {name}").format(name=rival_name(name))


def race_in_history(race: RaceRow, won: bool, ms: int) -> str:
    result = lead_text(margin(ms, race.rival_ms)) if won else _("Not finished")
    return labels(result, versus(race.rival), _("retry") if race.is_retry else "")
