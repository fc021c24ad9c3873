"""Where a replay's time went, and its guesses, wrong flags, pauses and figures."""

from functools import partial

from minesweeper.play.analysis.viewing import Viewing
from minesweeper.replay.review import Moment
from minesweeper.solver.advice import Judgement
from minesweeper.solver.position import Position
from minesweeper.ui.board.timeline import BADGES
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.ui.parts.breakdown import advice, breakdown
from minesweeper.ui.parts.course import open_drill
from minesweeper.ui.parts.figures import FigureList
from minesweeper.ui.parts.sharing import copy_button, evf_item, share_item
from minesweeper.words.coaching import mark_text
from minesweeper.words.language import _
from minesweeper.words.quantities import duration

_MOST_MARKS_LISTED = 200


class ReviewScreen(Page):
    splits = True

    def __init__(self, shell: Shell, viewing: Viewing) -> None:
        super().__init__(shell)
        self._viewing = viewing
        self._figures = FigureList(viewing.playback.figures)
        self._board = viewing.recording.board()

    def title(self) -> str:
        return _("Review")

    def content(self) -> list[Widget]:
        review = self._viewing.review
        marks = self._viewing.marks[:_MOST_MARKS_LISTED]
        widgets: list[Widget] = [Heading(_("Guesses, wrong flags and pauses"))]
        widgets += [self._item(index, mark) for index, mark in enumerate(marks)]
        if not marks:
            widgets.append(Text(_("None: a clean game.") if review else _("Working…"), 14, "muted"))
        if review and not review.complete:
            widgets.append(
                Text(_("The solver gave up part of the way, so later moves are not judged."), 13.5, "muted")
            )
        position = Position.of(self._viewing.game_before_loss).with_size_line()
        widgets += [
            *self._figures.widgets(),
            copy_button(self.shell, "copy-position", _("Copy this position"), position),
            evf_item(self.shell, self._viewing.recording),
        ]
        widgets += [share_item(self.shell, self._board)] if self._board else []
        if not review:
            return widgets
        lead = advice(self.shell, [review.summary])
        summary = review.summary
        if summary.death is Judgement.PROVABLE_MINE:
            drill = partial(open_drill, self.shell, summary.death_topic)
            lead.append(Button("drill", _("Drill what lost this game"), drill, "target"))
        lead = [Heading(_("Most worth practising")), *lead] if lead else []
        return self.halves([*lead, *breakdown([summary])], widgets)

    def _item(self, index: int, mark: Moment) -> Item:
        def jump() -> None:
            self._viewing.stop_at(mark.step, mark.ms)
            self.shell.back()

        when = _("at {time}").format(time=duration(mark.ms, 0))
        return Item(f"mark-{index}", mark_text(mark), jump, BADGES[mark.kind].icon, when)
