"""Starts a built program, to see that it answers a command and gets as far as showing a game."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_SECONDS_TO_START = 60
_SECONDS_TO_STAY = 3


def check(program: str, home: Path) -> None:
    (home / "position.txt").write_text("###\n121")
    command = [program, "solve", str(home / "position.txt"), "--mines", "2", "--json"]
    if json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["safe"] != [[1, 0]]:
        sys.exit("smoke_test: solve gave a wrong answer")

    silent = {"MINESWEEPER_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([program, "--rush"], env=os.environ | silent) as game:
        deadline = time.monotonic() + _SECONDS_TO_START
        while not any(home.glob("*.db")) and game.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(_SECONDS_TO_STAY)
        is_running = game.poll() is None and any(home.glob("*.db"))
        game.kill()
    if (home / "crash.log").exists():
        sys.exit(f"smoke_test: the game crashed:\n{(home / 'crash.log').read_text()}")
    if not is_running:
        sys.exit("smoke_test: the game did not start, or did not stay open")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: smoke_test.py PROGRAM")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        check(str(Path(sys.argv[1]).resolve()), Path(home))
    print("The program runs.")


if __name__ == "__main__":
    main()
