"""Times saving, a long history and the largest board. Needs Linux and Xvfb."""

import mmap
import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pygame
from bench_window import SCREEN, started, use_screen
from timing import compare, ms_for
from xvfb import virtual_screen

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.level import EXPERT, Level
from minesweeper.host.desktop.host import DesktopHost
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.play.start import Start
from minesweeper.profile.history.rows import BoardSize, GameRow, Outcome
from minesweeper.profile.opening import open_profile
from minesweeper.profile.store.fields import encode
from minesweeper.replay.figures import Figures
from minesweeper.ui.parts import routes
from minesweeper.ui.shell.app import App
from minesweeper.ui.shell.launch import assemble

VERSION_2_SAMPLE = Path(__file__).resolve().parents[2] / "tests/samples/v2/data/minesweeper.db"
LARGEST = Level(255, 255, 13_000)


def expert_games(count: int) -> Iterator[GameRow]:
    first = datetime.now() - timedelta(minutes=10 * count)
    for game in range(count):
        outcome = Outcome.LOST if game % 3 else Outcome.WON
        figures = Figures(90_000 + game * 7919 % 50_000, 170, 170, 150, 40, 30, not game % 5)
        when = first + timedelta(minutes=10 * game)
        yield GameRow(f"f{game:015x}", game, when, BoardSize.of(EXPERT), "classic", outcome, figures)


def fill(folder: Path, games: int) -> None:
    with closing(Database(folder)) as store:
        profile = open_profile(store)
        with store.transaction():
            profile.history.take_in([row.to_json() for row in expert_games(games)])
        finish(profile.history.recount())


def migration(folder: Path, games: int) -> None:
    folder.mkdir()
    with closing(sqlite3.connect(shutil.copy(VERSION_2_SAMPLE, folder))) as sql, sql:
        rows = ((row.id, row.order, encode(row.to_json())) for row in expert_games(games))
        sql.executemany("INSERT INTO games (id, position, text) VALUES (?, ?, ?)", rows)
    os.environ["MINESWEEPER_HOME"] = str(folder)
    apps: list[App] = []
    first = ms_for(lambda: apps.append(assemble(DesktopHost())))
    times = passes(apps[0], lambda: None)
    print(f"Migrating them: progress shows after {first:.4g} ms, and it ends {sum(times):.5g} ms later")
    pygame.display.quit()


def start_up(screen: mmap.mmap, long: Path, empty: Path) -> None:
    times: dict[Path, list[float]] = {long: [], empty: []}
    for _ in range(31):
        for folder, taken in times.items():
            os.environ["MINESWEEPER_HOME"] = str(folder)
            with started([sys.executable, "-m", "minesweeper"], screen) as (_, ms):
                taken.append(ms)
    compare("First frame with 100,000 games", times[long], "with none", times[empty])


def passes(app: App, act: Callable[[], object]) -> list[float]:
    """The ms of each pass from an action until its jobs are done."""
    times = [ms_for(act) + ms_for(app.run_pass)]
    while app.jobs:
        times.append(ms_for(app.run_pass))
    return times


def press(app: App, id: str) -> list[float]:
    def act() -> None:
        app.stack.top.group.controls[id].on_press()
        app.rearrange()

    return passes(app, act)


def long_history(folder: Path) -> None:
    os.environ["MINESWEEPER_HOME"] = str(folder)
    app = assemble(DesktopHost())
    app.run_pass()
    print(f"Their history opens in {sum(passes(app, partial(app.go, routes.HISTORY))):.3g} ms")
    times = press(app, "sort-speed")
    print(f"  sorted by 3BV/s in {sum(times):.4g} ms; longest frame {max(times):.3g} ms")
    times = passes(app, partial(app.go, routes.RECORDS))
    print(f"Their records open in {times[0]:.3g} ms, and the chart follows in {sum(times):.4g} ms")
    pygame.display.quit()


def whole_game(folder: Path, level: Level) -> tuple[list[float], dict[str, float]]:
    """The ms to make and save each move, and the longest frame of each action."""
    os.environ.update(MINESWEEPER_HOME=str(folder), HOME=str(folder))
    host = DesktopHost()
    host.exchange.dialog_tool = None
    app = assemble(host, Start(level, 1))
    app.run_pass()
    current = app.current
    longest = {"first dig": max(passes(app, partial(current.act, Action(Verb.DIG, (4, 4)))))}
    game = current.game
    saves = []
    frames = []
    for cell in [(x, y) for y in range(level.height - 1) for x in range(level.width)]:
        if game.symbol(*cell) == "#":
            saves.append(
                ms_for(partial(current.act, Action(Verb.FLAG if cell in game.mines else Verb.DIG, cell)))
            )
            assert current.recording.moves[-1].cell == cell
            frames.append(saves[-1] + ms_for(app.run_pass))
    longest["moves"] = max(frames)
    id = current.recording.id
    switching.start_beside(current, current.recording.up_to(0))
    longest["loading"] = max(passes(app, partial(switching.switch_to, current, id)))
    current.resume()
    longest["losing"] = max(
        passes(app, partial(current.act, Action(Verb.DIG, max(game.mines, key=lambda cell: cell[1]))))
    )
    longest["Details"] = max(passes(app, partial(app.go, routes.DETAILS)))
    for name, ids in {
        "Save as EVF": ["share", "save-evf", "back"],
        "Share": ["share", "back"],
        "Watch": ["watch", "back"],
        "Take back": ["take-back"],
    }.items():
        longest[name] = max(ms for id in ids for ms in press(app, id))
    passes(app, partial(app.go, routes.SETTINGS))
    longest["Export"] = max(press(app, "export"))
    pygame.display.quit()
    return saves, longest


def largest_board(folder: Path) -> None:
    _, expert = whole_game(folder / "expert", EXPERT)
    saves, largest = whole_game(folder / "largest", LARGEST)
    compare("Making and saving moves 39,950 to 40,050", saves[39_950:40_050], "moves 5 to 105", saves[5:105])
    for name, ms in largest.items():
        print(f"  {name}: longest frame {ms:.3g} ms on 255x255, {expert[name]:.3g} ms on Expert")
    print(f"Longest frame on 255x255, to Expert's: {max(largest.values()) / max(expert.values()):.3g}")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        virtual_screen(folder := Path(name), SCREEN) as (display, dump),
    ):
        screen = use_screen(display, dump)
        fill(folder / "long", 100_000)
        start_up(screen, folder / "long", folder / "empty")
        long_history(folder / "long")
        migration(folder / "old", 100_000)
        largest_board(folder)


if __name__ == "__main__":
    main()
