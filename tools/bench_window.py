"""Times the desktop game in a real window, beside a bare pygame window. Needs Linux and Xvfb."""

import argparse
import compileall
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

import pygame
from timing import compare, ms_for, percentile
from xvfb import virtual_screen

from minesweeper import Game, Level
from minesweeper.engine.level import EXPERT, Cell
from minesweeper.host import ASSETS
from minesweeper.host.desktop import DesktopHost
from minesweeper.host.disk import DiskStore, write_atomically
from minesweeper.profile.profile import Profile
from minesweeper.profile.records import Category, Result
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Recording, TrackPoint
from minesweeper.replay.review import review
from minesweeper.solver.work import finish
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.kit import routes
from minesweeper.ui.screens.viewer import ViewerScreen
from minesweeper.ui.shell.app import App
from minesweeper.ui.shell.launch import assemble

WIDTH, HEIGHT = 1920, 1080
BARE_WINDOW = """
import pygame, time
pygame.init()
pygame.display.set_mode((362, 596)).fill("white")
pygame.display.flip()
while not pygame.event.get(pygame.QUIT):
    time.sleep(1 / 120)
"""


@contextmanager
def started(command: list[str], screen: mmap.mmap) -> Iterator[tuple[int, float]]:
    """Gives the process id, and the ms until the middle of the screen lit up."""
    middle = len(screen) - 4 * (WIDTH * HEIGHT // 2 - WIDTH // 2)
    while any(screen[middle : middle + 3]):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while not any(screen[middle : middle + 3]):
            if process.poll() is not None:
                sys.exit(f"bench_window: {command[0]} ended before it drew anything")
            time.sleep(0.0005)
        yield process.pid, (time.perf_counter() - start) * 1000
        process.terminate()


def whole_processes(screen: mmap.mmap, executable: str | None) -> None:
    commands = {
        "bare": [sys.executable, "-c", BARE_WINDOW],
        "game": [str(Path(sys.executable).with_name("minesweeper"))],
    }
    commands |= {"executable": [executable]} if executable else {}
    compileall.compile_dir(ASSETS.parent / "minesweeper", quiet=1)  # as installing it does
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(21):
        for name, command in commands.items():
            with started(command, screen) as (_, ms):
                times[name].append(ms)
    compare("First frame", times["game"], "bare window", times["bare"])
    if executable:
        compare("First frame of the executable", times["executable"], "installed game", times["game"])
    for name in ("bare", "game"):
        with started([*commands[name], "--level", "expert"], screen) as (process, _):
            time.sleep(3)
            before = cpu_seconds(process)
            time.sleep(10)
            resident = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * mmap.PAGESIZE
            print(
                f"Idle, {name}: {(cpu_seconds(process) - before) / 10:.1%} of a core, "
                f"{resident / 1e6:.0f} MB resident"
            )


def cpu_seconds(process: int) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process}/task").glob("*/schedstat"))
        / 1e9
    )


def board_of(app: App) -> BoardScreen:
    assert isinstance(app.stack.top, BoardScreen)
    return app.stack.top


def click(app: App, cell: Cell, button: int) -> float:
    """The ms for the pass that takes the acting event, saves, draws and presents."""
    at = board_of(app).view.camera.rect_of(cell).center
    down, up = (
        pygame.event.Event(kind, pos=at, button=button)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    )
    times = []
    for event in (down, up):
        time.sleep(0.012)
        pygame.event.post(event)
        times.append(ms_for(app.run_pass))
    return times[button == 1]


def clicks(app: App) -> Recording:
    ours, bare = [], []
    for _ in range(4):
        app.current.start()
        app.run_pass()
        ours.append(click(app, (15, 8), 1))
        game, recording = app.current.game, app.current.recording
        recording.track += [TrackPoint(0, 100, 100)] * 1000  # as long as a real game's grows
        app.profile.save_game(recording)  # in play the track arrives a few points at a time
        for cell in [(x, y) for y in range(16) for x in range(30)]:
            if game.symbol(*cell) == "#":
                ours.append(click(app, cell, 3 if cell in game.mines else 1))
                save = partial(write_atomically, Path(os.environ["MINESWEEPER_HOME"], "peer"), bytes(20_000))
                bare.append(ms_for(save) + ms_for(partial(app.host.present, [app.host.surface.get_rect()])))
    compare(f"{len(ours)} clicks on Expert", ours, "a bare write and flip", bare)
    print(f"  99th percentile {percentile(ours, 99):.3g} ms; the bare one {percentile(bare, 99):.3g} ms")
    return recording


def full_frames(app: App, level: Level) -> list[float]:
    app.profile.choose(level=str(level))
    app.current.start()
    app.window.fit((EXPERT.width, EXPERT.height))
    app.run_pass()
    view = board_of(app).view
    view.camera.zoom(32 / view.camera.tile, (0, 0))

    def frame() -> None:
        view.camera.zoom(
            (65 - view.camera.tile) / view.camera.tile, (0, 0)
        )  # so every square is drawn afresh
        app.window.exposed(False)
        app.rearrange()
        app.run_pass()

    return [ms_for(frame) for _ in range(200)]


def spreads() -> None:
    def spread(side: int) -> float:
        return ms_for(partial(Game.from_mines(side, side, [(0, 0)]).dig, side // 2, side // 2))

    pairs = [(spread(253), spread(80)) for _ in range(31)]
    compare(
        "A spread of 64,000 squares",
        [pair[0] for pair in pairs],
        "6,400 squares",
        [pair[1] for pair in pairs],
    )


def replays(app: App, recording: Recording) -> None:
    print(f"Review of an Expert game full of guesses: {ms_for(lambda: finish(review(recording))):.3g} ms")
    viewer = ViewerScreen(app, finish(Playback.load(recording)))
    app.ask(viewer)
    viewing = viewer.viewing
    app.jobs.finish()
    steps = viewing.last_step
    jumps = [
        ms_for(partial(viewing.stop_at, 97 * jump % steps, 0)) + ms_for(app.run_pass) for jump in range(steps)
    ]
    print(
        f"A jump on its timeline, drawn: median {percentile(jumps, 50):.3g} ms, slowest {max(jumps):.3g} ms"
    )
    app.back()


def long_history(app: App, recording: Recording, folder: Path) -> None:
    today, stores = date.today(), (app.host.store, DiskStore(folder / "few"))
    many, few = app.profile, Profile(stores[1], "0")
    for profile, count in ((few, 200), (many, 100_000)):
        for game in range(count):
            ms, won = 90_000 + game % 9999, not game % 3
            profile.records.add(Result(game, f"{game:x}", Category.of(recording), today, won, ms, 1), True)
        profile.record(recording, False, True, today)
    works: dict[str, list[Callable[[], object]]] = {
        "Loading the profile": [partial(Profile, store, "0") for store in stores],
        "Saving a result": [
            partial(profile.record, recording, False, True, today) for profile in (many, few)
        ],
    }
    for label, pair in works.items():
        ours, theirs = zip(*([ms_for(work) for work in pair] for _ in range(100)), strict=True)
        compare(f"{label} after 100,000 games", ours, "after 200", theirs)
    opening = ms_for(lambda: app.go(routes.RECORDS)) + ms_for(app.run_pass)
    print(f"Opening their records: {opening:.3g} ms")
    app.back()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--executable", help="also time this build's start-up")
    executable = parser.parse_args().executable
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen(Path(folder), (WIDTH, HEIGHT)) as (display, dump),
    ):
        os.environ["DISPLAY"] = display
        # Under Xvfb, SDL would otherwise present through a software OpenGL.
        os.environ.update(MINESWEEPER_HOME=folder, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
        with dump.open("rb") as file:
            whole_processes(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), executable)
        app = assemble(DesktopHost(), EXPERT)
        app.play_sound("dig")
        recording = clicks(app)
        replays(app, recording)
        long_history(app, recording, Path(folder))
        expert = full_frames(app, EXPERT)
        compare("A full frame on 255x255", full_frames(app, Level(255, 255, 13_000)), "Expert", expert)
        spreads()
        pygame.quit()


if __name__ == "__main__":
    main()
