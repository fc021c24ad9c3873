"""A virtual X screen, for the window benchmark and the window tests."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def virtual_screen(folder: Path, size: tuple[int, int]) -> Iterator[tuple[str, Path]]:
    """Gives the display's name, and a file that ends with its pixels as BGRA."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", str(folder)]
    command += ["-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}", folder / "Xvfb_screen0"
        finally:
            server.terminate()
