"""These rules set Rush's stages, time and score. tools/measure/tune_rush.py shows what they come to."""

from bisect import bisect
from math import exp
from random import Random

from minesweeper.engine.layout import draw
from minesweeper.profile.games.runs import Pick, Run, Twist

LIVES = 3
MOST_LIVES = 6
START_MS = 90_000
MOST_MS = 120_000
BOARDS_IN_A_STAGE = 3
TOP_MULTIPLIER = 9
# In 3BV. A mine takes ten, so that a blind dig loses wherever a tenth of the covered squares are mines.
MINE_COST = 10
CLEAN_BONUS = 3
PERCENT_FOR_A_LIFE = 5  # that is left when the time runs out
RANKS = {"E": 0, "D": 600, "C": 2000, "B": 6000, "A": 18_000, "S": 45_000, "SS": 100_000, "SSS": 200_000}

_POINTS = 10  # for each 3BV, times the multiplier
_EXTRA_POINTS = {Twist.VAULT: 20, Twist.DUSK: 5, Twist.NO_FLAGS: 5, Twist.TOTALS: 5, Twist.SILENT: 5}
_STAKES_FACTOR = 2
_BBBV_FOR_A_STEP = 6
_FADE_MS = 20_000
_STEADIER_MS = 10_000
_FIRST_ALLOWANCE_MS = 1500
_ALLOWANCE_SHRINKS = 0.83
_FIRST_TIME_PICK_SECONDS = 30
_TIME_PICK_SHRINKS = 0.7
_OFFERED = 3
_GENTLE = (Twist.HOLES, Twist.MIRROR, Twist.TINY, Twist.WIDE, Twist.DUSK)
_OF_PLAY = (Twist.DUSK, Twist.NO_FLAGS)  # The others are of the board, and can go with either.
_SPECIAL_STAGE = 4
_SPECIALS = (
    (Twist.HOLES, Twist.MIRROR),
    (Twist.TINY, Twist.SILENT),
    (Twist.TOTALS, Twist.HOLES),
    (Twist.WIDE, Twist.MIRROR),
    (Twist.VAULT, Twist.HOLES),
    (Twist.MIRROR, Twist.SILENT),
    (Twist.WIDE, Twist.HOLES),
    (Twist.TINY, Twist.MIRROR),
    (Twist.HOLES, Twist.SILENT),
    (Twist.VAULT, Twist.MIRROR),
    (Twist.TOTALS, Twist.SILENT),
    (Twist.WIDE, Twist.SILENT),
)


def stage_of(run: Run) -> int:
    """From 0."""
    return run.cleared // BOARDS_IN_A_STAGE


def twists_of(seed: int, stage: int) -> tuple[Twist, ...]:
    """A run meets a gentle one first, then others that it has not met, and in the end two at once."""
    rng = Random(f"twists {seed}")
    (first,) = draw(list(_GENTLE), 1, rng)
    order = [first, *draw([twist for twist in Twist if twist is not first], len(Twist) - 1, rng)]
    if stage < _SPECIAL_STAGE:
        return (order[stage - 1],) if stage else ()
    if stage == _SPECIAL_STAGE:
        return _SPECIALS[seed % len(_SPECIALS)]
    met = _SPECIAL_STAGE - 1
    of_board = [twist for twist in order[met:] + order[:met] if twist not in _OF_PLAY]
    of_play = _OF_PLAY[(stage + int(rng.random() * 2)) % 2]
    return of_board[(stage - _SPECIAL_STAGE - 1) % len(of_board)], of_play


def seed_after(runs: int, entropy: int) -> int:
    """For a player with so many runs behind them. Runs take the special stages in turn, so each is new."""
    return entropy - entropy % len(_SPECIALS) + runs % len(_SPECIALS)


def offers(run: Run) -> list[Pick]:
    """Time is always one of them, as any run may be short of it."""
    others = [pick for pick in Pick if pick is not Pick.TIME]
    offered = [Pick.TIME, *draw(others, _OFFERED - 1, Random(f"offers {run.seed} {stage_of(run)}"))]
    return [pick for pick in Pick if pick in offered and (pick is not Pick.LIFE or run.lives < MOST_LIVES)]


def take(run: Run, pick: Pick) -> None:
    if pick is Pick.TIME:
        run.ms_left += 1000 * seconds_on_offer(run)
    elif pick is Pick.LIFE:
        run.lives += 1
    run.picks += (pick,)
    run.is_choosing = False


def seconds_on_offer(run: Run) -> int:
    """They shrink, so that every run ends."""
    return max(round(_FIRST_TIME_PICK_SECONDS * _TIME_PICK_SHRINKS ** run.picks.count(Pick.TIME)), 1)


def has_high_stakes(run: Run) -> bool:
    """They last for the one stage."""
    return run.picks[-1:] == (Pick.STAKES,)


def points_for(run: Run, bbbv: int) -> int:
    points = _POINTS + sum(_EXTRA_POINTS.get(twist, 0) for twist in run.twists)
    return points * (_STAKES_FACTOR if has_high_stakes(run) else 1) * bbbv * int(run.charge)


def rank_of(score: int) -> tuple[str, str]:
    """The rank, and the next one. That is empty at the top."""
    names = [*RANKS, ""]
    place = bisect(list(RANKS.values()), score)
    return names[place - 1], names[place]


def time_bonus_ms(cleared: int, bbbv: int) -> int:
    """For clearing a board after `cleared` others. It shrinks, so that every run ends."""
    return 1000 * max(round(bbbv * _FIRST_ALLOWANCE_MS * _ALLOWANCE_SHRINKS**cleared / 1000), 1)


def charged(charge: float, solved: int) -> float:
    return min(charge + solved / _BBBV_FOR_A_STEP, TOP_MULTIPLIER + 0.999)


def faded(charge: float, ms: int, picks: tuple[Pick, ...] = ()) -> float:
    """The higher it is, the faster it falls, so it settles at one more than about three times the 3BV/s."""
    return 1 + (charge - 1) * exp(-ms / (_FADE_MS + _STEADIER_MS * picks.count(Pick.STEADY)))


def pass_time(run: Run, until_ms: int) -> None:
    """Brings a run up to that much playing time, or to the end of its time."""
    ms = min(until_ms - run.ms, run.ms_left)
    run.ms += ms
    run.ms_left -= ms
    run.charge = faded(run.charge, ms, run.picks)
