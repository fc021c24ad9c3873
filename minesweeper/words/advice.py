"""Hints and verdicts in words."""

from minesweeper.solver.advice import Advice, Finding, Judgement, Verdict, percent
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.reasons import reason


def hint_text(advice: Advice) -> str:
    lead = {
        Finding.STEP: "",
        Finding.WRONG_FLAG: _("The ticked flag is wrong."),
        Finding.KNOWN_MINES: _(
            "The numbers prove that the marked squares are mines. Flag them, then read the counter."
        ),
        Finding.GUESS: _(
            "No square is certainly safe, so this takes a guess. "
            "The marked one is the safest: {risk}% risk of a mine."
        ),
        Finding.TOO_TANGLED: _(
            "No simple rule finds a safe square, and this position is too tangled to count exactly."
        ),
        Finding.START_ANYWHERE: _("Start anywhere: the first dig is always safe."),
        Finding.START_ON_STAR: start_on_star(),
    }[advice.finding]
    return sentences(
        lead.format(risk=percent(advice.risk)), reason(advice.deduction) if advice.deduction else ""
    )


def start_on_star() -> str:
    return _("Start on the star: it is always safe.")


def odds_text(far: float | None) -> str:
    key = _("Each figure is the chance of a mine, in percent. Green is safest.")
    return sentences(key, _("Unmarked squares: {risk}%.").format(risk=percent(far)) if far else "")


def no_odds_text() -> str:
    return _("This position is too tangled to count exactly, so there are no odds to show.")


def verdict_headline(verdict: Verdict) -> str:
    return {
        Judgement.PROVABLE_MINE: _("That was provably a mine"),
        Judgement.NEEDLESS_GUESS: _("A needless guess"),
        Judgement.FORCED_GUESS: _("A forced guess"),
        Judgement.WRONG_FLAG: ngettext("A wrong flag", "Wrong flags", verdict.wrong_flags),
        Judgement.UNKNOWN: _("No verdict"),
    }[verdict.judgement]


def verdict_text(verdict: Verdict) -> str:
    if verdict.judgement is Judgement.WRONG_FLAG:
        return _fatal_chord(verdict)
    if verdict.risk is None:
        return _("This position is too tangled to count exactly, so the solver gave up on it.")
    if verdict.judgement is Judgement.PROVABLE_MINE and verdict.proof:
        return reason(verdict.proof)
    if verdict.judgement is Judgement.NEEDLESS_GUESS:
        text = _("You took a {risk}% risk, but the ticked square was certainly safe.")
    elif verdict.risk == verdict.lowest_risk:
        text = _("Nothing was safe, and your {risk}% risk was the lowest on offer. Just bad luck.")
    elif not verdict.pointers.guess:
        text = _("Nothing was safe, and your {risk}% risk was within 1% of the lowest. Just bad luck.")
    else:
        text = _("Nothing was safe. Your risk was {risk}%; the lowest on offer, marked, was {lowest}%.")
    return text.format(risk=percent(verdict.risk), lowest=percent(verdict.lowest_risk))


def _fatal_chord(verdict: Verdict) -> str:
    if verdict.proof:
        return sentences(
            _("Your chord trusted the crossed-out flag with a tick, on a safe square."), reason(verdict.proof)
        )
    trusted = ngettext(
        "The chord on this {number} trusted the crossed-out flag beside it, which was not on a mine.",
        "The chord on this {number} trusted the crossed-out flags beside it, which were not on a mine.",
        verdict.wrong_flags,
    ).format(number=verdict.chorded)
    if verdict.risk is None:
        return trusted
    return sentences(trusted, _("That was a guess: {risk}% for a mine.").format(risk=percent(verdict.risk)))
