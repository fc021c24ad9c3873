"""The history screen lists every game played, filtered and sorted."""

from functools import partial

from minesweeper.base.work import Task
from minesweeper.engine.level import STANDARD
from minesweeper.profile.history.queries import DaySummary, Filter, select, summary_of
from minesweeper.profile.history.records import Measure
from minesweeper.profile.history.rows import BoardSize, HistoryRow
from minesweeper.ui.kit.buttons import Button, Item, choice, pager
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Remark, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.results import result_row
from minesweeper.words.games import level_name
from minesweeper.words.history import day_summary, measure_meaning, measure_name
from minesweeper.words.language import _, pgettext

_PAGE = 25


class HistoryScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = history = self.profile.history
        played = {
            category.size for category, standing in history.records.standings.items() if standing.played
        } | history.records.library.keys()
        standard = [size for size in map(BoardSize.of, STANDARD.values()) if size in played]
        self._sizes: list[BoardSize | None] = [None, *dict.fromkeys(standard + sorted(played))]
        self._size: BoardSize | None = None
        self._only = "all"
        self._sort = "newest"
        self._page = 0
        self._rows: list[HistoryRow] | None = None
        self._today: DaySummary | None = None
        self._earlier = len(history.baseline().games())
        self._searching = self.new_job()
        self._search()

    def title(self) -> str:
        return _("History")

    def content(self) -> list[Widget]:
        level = level_name(self._size) if self._size else _("All levels")
        only = {
            "all": _("All"),
            "won": pgettext("games", "Won"),
            "lost": pgettext("games", "Lost"),
            "starred": _("Starred"),
        }
        sorts = {"newest": _("Newest")} | {measure.value: measure_name(measure) for measure in Measure}
        widgets: list[Widget] = [
            Text(day_summary(self._today) if self._today else " ", 15, align="centre", id="today"),
            pager("level", level, _("Previous level"), _("Next level"), self._turn),
            choice("only", only, self._only, partial(self._set, "_only"), _("Which games")),
            choice("sort", sorts, self._sort, partial(self._set, "_sort"), _("Sort by")),
            *map(Remark, filter(None, [measure_meaning(self._sort)])),
            *self._list(),
        ]
        if self._earlier:
            name = _("Replays from version 1.0")
            widgets.append(
                Item("earlier", name, lambda: self.shell.go(routes.EARLIER), "play", str(self._earlier))
            )
        return widgets

    def new_day(self) -> None:
        self._today = None
        self._search(self._page)

    def _list(self) -> list[Widget]:
        if self._rows is None:
            return []
        stars = self._history.stars()
        shown = self._rows[:_PAGE]
        widgets: list[Widget] = [result_row(self.shell, row, row.id in stars) for row in shown]
        earlier = Button(
            "previous-page", pgettext("a page", "Previous"), lambda: self._search(self._page - 1), "back"
        )
        later = Button(
            "next-page", pgettext("a page", "Next"), lambda: self._search(self._page + 1), "forward"
        )
        if self._page or len(self._rows) > _PAGE:
            widgets.append(Row([earlier if self._page else None, later if len(self._rows) > _PAGE else None]))
        return widgets or [Text(_("No such games yet."), 14, "muted", "centre")]

    def _turn(self, step: int) -> None:
        self._size = self._sizes[(self._sizes.index(self._size) + step) % len(self._sizes)]
        self._search()

    def _set(self, attribute: str, value: str) -> None:
        setattr(self, attribute, value)
        self._search()

    def _search(self, page: int = 0) -> None:
        def search() -> Task[None]:
            self._today = self._today or (yield from summary_of(self._history, self.device.today()))
            won = {"won": True, "lost": False}.get(self._only)
            wanted = Filter(self._size, won, self._history.stars() if self._only == "starred" else None)
            by = None if self._sort == "newest" else Measure(self._sort)
            found = yield from select(self._history, wanted, by, (page + 1) * _PAGE + 1)
            if page != self._page:
                self.group.scroller.offset = 0
            self._rows = found[page * _PAGE :]
            self._page = page

        self._searching.start(search())
