"""These are the coach's texts: names of topics, marks in a review, weaknesses to practise, and drills."""

from minesweeper.engine.game import Status
from minesweeper.play.learn.diagnosis import Fault, Weakness
from minesweeper.play.learn.drills import Drill, Miss
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.profile.progress.drill_log import DrillSubject, Skill, Tally
from minesweeper.replay.review import PAUSE, Moment
from minesweeper.replay.summary import Spent, Summary
from minesweeper.solver.advice import Judgement, percent
from minesweeper.solver.topics import Topic
from minesweeper.words.advice import proof_text
from minesweeper.words.language import _, labels, ngettext, sentences
from minesweeper.words.quantities import duration, percentage


def topic_name(topic: DrillSubject | None) -> str:
    names: dict[DrillSubject | None, str] = {
        Skill.CLICKS: _("Fewest clicks"),
        Skill.PATH: _("Shortest way"),
        None: _("Mixed"),
        Topic.SINGLE: _("One number"),
        Topic.HIDDEN: _("Hidden patterns"),
        Topic.PAIR: _("Other pairs"),
        Topic.COUNT: _("Counting mines"),
        Topic.ARRANGEMENTS: _("Longer reasoning"),
        Topic.GUESS: _("Guessing"),
    }
    return names.get(topic, str(topic))


def unit_name(subject: DrillSubject) -> str:
    """A pattern's digits alone would not read as a heading."""
    name = topic_name(subject)
    return _("The {pattern} pattern").format(pattern=name) if name == subject else name


def death_name(judgement: Judgement) -> str:
    return {
        Judgement.PROVABLE_MINE: _("A mine that the numbers showed"),
        Judgement.NEEDLESS_GUESS: _("A needless guess"),
        Judgement.FORCED_GUESS: _("A forced guess"),
        Judgement.WRONG_FLAG: _("A wrong flag"),
    }.get(judgement, _("Too hard to judge"))


def spent_text(spent: Spent) -> str:
    moves = ngettext("{count} move", "{count} moves", spent.moves).format(count=spent.moves)
    return labels(moves, duration(spent.ms, 1))


def luck_text(luck: float, games: int) -> str:
    if luck == 1:
        return _("No guess was taken.")
    if games == 1:
        text = _("The chance of surviving this game's guesses was {chance}%.")
    else:
        text = _("On average, the chance of surviving a game's guesses was {chance}%.")
    return text.format(chance=percent(luck))


def weakness_text(weakness: Weakness, whole: Summary) -> str:
    """`whole` is the total of the games that it was found in."""
    count = weakness.times
    if weakness.fault is Fault.SLOW and weakness.topic:
        return _slowness(weakness.topic, whole)
    if weakness.fault is Fault.FAR_TRAVEL:
        text = _(
            "{share}% of your plain moves were far from the one before. Finish a place before you leave it."
        )
        return text.format(share=percent(count / whole.spent[Topic.SINGLE].moves))
    text = {
        Fault.UNUSED_FLAGS: _(
            "{share}% of your clicks were flags that no chord used. Flag only what lets you chord."
        ),
        Fault.EMPTY_CHORDS: _(
            "{share}% of your clicks were chords that opened nothing. Chord only a number that has its flags."
        ),
        Fault.IDLE_DIGS: _(
            "{share}% of your clicks were digs that did nothing. Skip the squares that are already open."
        ),
        Fault.DUG_MINES: ngettext(
            "You lost {count} game on a mine that the numbers showed. Check before you dig.",
            "You lost {count} games on mines that the numbers showed. Check before you dig.",
            count,
        ),
        Fault.NEEDLESS_GUESSES: ngettext(
            "You guessed {count} time while a safe square was left. Look all round the edge first.",
            "You guessed {count} times while a safe square was left. Look all round the edge first.",
            count,
        ),
        Fault.WRONG_FLAGS: ngettext(
            "You lost {count} game to a wrong flag. Flag only what you have proved.",
            "You lost {count} games to wrong flags. Flag only what you have proved.",
            count,
        ),
    }[weakness.fault]
    return text.format(count=count, share=percent(count / max(whole.clicks, 1)))


def _slowness(topic: Topic, whole: Summary) -> str:
    mine, plain = (duration(whole.spent[each].mean_ms, 1) for each in (topic, Topic.SINGLE))
    text = {
        Topic.HIDDEN: _("A pattern behind known mines takes you {time}, and a plain move {plain}."),
        Topic.PAIR: _("Reading two numbers together takes you {time}, and a plain move {plain}."),
        Topic.COUNT: _("Counting the last mines takes you {time}, and a plain move {plain}."),
        Topic.ARRANGEMENTS: _("Reasoning over many numbers takes you {time}, and a plain move {plain}."),
        Topic.GUESS: _("Choosing a guess takes you {time}, and a plain move {plain}."),
    }.get(topic, _("The {pattern} pattern takes you {time}, and a plain move {plain}."))
    return text.format(time=mine, plain=plain, pattern=topic)


def even_text(whole: Summary) -> str:
    if not (plain := whole.spent.get(Topic.SINGLE)):
        return ""
    text = _("No pattern or habit stands out. A plain move takes you {time}.")
    return text.format(time=duration(plain.mean_ms, 1))


def gap_names() -> list[str]:
    return [_("Moving the pointer"), _("Hesitating beside the move"), _("Searching elsewhere")]


def patch_text(drill: PatchDrill) -> str:
    if drill.game.status is Status.LOST:
        return _("That was a mine. This board needs no guess.")
    if drill.game.over:
        return _("Par or better!") if drill.score <= drill.par else _("Over par. Try it again, or see how.")
    if drill.skill is Skill.CLICKS:
        return _("Clear it in the fewest clicks. Flag only where a chord then opens more than it costs.")
    return _("Clear it by the shortest way. Take the nearest safe square next.")


def tally_text(tally: Tally) -> str:
    if not tally.tried:
        return ""
    right = _("{share} right").format(share=percentage(tally.right / tally.tried))
    return labels(right, "" if tally.mean_ms is None else duration(tally.mean_ms, 1))


def drill_text(drill: Drill) -> str:
    if miss := drill.miss:
        return proof_text(miss.proof, drill.game.flags, _miss(miss, drill.question.topic))
    if drill.question.topic is Topic.GUESS:
        task = _("Nothing is certain. Dig the best guess.")
    elif drill.wants_a_mine:
        task = _("Pick a square that must be a mine.")
    elif True not in drill.question.answers.values():
        task = _("Dig a square that must be safe.")
    else:
        task = _("Dig a safe square, or flag a mine.")
    return sentences(_("From one of your games.") if drill.is_own else "", task)


def _miss(miss: Miss, topic: Topic) -> str:
    if not miss.cell:
        return ""
    if miss.risk == 1:
        return _("Not quite: that square is a mine.")
    if miss.risk == 0:
        return _("Not quite: that square is no mine.")
    if topic is Topic.GUESS:
        text = _("Not quite: the chance of a mine on your square is {risk}%.")
    else:
        text = _("Not quite: your square could be either. Here is what was certain.")
    return text.format(risk=percent(miss.risk))


def mark_text(mark: Moment) -> str:
    forced = _("Forced guess: {risk}% risk") if mark.is_best else _("Not the best guess: {risk}% risk")
    texts: dict[str, str] = {
        Judgement.FORCED_GUESS: forced if mark.risk else _("A guess that could not lose"),
        Judgement.NEEDLESS_GUESS: _("Needless guess: {risk}% risk"),
        Judgement.PROVABLE_MINE: _("A mine that the numbers showed"),
        Judgement.WRONG_FLAG: _("A wrong flag"),
        PAUSE: _("Thought for {time}"),
    }
    return texts[mark.kind].format(risk=percent(mark.risk or 0), time=duration(mark.pause_ms or 0))
