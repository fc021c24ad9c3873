"""What the page runs once Python is up: it opens the game's archive and runs main.py.

It is a module, and no part of the page, because the loader feeds the page's script to Python line by line.
"""

import asyncio
import gc
import platform
import sys
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

import kept_bytecode  # which bytecode.js has put in place

ARCHIVE = Path("/tmp/minesweeper.apk")
HOME = "/data/data/minesweeper/"
WARMING_FRAMES = 20  # the game imports its solver over its first frames

page = platform.window


class ArchiveImporter(SourceLoader):
    """The game's modules stay packed: each file that is written or looked for is a slow call to the page."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.files = {HOME + file.filename: file for file in archive.infolist()}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = f"{HOME}assets/{name.replace('.', '/')}"
        for file, folders in ((f"{stem}.py", None), (f"{stem}/__init__.py", [stem])):
            if file in self.files:
                return spec_from_file_location(name, file, loader=self, submodule_search_locations=folders)
        return None

    def get_filename(self, name: str) -> str:
        return self.find_spec(name).origin

    def get_data(self, path: str) -> bytes:
        return self.archive.read(self.files[path])

    def get_code(self, name: str) -> CodeType:
        path = self.get_filename(name)
        return kept_bytecode.code_of(path, self.files[path].CRC, lambda: self.get_data(path))


def start_game() -> None:
    gc.disable()  # the game turns it on again after its imports
    import pygame.display  # noqa: F401  (the runtime has an empty pygame of its own)

    archive = ZipFile(ARCHIVE)
    archive.extractall(HOME, [name for name in archive.namelist() if not name.endswith(".py")])
    sys.meta_path.insert(0, ArchiveImporter(archive))
    import_module("main")


async def custom_site() -> None:
    try:
        while not page.placeArchive(str(ARCHIVE)):
            await asyncio.sleep(0)
        start_game()
    except Exception as error:
        page.loadingFailed(ascii(error))
        return
    while not page.minesweeperHost.ready:
        await asyncio.sleep(0)
    for _ in range(WARMING_FRAMES):
        await asyncio.sleep(0)
    if kept_bytecode.write():
        page.minesweeperBytecode.keep()
