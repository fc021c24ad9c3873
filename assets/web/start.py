"""What the page runs once Python is up: it unpacks the game and runs main.py.

pygbag's loader supplies `shell` and `PyConfig`, and fills in the archive's name.
"""

import asyncio
import marshal
import platform
import zipfile
from importlib.machinery import SourceFileLoader
from importlib.util import source_hash
from pathlib import Path

ARCHIVE = "{{cookiecutter.archive}}"
BYTECODE = Path("/tmp/minesweeper-bytecode")  # loading.js carries it from one visit to the next
WARMING_FRAMES = 20  # the game imports its solver over its first frames


def remember_bytecode(earlier: dict, used: dict) -> None:
    """Compiling is most of an import's cost. It cannot be done in the build, whose Python is another."""
    compile_source = SourceFileLoader.source_to_code

    def source_to_code(loader, data, path, *more, **options):
        key = (path, source_hash(data))  # the hash also depends on the version of Python
        if key in earlier:
            used[key] = earlier[key]
            return marshal.loads(earlier[key])
        code = compile_source(loader, data, path, *more, **options)
        used[key] = marshal.dumps(code)
        return code

    SourceFileLoader.source_to_code = source_to_code


async def custom_site() -> None:
    page, home, used = platform.window, Path("/data/data", ARCHIVE), {}
    try:
        earlier = marshal.loads(BYTECODE.read_bytes()) if page.restoreBytecode(str(BYTECODE)) else {}
        remember_bytecode(earlier, used)
        async with platform.fopen(f"{ARCHIVE}.apk", "rb") as archive:
            zipfile.ZipFile(archive).extractall(home)
        platform.run_main(PyConfig, loaderhome=home / "assets", loadermain=None)
        await shell.source(home / "assets" / "main.py")
        __import__("pygame.display")  # the runtime has an empty pygame of its own
    except Exception as error:
        page.loadingFailed(ascii(error))
        return
    while not page.minesweeperHost.ready:
        await asyncio.sleep(0)
    for _ in range(WARMING_FRAMES):
        await asyncio.sleep(0)
    if used.keys() - earlier.keys():
        BYTECODE.write_bytes(marshal.dumps(used))
        page.keepBytecode(str(BYTECODE))


asyncio.run(custom_site())
