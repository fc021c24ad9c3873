"""The review shows where a replay's time went, and its guesses, wrong flags, pauses and figures."""

from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.learn.diagnosis import Fault, Weakness, weaknesses
from minesweeper.replay.review import Moment
from minesweeper.replay.summary import Summary
from minesweeper.solver.advice import Judgement
from minesweeper.solver.positions.position import Position
from minesweeper.solver.positions.position_text import as_position_text
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.hud.timeline import BADGES
from minesweeper.ui.kit.buttons import Item, Toggle
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Text, Widget
from minesweeper.ui.parts.breakdown import breakdown
from minesweeper.ui.parts.figures import FigureList
from minesweeper.ui.parts.files import evf_item
from minesweeper.ui.parts.finding import finding
from minesweeper.ui.parts.positions import open_moment
from minesweeper.ui.parts.sharing import challenge_item, copy_button, share_item
from minesweeper.words.coaching import mark_text
from minesweeper.words.figures import route_lines
from minesweeper.words.language import _
from minesweeper.words.quantities import duration

_MOST_MARKS_LISTED = 200


class ReviewScreen(Page):
    def __init__(self, shell: Shell, viewing: Viewing) -> None:
        super().__init__(shell)
        self._viewing = viewing
        self._figures = FigureList(viewing.playback.figures)
        self._shows_details = False
        self._board = viewing.recording.board()

    def title(self) -> str:
        return _("Review")

    def content(self) -> list[Widget]:
        review = self._viewing.review
        details = Toggle("details", _("Details"), self._shows_details, self._switch_details, "chart")
        lead = self._finding(review.summary) if review else [Text(_("Working…"), 14, "muted", "centre")]
        return [*lead, details, *(self._details() if self._shows_details else ())]

    def _finding(self, summary: Summary) -> list[Widget]:
        """What lost the game comes before what slowed it."""
        faults = {
            Judgement.PROVABLE_MINE: Fault.DUG_MINES,
            Judgement.NEEDLESS_GUESS: Fault.NEEDLESS_GUESSES,
            Judgement.WRONG_FLAG: Fault.WRONG_FLAGS,
        }
        found = weaknesses([summary])
        if summary.death in faults:
            is_guess = summary.death is Judgement.NEEDLESS_GUESS
            times = summary.needless_guesses if is_guess else 1
            found = [
                Weakness(faults[summary.death], summary.ms, times, None if is_guess else summary.death_topic)
            ]
        if not (found or Topic.SINGLE in summary.spent):
            return [Text(_("This game was too short to learn from."), 15, align="centre", id="advice-1")]
        return finding(self.shell, found[0] if found else None, summary)

    def _details(self) -> list[Widget]:
        review = self._viewing.review
        marks = self._viewing.marks[:_MOST_MARKS_LISTED]
        widgets: list[Widget] = [Heading(_("Guesses, wrong flags and pauses"))]
        widgets += [self._item(index, mark) for index, mark in enumerate(marks)]
        if review and not marks:
            widgets.append(Text(_("None: a clean game."), 14, "muted"))
        if review and not review.complete:
            widgets.append(Remark(_("The solver gave up part of the way, so later moves are not judged.")))
        if review:
            widgets += breakdown([review.summary])
            self._figures.add(route_lines(review.zini, review.path))
        moment = self._viewing.game_before_loss
        position = as_position_text(Position.of(moment))
        widgets += [
            *self._figures.widgets(),
            copy_button(self.shell, "copy-position", _("Copy this position"), position),
            Item("edit-position", _("Edit this position"), lambda: open_moment(self.shell, moment), "pencil"),
            evf_item(self.shell, self._viewing.recording),
        ]
        if self._viewing.playback.is_won:
            widgets.append(challenge_item(self.shell, self._viewing.recording))
        return widgets + ([share_item(self.shell, self._board)] if self._board else [])

    def _switch_details(self) -> None:
        self._shows_details = not self._shows_details

    def _item(self, index: int, mark: Moment) -> Item:
        def jump() -> None:
            self._viewing.stop_at(mark.step, mark.ms)
            self.shell.back()

        when = _("at {time}").format(time=duration(mark.ms, 0))
        return Item(f"mark-{index}", mark_text(mark), jump, BADGES[mark.kind].icon, when)
