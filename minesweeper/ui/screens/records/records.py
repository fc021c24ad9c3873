"""This screen shows the totals, the best results and a chart, for one level and kind of game."""

from functools import partial
from itertools import zip_longest

from minesweeper.base.work import Task
from minesweeper.engine.level import STANDARD
from minesweeper.play.classic.kinds import KINDS
from minesweeper.profile.history.queries import winning_values
from minesweeper.profile.history.records import Best, Measure, Standing
from minesweeper.profile.history.rows import ASSISTED, LIBRARY, BoardSize, Category
from minesweeper.profile.library import remove_library
from minesweeper.ui.kit.buttons import Button, choice, pager
from minesweeper.ui.kit.charts import BestCard, Chart, FigureCard
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import GAP, Heading, Remark, Spacer, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.results import watch_stored
from minesweeper.words.games import category_name, kind_name, level_name
from minesweeper.words.history import measure_meaning, measure_name, measure_value
from minesweeper.words.language import _, ngettext
from minesweeper.words.quantities import duration, percentage, short_date, stopwatch

_CHART_ROOM = Heading.css_height + GAP + Chart.css_height


class RecordsScreen(Page):
    splits = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = self.profile.history
        self._history.refresh()
        records = self._history.records
        self._category = records.last_ranked or Category(
            Category.of(self.current.recording).size, self.current.recording.kind
        )
        played = {category.size for category in (self._category, *records.standings)} | records.library.keys()
        self._sizes = list(dict.fromkeys([*map(BoardSize.of, STANDARD.values()), *sorted(played)]))
        self._measure = Measure.TIME
        self._chart: list[Widget] = []
        self._charting = self.new_job()
        self._show(self._category)

    def title(self) -> str:
        return _("Records")

    def content(self) -> list[Widget]:
        category = self._category
        standing = self._history.records.standing(self._category)
        won = _("Won")
        if standing.played:
            won = _("Won, {share}").format(share=percentage(standing.won / standing.played))
        figures = [
            FigureCard("played", _("Played"), str(standing.played)),
            FigureCard("won", won, str(standing.won)),
            FigureCard("streak", _("Streak"), str(standing.streak)),
            FigureCard("longest", _("Longest"), str(standing.longest_streak)),
        ]
        history = Button("history", _("History"), lambda: self.shell.go(routes.HISTORY), "play")
        coach = Button("coach", _("Coach"), lambda: self.shell.go(routes.COACH), "chart")
        scores = Button("scores", _("Rush"), lambda: self.shell.go(routes.SCORES, ""), "bolt")
        widgets: list[Widget] = [
            Row([history, coach, scores]),
            pager("level", level_name(category.size), _("Previous level"), _("Next level"), self._turn),
            choice("kind", self._kinds(), category.kind, self._show_kind, _("Which games")),
        ]
        if category.kind == LIBRARY:
            return self.halves(widgets, self._library())
        widgets.append(Row(figures, gap=6))
        if (best := standing.best_ms) is not None:
            widgets.insert(-1, Scoreboard("best-time", _("Best time"), stopwatch(best), duration(best)))
        lists: list[Widget] = []
        if standing.won or standing.best():
            lists += [self._measure_choice(), *self._chart]
        lists += self._bests(standing)
        if standing.played or standing.best():
            lists.append(Button("reset", _("Reset these records…"), self._ask_to_reset))
        return self.halves(widgets, lists)

    def _measure_choice(self) -> Widget:
        measures = {measure: measure_name(measure) for measure in Measure}
        options = choice(
            "measure", measures, self._measure, partial(self._show, self._category), _("Sort by")
        )
        meaning = measure_meaning(self._measure)
        return Column([options, Remark(meaning)]) if meaning else options

    def _kinds(self) -> dict[str, str]:
        category = self._category
        standings = self._history.records.standings
        listed = [
            name
            for name, kind in KINDS.items()
            if kind.always_listed or name == category.kind or category._replace(kind=name) in standings
        ]
        library = [LIBRARY] if self._history.records.library or category.kind == LIBRARY else []
        return {name: kind_name(name) for name in (*listed, ASSISTED, *library)}

    def _show_kind(self, kind: str) -> None:
        """The library opens on a level that has games."""
        size = self._category.size
        library = self._history.records.library
        if kind == LIBRARY and library and not library[size]:
            size = library.most_common(1)[0][0]
        self._show(Category(size, kind))

    def _library(self) -> list[Widget]:
        library = self._history.records.library
        words = _("Games from other programs: {count} on this level. They set no records.")
        return [
            Text(words.format(count=library[self._category.size]), 14, "muted", "centre"),
            self._measure_choice(),
            *self._chart,
            *([Button("remove", _("Remove the library…"), self._ask_to_remove)] if library else []),
        ]

    def _ask_to_remove(self) -> None:
        def remove() -> Task[None]:
            yield from remove_library(self.profile)
            self._show(self._category)

        words = _("Its games on every level will be gone from here. Your own files are not touched.")
        answer = DialogButton(
            "remove", _("Remove"), lambda: self.shell.run_in_background(remove()), destructive=True
        )
        self.shell.ask(Dialog(self.shell, _("Remove the library?"), words, [answer]))

    def _bests(self, standing: Standing) -> list[Widget]:
        if not standing.best():
            kind = KINDS.get(self._category.kind)
            words = _("No win yet.") if kind and kind.ranked else _("These games set no records.")
            return [Text(words, 14, "muted", "centre")]
        pairs = zip_longest(standing.best(self._measure), standing.best(self._measure, no_flags=True))
        rows = [
            Row([self._best("best", rank, best), self._best("no-flags", rank, without)], gap=6)
            for rank, (best, without) in enumerate(pairs, 1)
        ]
        return [Row([Heading(_("Best")), Heading(_("Without flags"))], gap=6), *rows]

    def _best(self, column: str, rank: int, best: Best | None) -> Widget | None:
        if not best:
            return None
        name = f"{rank}.  {measure_value(self._measure, best.value)}"
        return BestCard(
            f"{column}-{rank}", name, partial(watch_stored, self.shell, best.id), short_date(best.day)
        )

    def _turn(self, step: int) -> None:
        size = self._sizes[(self._sizes.index(self._category.size) + step) % len(self._sizes)]
        self._show(self._category._replace(size=size))

    def _show(self, category: Category, measure: Measure | None = None) -> None:
        self._category = category
        self._measure = measure or self._measure
        if not self._chart and self._history.records.standing(category).won > 1:
            self._chart = [Spacer(_CHART_ROOM)]  # or the list would jump as the chart arrives
        self._charting.start(self._make_chart())

    def _make_chart(self) -> Task[None]:
        yield from self._history.recount()
        values = yield from winning_values(self._history, self._category, self._measure)
        self._chart = []
        if len(values) > 1:
            name = ngettext(
                "{count} win, and its average", "{count} wins, and their running average", len(values)
            )
            name = name.format(count=len(values))
            self._chart = [Heading(name), Chart(name, values, partial(measure_value, self._measure))]

    def _ask_to_reset(self) -> None:
        category = self._category

        def reset() -> None:
            self._history.reset(category)
            self._show(category)

        words = _("The games, totals and records of {category} will be gone.").format(
            category=category_name(category)
        )
        answer = DialogButton("reset", _("Reset"), reset, destructive=True)
        self.shell.ask(Dialog(self.shell, _("Reset these records?"), words, [answer], _("Keep them")))
