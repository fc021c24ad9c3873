"""These functions put the solver's hints, and its verdicts on lost games, into words."""

from collections.abc import Callable, Collection

from minesweeper.engine.grid import Cell
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.solver.advice import Advice, AdviceKind, BestMove, Judgement, Merit, Verdict, percent
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.working import Wording


def hint_text(
    advice: Advice, flags: Collection[Cell], own_square: Callable[[Cell], Cell] = lambda cell: cell
) -> str:
    """For a script, which has no marks to look at. `flags` are those on the board."""
    return _text(advice, Wording(flags, own_square))


def _text(advice: Advice, wording: Wording) -> str:
    if advice.best:
        return sentences(_("Nothing is certainly safe."), guess_text(advice.best))
    if advice.line:
        return wording.line(advice.line, advice.pointers.if_mines)
    if advice.about:
        return _nudge(advice.about)
    if advice.kind is AdviceKind.ANSWER:
        count = len(advice.pointers.safe)
        return ngettext("So the ticked square is safe.", "So the ticked squares are safe.", count)
    wrong = (
        _("The crossed flag is wrong.")
        if wording.own_square
        else _("The crossed flag is wrong: take it off.")
    )
    lead = {
        AdviceKind.WRONG_FLAG: wrong,
        AdviceKind.KNOWN_MINES: _(
            "Each of these numbers touches only as many covered squares as it has mines."
        ),
        AdviceKind.TOO_TANGLED: _(
            "No simple rule finds a safe square, and this position is too tangled to count exactly."
        ),
        AdviceKind.START_ANYWHERE: _("Start anywhere: the first dig is always safe."),
        AdviceKind.START_ON_STAR: start_on_star(),
    }.get(advice.kind, "")
    return sentences(lead, wording.step(advice.deduction) if advice.deduction else "")


def _nudge(about: Advice) -> str:
    if about.best:
        return _("Nothing is certainly safe. The best guess is in the lit area.")
    if about.kind is AdviceKind.WRONG_FLAG:
        return _("One of your flags is wrong. Look in the lit area.")
    step = about.deduction
    if step and any(each.bound and not each.within for each in (step, *(line.step for line in step.working))):
        return _("There is a safe square. Look at the mine counter.")
    return _("There is a safe square. Look in the lit area.")


def drawn_text(advice: Advice, flags: Collection[Cell], is_over: bool) -> str:
    """As `hint_text`, but shorter where the marks on the board say the rest."""
    if advice.best and is_over and advice.best.merit in (Merit.FIFTY_FIFTY, Merit.SAFE_OR_FIFTY_FIFTY):
        text = _("Nothing was safe. Waiting could not have helped with the marked square: {risk}% risk.")
        return text.format(risk=percent(advice.best.risk))
    return _text(advice, Wording(flags))


def proof_text(proof: ProofSteps, flags: Collection[Cell], lead: str = "", is_over: bool = False) -> str:
    """The step that it stands at. The lead comes before the first."""
    counted = [step for step in proof.steps if not step.about]
    place = proof.index + 1 - len(proof.steps) + len(counted)
    count = (
        _("({step} of {steps})").format(step=place, steps=len(counted)) if place and len(counted) > 1 else ""
    )
    step = sentences(count, drawn_text(proof.step, flags, is_over)) if proof.step else ""
    return sentences(lead if proof.at_start else "", step)


def guess_text(best: BestMove) -> str:
    """Why the marked square is the one to dig."""
    text = {
        Merit.SAFEST: _("The marked square is the safest: {risk}% risk."),
        Merit.TELLS_MORE: _(
            "At {risk}% the marked square is a little riskier than the safest, but it tells you more."
        ),
        Merit.HEADS_OFF: _(
            "At {risk}% the marked square is not the safest, but it may spare you a 50/50 later."
        ),
        Merit.FIFTY_FIFTY: _("The marked 50/50 can never be settled, so take it now."),
        Merit.SAFE_OR_FIFTY_FIFTY: _(
            "The marked square ({risk}% risk) is either safe "
            "or a 50/50 that can never be settled, so take it now."
        ),
        Merit.WINS_MOST: _(
            "At {risk}% the marked square is not the safest, but it wins most often in the end."
        ),
    }[best.merit].format(risk=percent(best.risk))
    return sentences(text, win_chance_text(best.win_chance))


def win_chance_text(chance: float | None) -> str:
    if chance is None:
        return ""
    return _("Perfect play wins {chance}% of the time from here.").format(chance=percent(chance))


def start_on_star() -> str:
    return _("Start on the star: it is always safe.")


def odds_text(far: float | None) -> str:
    key = _("Each figure is the chance of a mine, in percent. Green is safest.")
    return sentences(key, _("Unmarked squares: {risk}%.").format(risk=percent(far)) if far else "")


def no_odds_text() -> str:
    return _("This position is too tangled to count exactly, so there are no odds to show.")


def mark_meanings() -> dict[str, str]:
    """By the name of each mark."""
    return {
        "number": _("A number that the reason uses"),
        "shared": _("A square that both numbers touch"),
        "group": _("The shaded squares hold exactly one mine"),
        "group-A": _("A group that a count adds up, with its number"),
        "area": _("Where to look"),
        "counts-1": _("What a number still needs"),
        "safe": _("Certainly safe"),
        "mine": _("Certainly a mine"),
        "given": _("A mine from an earlier step"),
        "wrong": _("A wrong flag"),
        "if-mine": _("A mine, supposing"),
        "if-safe": _("Safe, supposing"),
        "broken": _("A number that this breaks"),
        "guess": _("The best guess"),
        "start": _("Where to start"),
    }


def verdict_headline(verdict: Verdict) -> str:
    return {
        Judgement.PROVABLE_MINE: _("You could have found that mine"),
        Judgement.NEEDLESS_GUESS: _("A needless guess"),
        Judgement.FORCED_GUESS: _("A forced guess"),
        Judgement.WRONG_FLAG: ngettext("A wrong flag", "Wrong flags", verdict.wrong_flags),
        Judgement.UNKNOWN: _("Too hard to judge"),
    }[verdict.judgement]


def verdict_text(verdict: Verdict, flags: Collection[Cell] = ()) -> str:
    """What comes before its proof. Nothing, if that is one step that can stand alone."""
    if verdict.judgement is Judgement.WRONG_FLAG:
        return _fatal_chord(verdict)
    if verdict.risk is None:
        return _("This position is too tangled to count exactly, so the solver gave up on it.")
    if verdict.judgement is Judgement.PROVABLE_MINE:
        steps = len(verdict.proof)
        text = ngettext(
            "It takes {count} step to see. Press Why.", "It takes {count} steps to see. Press Why.", steps
        )
        return text.format(count=steps) if steps > 1 else ""
    if verdict.judgement is Judgement.NEEDLESS_GUESS:
        text = _("Your risk was {risk}%, but the ticked square was certainly safe.")
        if not set(verdict.pointers.safe).isdisjoint(flags):
            text = _("Your risk was {risk}%, but the square under the crossed flag was certainly safe.")
        return text.format(risk=percent(verdict.risk))
    if verdict.better:
        return _better_guess(verdict.better, verdict.risk, verdict.win_chance)
    return sentences(_fair_guess(verdict.merit).format(risk=percent(verdict.risk)), _("Just bad luck."))


def _better_guess(better: BestMove, risk: float, win_chance: float | None) -> str:
    if better.win_chance is None or win_chance is None:
        text = _(
            "Nothing was safe, but the marked square was a better guess: {better}% risk against your {own}%."
        )
        return text.format(better=percent(better.risk), own=percent(risk))
    text = _(
        "Nothing was safe, but the marked square was better: "
        "perfect play wins {better}% from it, and {own}% from yours."
    )
    return text.format(better=percent(better.win_chance), own=percent(win_chance))


def _fair_guess(merit: Merit | None) -> str:
    if merit is Merit.FIFTY_FIFTY:
        return _("Nothing could ever have settled that 50/50, so there was no reason to wait.")
    if merit is Merit.SAFE_OR_FIFTY_FIFTY:
        return _(
            "That square was either safe or a 50/50 that nothing could settle, "
            "so waiting would not have helped."
        )
    if merit is Merit.WINS_MOST:
        return _("Your risk was {risk}%, and no other move would have won more often.")
    if merit:
        return _("Nothing was safe, and your {risk}% risk was the best guess on the board.")
    return _("Nothing was safe, and no guess was clearly better than your {risk}% risk.")


def _fatal_chord(verdict: Verdict) -> str:
    if verdict.risk == 0:
        text = _(
            "Pressing this {number} dug all around it, trusting the crossed flag. The numbers showed "
            "that the flag was wrong."
        )
        return text.format(number=verdict.chorded)
    trusted = ngettext(
        "Pressing this {number} dug all around it, trusting the crossed flag, which was not on a mine.",
        "Pressing this {number} dug all around it, trusting the crossed flags, which were not on a mine.",
        verdict.wrong_flags,
    ).format(number=verdict.chorded)
    if verdict.risk is None:
        return trusted
    guess = _("That was a guess: {risk}% for a mine.").format(risk=percent(verdict.risk))
    return sentences(trusted, guess, _("A safe square was left.") if verdict.proof else "")
