"""Times the desktop game in a real window, beside a bare pygame window. Needs Linux and Xvfb."""

import argparse
import compileall
import json
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
from timing import check_out, compare, ms_for, percentile
from xvfb import virtual_screen

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import EXPERT
from minesweeper.host.desktop.host import DesktopHost
from minesweeper.play.classic import switching
from minesweeper.play.start import Start
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Recording, TrackPoint
from minesweeper.replay.review import review
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.screens.analysis.viewer import ViewerScreen
from minesweeper.ui.shell.app import App
from minesweeper.ui.shell.launch import assemble

ROOT = Path(__file__).resolve().parents[2]
SCREEN = WIDTH, HEIGHT = 1920, 1080
PRINT_CLICKS = """
import bench_window as bench
bench.compare = lambda label, times, *peer: print(times)
start = getattr(bench, "Start", lambda level: level)  # An older commit takes the level itself.
bench.clicks(bench.assemble(bench.DesktopHost(), start(bench.EXPERT)))
"""
BARE_WINDOW = """
import pygame, time
pygame.init()
pygame.display.set_mode((362, 596)).fill("white")
pygame.display.flip()
while not pygame.event.get(pygame.QUIT):
    time.sleep(1 / 120)
"""


def bare_write(path: Path, data: bytes) -> None:
    """The plainest save that a kill cannot cut short."""
    temporary = path.with_suffix(".new")
    temporary.write_bytes(data)
    temporary.replace(path)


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
    ours = []
    bare = []
    for _ in range(4):
        switching.start(app.current)
        app.run_pass()
        time.sleep(0.35)  # or its first click would be dropped as a repeat of the last
        ours.append(click(app, (15, 8), 1))
        game = app.current.game
        recording = app.current.recording
        recording.track += [TrackPoint(0, 100, 100)] * 1000  # as long as a real game's grows
        app.current.pause()  # which saves it: in play the track arrives a few points at a time
        app.current.resume()
        for cell in [(x, y) for y in range(16) for x in range(30)]:
            if game.symbol(*cell) == "#":
                ours.append(click(app, cell, 3 if cell in game.mines else 1))
                save = partial(bare_write, Path(os.environ["MINESWEEPER_HOME"], "peer"), bytes(20_000))
                bare.append(ms_for(save) + ms_for(partial(app.host.present, [app.host.surface.get_rect()])))
    compare(f"{len(ours)} clicks on Expert", ours, "a bare write and flip", bare)
    print(f"  99th percentile {percentile(ours, 99):.3g} ms; the bare one {percentile(bare, 99):.3g} ms")
    return recording


def full_frames(app: App, level: Level) -> list[float]:
    app.profile.choose(level=str(level))
    switching.start(app.current)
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


def beside_peer(commit: str, folder: Path, screen: mmap.mmap) -> None:
    """Each checkout is timed by its own `clicks`, in turn with the other."""
    peer = check_out(commit, folder / "peer")
    starts: tuple[list[float], list[float]] = ([], [])
    times: tuple[list[float], list[float]] = ([], [])
    for turn in range(31):
        for side, root in enumerate((ROOT, peer)):
            os.environ.update(
                PYTHONPATH=f"{root}:{root}/tools:{root}/tools/measure",
                MINESWEEPER_HOME=str(folder / f"data-{side}"),
            )
            with started([sys.executable, "-P", "-m", "minesweeper"], screen) as (_, ms):
                starts[side].append(ms)
            if turn > 27:
                printed = subprocess.run(
                    [sys.executable, "-P", "-c", PRINT_CLICKS], capture_output=True, check=True
                ).stdout
                times[side].extend(json.loads(printed.splitlines()[-2]))
    compare("First frame", starts[0], commit, starts[1])
    compare("A click on Expert", times[0], commit, times[1])
    ours, theirs = (percentile(taken, 99) for taken in times)
    print(f"  99th percentile {ours:.3g} ms; {commit} {theirs:.3g} ms; ratio {ours / theirs:.3g}")


def use_screen(display: str, dump: Path) -> mmap.mmap:
    """Returns its pixels."""
    compileall.compile_dir(ROOT / "minesweeper", quiet=1)  # as installing it does
    # Under Xvfb, SDL would otherwise present through a software OpenGL.
    os.environ.update(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
    with dump.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--executable", help="also time this build's start-up")
    parser.add_argument("--peer", metavar="COMMIT", help="only compare start-up and clicks with that commit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder), SCREEN) as (display, dump):
        os.environ["MINESWEEPER_HOME"] = folder
        screen = use_screen(display, dump)
        if options.peer:
            beside_peer(options.peer, Path(folder), screen)
            return
        whole_processes(screen, options.executable)
        app = assemble(DesktopHost(), Start(EXPERT))
        app.play_sound("dig")
        recording = clicks(app)
        replays(app, recording)
        expert = full_frames(app, EXPERT)
        compare("A full frame on 255x255", full_frames(app, Level(255, 255, 13_000)), "Expert", expert)
        spreads()
        pygame.quit()


if __name__ == "__main__":
    main()
