"""These texts give the rules, the score and the results of the timed Rush mode."""

from datetime import date
from textwrap import wrap

from minesweeper.play.rush.rules import (
    BOARDS_IN_A_STAGE,
    PERCENT_FOR_A_LIFE,
    RANKS,
    rank_of,
    seconds_on_offer,
    stage_of,
)
from minesweeper.profile.games.runs import Pick, Run, Twist
from minesweeper.profile.history.rows import Outcome, RunRow
from minesweeper.words.language import _, labels, ngettext
from minesweeper.words.quantities import duration, percentage, short_date, whole_number


def rules() -> str:
    return _(
        "Clear boards to win time. None needs a guess. "
        "Quick play raises your multiplier. A mine costs that, some points and a life."
    )


def run_name(day: date | None) -> str:
    return labels(_("Daily Rush"), short_date(day)) if day else _("Rush")


def daily_rules(is_practice: bool) -> str:
    if is_practice:
        return _("You have had your first attempt at this run, so this one is practice.")
    return _("The same run for everyone. Your first attempt counts.")


def stage_name(run: Run) -> str:
    return labels(_("Stage {number}").format(number=stage_of(run) + 1), twist_names(run))


def twist_names(run: Run) -> str:
    return " + ".join(_twist(each)[0] for each in run.twists)


def twist_lines(run: Run) -> list[str]:
    return [_twist(each)[1] for each in run.twists]


def _twist(twist: Twist) -> tuple[str, str]:
    return {
        Twist.HOLES: (_("Holes"), _("Hatched places are holes, with no square and no mine.")),
        Twist.MIRROR: (_("Mirror"), _("The mines on the left mirror those on the right.")),
        Twist.TINY: (_("Bite-size"), _("Tiny boards: clear each in a breath.")),
        Twist.WIDE: (_("Open country"), _("Wide boards with few mines: let the openings run.")),
        Twist.TOTALS: (
            _("Row totals"),
            _("Each row shows how many of its mines are left. You will need that."),
        ),
        Twist.SILENT: (_("Silent squares"), _("Some safe squares keep their number secret.")),
        Twist.VAULT: (_("The vault"), _("Small, hard boards, for three times the points.")),
        Twist.DUSK: (
            _("Dusk"),
            _("Numbers fade, except near your last press. Press any number to light it."),
        ),
        Twist.NO_FLAGS: (_("No flags"), _("No flags: keep the mines in your head, for more points.")),
    }[twist]


def pick_text(pick: Pick, run: Run) -> tuple[str, str]:
    """Its name, and what it gives."""
    return {
        Pick.TIME: (
            _("More time"),
            _("+{time}, and less next time").format(time=duration(1000 * seconds_on_offer(run), 0)),
        ),
        Pick.LIFE: (_("Extra life"), _("Survive a mine, or keep it for a bonus")),
        Pick.STEADY: (_("Steady hand"), _("The multiplier fades more slowly")),
        Pick.STAKES: (_("High stakes"), _("This stage: more mines, double points")),
    }[pick]


def target_text(score: int, is_friends: bool) -> str:
    return (_("To beat: {score}") if is_friends else _("Best {score}")).format(score=whole_number(score))


def rank_text(score: int) -> str:
    return _("Rank {rank}").format(rank=rank_of(score)[0])


def next_rank_text(score: int) -> str:
    if following := rank_of(score)[1]:
        return _("{points} short of rank {rank}").format(
            points=points(RANKS[following] - score), rank=following
        )
    return _("There is no higher rank.")


def ending_text(run: RunRow) -> str:
    stage = run.boards // BOARDS_IN_A_STAGE + 1
    if run.outcome is Outcome.LEFT:
        return ""
    if not run.lives:
        return _("Your last life went in stage {number}.").format(number=stage)
    text = _("Time ran out in stage {number}. The lives that you had left added {share}.")
    return text.format(number=stage, share=percentage(run.lives * PERCENT_FOR_A_LIFE / 100))


def shared_result(run: RunRow, link: str) -> str:
    """Each board is a square, which is red if a mine went off. The last sign says how the run ended."""
    signs = ["🟥" if board in run.mined else "🟩" for board in range(min(run.boards, 60))]
    signs.append("⏰" if run.lives else "💥")
    lines = [
        labels("Minesweeper", run_name(date.fromisoformat(run.daily))),
        labels(points(run.score), rank_text(run.score)),
        " ".join(wrap("".join(signs), BOARDS_IN_A_STAGE)),
        _("Can you beat it? {link}").format(link=link),
    ]
    return "\n".join(lines)


def board_number(number: int) -> str:
    return _("Board {number}").format(number=number)


def boards(count: int) -> str:
    return ngettext("{count} board", "{count} boards", count).format(count=count)


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=whole_number(score))


def time_left(seconds: int) -> str:
    return ngettext("{count} second left.", "{count} seconds left.", seconds).format(count=seconds)


def bonus(seconds: int) -> str:
    text = ngettext("Cleared: {count} more second.", "Cleared: {count} more seconds.", seconds)
    return text.format(count=seconds)


def standing(score: int, lives: int, multiplier: int) -> str:
    left = ngettext("{count} life", "{count} lives", lives).format(count=lives)
    return labels(points(score), left, _("multiplier {times}").format(times=multiplier))


def result_line(run: RunRow) -> str:
    return labels(_("Minesweeper Rush: {points}").format(points=points(run.score)), boards(run.boards))
