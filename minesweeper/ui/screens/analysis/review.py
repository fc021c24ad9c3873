"""The review shows where a replay's time went, and its guesses, wrong flags, pauses and figures."""

from functools import partial

from minesweeper.base.work import Task
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.learn.diagnosis import Weakness, weaknesses
from minesweeper.play.learn.examples import MISTAKES, Example, example_in
from minesweeper.replay.review import Moment, Review
from minesweeper.solver.advice import Judgement
from minesweeper.solver.positions.position import Position
from minesweeper.solver.positions.position_text import as_position_text
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.cards.finding import finding
from minesweeper.ui.board.hud.timeline import BADGES
from minesweeper.ui.kit.buttons import Item, Toggle
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Text, Widget
from minesweeper.ui.parts.breakdown import breakdown
from minesweeper.ui.parts.figures import FigureList
from minesweeper.ui.parts.positions import open_moment
from minesweeper.ui.parts.sharing import copy_button, share_item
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
        self._lead: list[Widget] = []
        self._studying = self.new_job()

    def title(self) -> str:
        return _("Review")

    def content(self) -> list[Widget]:
        review = self._viewing.review
        details = Toggle("details", _("Details"), self._shows_details, self._switch_details, "chart")
        if review and not (self._lead or self._studying):
            self._studying.start(self._study(review))
        lead = self._lead or [Text(_("Working it out…"), 14, "muted", "centre")]
        share = share_item(self.shell, self._viewing.recording)
        return [*lead, share, details, *(self._details() if self._shows_details else ())]

    def _study(self, review: Review) -> Task[None]:
        """What lost the game comes before what slowed it."""
        summary = review.summary
        weakness = next(iter(weaknesses([summary])), None)
        for fault, judgement in MISTAKES.items():
            if summary.death is judgement:
                is_guess = judgement is Judgement.NEEDLESS_GUESS
                times = summary.needless_guesses if is_guess else 1
                weakness = Weakness(fault, summary.ms, times, None if is_guess else summary.death_topic)
        if not (weakness or Topic.SINGLE in summary.spent):
            self._lead = [
                Text(_("This game was too short to learn from."), 15, align="centre", id="advice-1")
            ]
            return
        example = (yield from example_in(self._viewing.playback, review, weakness)) if weakness else None
        self._lead = finding(self.shell, weakness, summary, example, self._jump)

    def _jump(self, moment: Moment | Example) -> None:
        self._viewing.stop_at(moment.step, moment.ms)
        self.shell.back()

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
        ]
        return widgets

    def _switch_details(self) -> None:
        self._shows_details = not self._shows_details

    def _item(self, index: int, mark: Moment) -> Item:
        when = _("at {time}").format(time=duration(mark.ms, 0))
        return Item(f"mark-{index}", mark_text(mark), partial(self._jump, mark), BADGES[mark.kind].icon, when)
