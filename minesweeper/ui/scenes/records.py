"""Best times, totals and the last games."""

from dataclasses import astuple

import pygame
from pygame import Rect

from minesweeper.engine.level import STANDARD
from minesweeper.profile.records import ASSISTED, Category, Result
from minesweeper.replay.recording import Kind
from minesweeper.ui import sprites
from minesweeper.ui.app import App
from minesweeper.ui.page import Dialog, Page
from minesweeper.ui.paint import Paint, blend
from minesweeper.ui.scenes.viewer import watch
from minesweeper.ui.widgets import TARGET, Button, Heading, Item, Row, Text, Widget, choice, icon_button
from minesweeper.words.games import category_name, level_name
from minesweeper.words.quantities import duration, short_date


def _watch_result(app: App, result: Result) -> None:
    if game := app.profile.replay(result):
        watch(app, game)
    else:
        app.tell("That replay is no longer stored.")


class RecordsPage(Page):
    title = "Records"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.profile.refresh_records()
        self._category = app.table.category
        played = {category[:3] for category in (self._category, *app.profile.records.ledgers)}
        self._levels = list(dict.fromkeys([*map(astuple, STANDARD.values()), *sorted(played)]))

    def content(self) -> list[Widget]:
        app, category, records = self.app, self._category, self.app.profile.records
        ledger = records.ledger(category)
        totals = ledger.totals
        kinds: list[str] = [
            kind
            for kind in (Kind.CLASSIC, Kind.NO_GUESS, Kind.DAILY, Kind.SHARED, ASSISTED)
            if kind not in (Kind.DAILY, Kind.SHARED)
            or kind == category.kind
            or category._replace(kind=kind) in records.ledgers
        ]
        figures = {
            "Played": str(totals.played),
            "Won": f"{totals.won / totals.played:.0%}" if totals.played else "–",
            "Streak": str(totals.streak),
            "Longest": str(totals.longest_streak),
        }
        level = [
            icon_button("Previous level", lambda: self._turn(-1), "back"),
            Text(level_name(*category[:3]), 17, align="centre"),
            icon_button("Next level", lambda: self._turn(1), "forward"),
        ]
        widgets: list[Widget] = [
            Item("Watch recent games", lambda: app.push(RecentPage(app)), "play", str(len(records.recent))),
            Row(level, [TARGET, 0, TARGET]),
            choice({kind: kind.capitalize() for kind in kinds}, category.kind, self._show_kind),
            Row([Figure(label, value) for label, value in figures.items()], gap=6),
            Heading("Best times"),
            *(self._best(rank, result) for rank, result in enumerate(ledger.best, 1)),
        ]
        if not ledger.best:
            widgets.append(
                Text("No win yet." if category.timed else "These games set no best times.", 14, "muted")
            )
        if len(ledger.wins) > 1:
            widgets += [
                Heading(f"Last {len(ledger.wins)} winning times"),
                Chart([ms for _, ms in ledger.wins]),
            ]
        return [*widgets, Button("Reset these records…", self._ask_to_reset)] if totals.played else widgets

    def _best(self, rank: int, result: Result) -> Item:
        label, icon = f"{rank}.  {duration(result.ms)}", "star" if rank == 1 else "play"
        return Item(label, lambda: _watch_result(self.app, result), icon, short_date(result.day))

    def _turn(self, step: int) -> None:
        width, height, mines = self._levels[
            (self._levels.index(self._category[:3]) + step) % len(self._levels)
        ]
        self._category = Category(width, height, mines, self._category.kind)

    def _show_kind(self, kind: str) -> None:
        self._category = self._category._replace(kind=kind)

    def _ask_to_reset(self) -> None:
        app, category = self.app, self._category
        words = f"The totals and best times of {category_name(category)} will be gone for good."
        reset = {"Reset": lambda: app.profile.reset(category, app.host.unix_ms())}
        app.push(Dialog(app, "Reset these records?", words, reset, "Keep them"))


class RecentPage(Page):
    title = "Recent games"

    def content(self) -> list[Widget]:
        def item(result: Result) -> Item:
            label, icon = category_name(result.category), "tick" if result.won else "close"
            outcome = f"{'won' if result.won else 'lost'}, {duration(result.ms)}"
            return Item(label, lambda: _watch_result(self.app, result), icon, outcome)

        return [*map(item, reversed(self.app.profile.records.recent))] or [Text("No games yet.", 14, "muted")]


class Figure(Widget):
    def __init__(self, label: str, value: str) -> None:
        super().__init__()
        self.label, self.value = label, value

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(60)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.card(self.rect)
        inside = self.rect.inflate(-paint.px(8), 0)
        paint.label(self.value, inside.move(0, -paint.px(9)), 21, paint.theme.text)
        paint.label(self.label, inside.move(0, paint.px(15)), 12, paint.theme.muted)


class Chart(Widget):
    """Winning times, oldest on the left."""

    def __init__(self, times: list[int]) -> None:
        super().__init__()
        self._times = times

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(140)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, times, low, high = paint.theme, self._times, min(self._times), max(self._times)
        paint.card(self.rect)
        plot = self.rect.inflate(-paint.px(88), -paint.px(36)).move(paint.px(28), 0)
        for ms, y in ((high, plot.top), (low, plot.bottom)):
            paint.fill(blend(theme.panel, theme.text, 0.2), Rect(plot.x, y, plot.w, paint.px(1)))
            place = Rect(self.rect.x + paint.px(4), y - paint.px(10), paint.px(58), paint.px(20))
            paint.label(duration(ms), place, 12, theme.muted, "right")
        points = [
            (
                plot.x + plot.w * place / (len(times) - 1),
                plot.bottom - plot.h * (ms - low) / (high - low or 1),
            )
            for place, ms in enumerate(times)
        ]
        pygame.draw.aalines(paint.surface, theme.muted, False, points)
        for point, ms in zip(points, times, strict=True):
            paint.centred(
                sprites.disc(paint.px(5 if ms == low else 3), theme.good if ms == low else theme.accent),
                point,
            )
