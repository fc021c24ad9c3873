"""These texts guide a player through a lesson, and correct wrong moves."""

from minesweeper.play.learn.lesson_in_play import Correction, LessonInPlay, Slip
from minesweeper.profile.settings import Settings
from minesweeper.solver.advice import percent
from minesweeper.words.advice import proof_text
from minesweeper.words.controls import key_name
from minesweeper.words.language import _


def guidance(sitting: LessonInPlay, by_touch: bool, keys: Settings | None = None) -> str:
    """The step's words, or the correction while there is one. `keys` are those of a player who uses them."""
    step = sitting.step
    if sitting.correction:
        return _correction(sitting.correction, sitting, by_touch, keys)
    return _(step.touch_text if by_touch and step.touch_text else step.text)


def _correction(correction: Correction, sitting: LessonInPlay, by_touch: bool, keys: Settings | None) -> str:
    step = sitting.step
    not_asked = _("Right, but not what this step asks for.")
    text = {
        **(_slips_by_touch() if by_touch else _slips_by_mouse()),
        **(_slips_by_keys() if keys else {}),
        Slip.ONLY_READING: _("This step needs no move. Read it, then press Next."),
        Slip.ONLY_SHOWING: _("This step shows what one move does, so make the one that it points at."),
        Slip.FLAG_IN_THE_WAY: _("A flagged square cannot be dug. The flag would have to come off first."),
        Slip.TOO_FEW_FLAGS: _("A number chords only once it has that many flags, and this one has too few."),
        Slip.TOO_MANY_FLAGS: _("That number has too many flags around it, so one of them is wrong."),
        Slip.FATAL_CHORD: _("That chord trusts a wrong flag, and would dig a mine."),
        Slip.FLAG_IS_RIGHT: _("That flag is right, so leave it."),
        Slip.NOT_ASKED: not_asked,
        Slip.NOT_THE_ANSWER: _(step.instead) if step.instead else not_asked,
        Slip.CAN_WAIT: _("That square is safe, and can wait. This step is about the guess."),
        Slip.RISKIER: _("That square's risk is {risk}%, and there are lower ones."),
        Slip.GUESS: _("That was a guess. The chance of a mine there is {risk}%."),
        Slip.FATAL_GUESS: _("That was a guess, and it hit a mine. The chance of a mine there is {risk}%."),
        Slip.IS_MINE: _("That is a mine."),
        Slip.IS_SAFE: _("That square is safe."),
        **_slips_before_teaching(sitting.lesson.not_yet),
    }[correction.slip]
    names = {"dig": key_name(keys.dig_key), "flag": key_name(keys.flag_key)} if keys else {}
    text = text.format(risk=percent(correction.risk), **names)
    return proof_text(correction.proof, sitting.game.flags, text) if correction.proof else text


def _slips_by_touch() -> dict[Slip, str]:
    return {
        Slip.IN_FLAG_MODE: _("Right square, but you are in Flag mode. Tap the switch."),
        Slip.NEEDS_DIG: _("Right square, but it needs a dig: just tap it."),
        Slip.NEEDS_FLAG: _("Right square, but it needs a flag: just tap it."),
        Slip.DUG_THE_MINE: _(
            "That is the mine, and a tap digs it. Touch and hold it instead, or switch to Flag mode first."
        ),
    }


def _slips_by_mouse() -> dict[Slip, str]:
    return {
        Slip.IN_FLAG_MODE: _("Right square, but you are in Flag mode. Click the switch."),
        Slip.NEEDS_DIG: _("Right square, but it needs a dig: just click it."),
        Slip.NEEDS_FLAG: _("Right square, but it needs a flag: just click it."),
        Slip.DUG_THE_MINE: _(
            "That is the mine, and a click digs it. Right-click it instead, or switch to Flag mode first."
        ),
    }


def _slips_by_keys() -> dict[Slip, str]:
    needs_dig = _("Right square, but it needs a dig: press {dig}.")
    return {
        Slip.IN_FLAG_MODE: needs_dig,
        Slip.NEEDS_DIG: needs_dig,
        Slip.NEEDS_FLAG: _("Right square, but it needs a flag: press {flag}."),
        Slip.DUG_THE_MINE: _("That is the mine, and that key digs it. Press {flag} to flag it."),
    }


def _slips_before_teaching(not_yet: tuple[str, ...]) -> dict[Slip, str]:
    of_chords = (Slip.TOO_FEW_FLAGS, Slip.TOO_MANY_FLAGS, Slip.FATAL_CHORD) if "chords" in not_yet else ()
    return dict.fromkeys(of_chords, _("That square is open already. Pick a covered one."))
