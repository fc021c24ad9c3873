"""Best times and totals."""

from dataclasses import astuple

from minesweeper.engine.level import STANDARD
from minesweeper.play.kinds import KINDS
from minesweeper.profile.records import Category, Result
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Button, IconButton, Item, choice
from minesweeper.ui.kit.charts import Chart, FigureCard
from minesweeper.ui.kit.dialog import Answer, Dialog
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.results import watch_result
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import TARGET, Heading, Text, Widget
from minesweeper.words.games import category_name, kind_name, level_name
from minesweeper.words.language import _
from minesweeper.words.quantities import NO_FIGURE, duration, percentage, short_date


class RecordsScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.profile.refresh_records()
        self._category = shell.current.category
        played = {category[:3] for category in (self._category, *shell.profile.records.ledgers)}
        self._levels = list(dict.fromkeys([*map(astuple, STANDARD.values()), *sorted(played)]))

    def title(self) -> str:
        return _("Records")

    def content(self) -> list[Widget]:
        shell, category, records = self.shell, self._category, self.shell.profile.records
        ledger = records.ledger(category)
        totals = ledger.totals
        kinds = {
            name: kind_name(name)
            for name, kind in KINDS.items()
            if kind.counted
            and (
                kind.always_listed or name == category.kind or category._replace(kind=name) in records.ledgers
            )
        }
        figures = [
            FigureCard("played", _("Played"), str(totals.played)),
            FigureCard(
                "won", _("Won"), percentage(totals.won / totals.played) if totals.played else NO_FIGURE
            ),
            FigureCard("streak", _("Streak"), str(totals.streak)),
            FigureCard("longest", _("Longest"), str(totals.longest_streak)),
        ]
        level = [
            IconButton("previous-level", _("Previous level"), lambda: self._turn(-1), "back"),
            Text(level_name(*category[:3]), 17, align="centre", id="level"),
            IconButton("next-level", _("Next level"), lambda: self._turn(1), "forward"),
        ]
        widgets: list[Widget] = [
            Item(
                "recent",
                _("Watch recent games"),
                lambda: shell.go(routes.RECENT),
                "play",
                str(len(records.recent)),
            ),
            Row(level, [TARGET, 0, TARGET]),
            choice("kind", kinds, category.kind, self._show_kind),
            Row(figures, gap=6),
            Heading(_("Best times")),
            *(self._best(rank, result) for rank, result in enumerate(ledger.best, 1)),
        ]
        if not ledger.best:
            why = _("No win yet.") if KINDS[category.kind].ranked else _("These games set no best times.")
            widgets.append(Text(why, 14, "muted"))
        if len(ledger.wins) > 1:
            name = _("Last {count} winning times").format(count=len(ledger.wins))
            widgets += [Heading(name), Chart(name, [ms for _at, ms in ledger.wins])]
        if totals.played:
            widgets.append(Button("reset", _("Reset these records…"), self._ask_to_reset))
        return widgets

    def _best(self, rank: int, result: Result) -> Item:
        name, icon = f"{rank}.  {duration(result.ms)}", "star" if rank == 1 else "play"
        return Item(
            f"best-{rank}", name, lambda: watch_result(self.shell, result), icon, short_date(result.day)
        )

    def _turn(self, step: int) -> None:
        width, height, mines = self._levels[
            (self._levels.index(self._category[:3]) + step) % len(self._levels)
        ]
        self._category = Category(width, height, mines, self._category.kind)

    def _show_kind(self, kind: str) -> None:
        self._category = self._category._replace(kind=kind)

    def _ask_to_reset(self) -> None:
        shell, category = self.shell, self._category
        words = _("The totals and best times of {category} will be gone for good.").format(
            category=category_name(category)
        )
        reset = Answer("reset", _("Reset"), lambda: shell.profile.reset(category, shell.device.unix_ms()))
        shell.ask(Dialog(shell, _("Reset these records?"), words, [reset], _("Keep them")))
