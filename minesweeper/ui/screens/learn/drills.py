"""This screen lists the drills, with the player's speed and accuracy at each."""

from functools import partial

from minesweeper.play.learn.drills import DRILLED
from minesweeper.profile.progress.drill_log import DrillSubject, Skill, Tally
from minesweeper.ui.kit.buttons import Button, Item, pager
from minesweeper.ui.kit.charts import Chart
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts.course import open_drill
from minesweeper.words.coaching import tally_text, topic_name
from minesweeper.words.language import _
from minesweeper.words.quantities import duration, percentage

_SKILLS: tuple[DrillSubject, ...] = (*DRILLED, *Skill)


class DrillsScreen(Page):
    splits = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._charted = 0

    def title(self) -> str:
        return _("Drills")

    def content(self) -> list[Widget]:
        lately = self.profile.drills.lately()
        widgets: list[Widget] = [
            Button("mixed", _("Mixed drill"), partial(open_drill, self.shell, None), "target", "accent", 17),
            Remark(_("It leans toward your weak spots, and brings back places where you lost or stalled.")),
            *(
                Item(
                    topic,
                    topic_name(topic),
                    partial(open_drill, self.shell, topic),
                    "play",
                    tally_text(lately.get(topic, Tally())),
                )
                for topic in _SKILLS
            ),
        ]
        return self.halves(widgets, [Heading(_("Day by day")), *self._progress()])

    def _progress(self) -> list[Widget]:
        by_day = self.profile.drills.by_day()
        topics = [topic for topic in _SKILLS if len(by_day.get(topic, ())) > 1]
        if not topics:
            return [Remark(_("Drill a pattern on two days, and its speed and accuracy are charted here."))]
        topic = topics[self._charted % len(topics)]
        days = by_day[topic].values()
        widgets: list[Widget] = [
            pager("charted", topic_name(topic), _("Previous drill"), _("Next drill"), self._turn)
        ]
        if len(times := [day.mean_ms for day in days if day.mean_ms is not None]) > 1:
            name = _("Time to a right answer")
            widgets += [Heading(name), Chart(name, times, lambda ms: duration(round(ms), 1), "speed")]
        name = _("Right answers")
        return [
            *widgets,
            Heading(name),
            Chart(name, [day.right / day.tried for day in days], percentage, "accuracy"),
        ]

    def _turn(self, step: int) -> None:
        self._charted += step
