"""What the page runs once Python is up: it opens the game's archive and runs main.py.

pygbag's loader installs pygame beforehand, because this file imports it.
"""

import asyncio
import gc
import marshal
import platform
import sys
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER, source_hash, spec_from_file_location
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

ARCHIVE = Path("/tmp/minesweeper.apk")
BYTECODE = Path("/tmp/minesweeper-bytecode")  # loading.js carries it from one visit to the next
HOME = "/data/data/minesweeper/"
WARMING_FRAMES = 20  # the game imports its solver over its first frames

page = platform.window


class Bytecode:
    """Compiling is most of an import's cost. It cannot be done in the build, whose Python is another."""

    def __init__(self) -> None:
        self.earlier = marshal.loads(BYTECODE.read_bytes()) if page.placeBytecode(str(BYTECODE)) else {}
        self.used = {}

    def code(self, loader: SourceLoader, path: str, checksum: int | bytes) -> CodeType:
        key = (path, checksum, MAGIC_NUMBER)
        if key in self.earlier:
            self.used[key] = self.earlier[key]
            return marshal.loads(self.earlier[key])
        code = compile(loader.get_data(path), path, "exec", dont_inherit=True)
        self.used[key] = marshal.dumps(code)
        return code

    def serve_files(self) -> None:
        """For the modules of pygame and the standard library."""

        def source_to_code(loader: SourceLoader, data: bytes, path: str, *_: object) -> CodeType:
            return self.code(loader, path, source_hash(data))

        SourceFileLoader.source_to_code = source_to_code

    def keep(self) -> None:
        if self.used.keys() - self.earlier.keys():
            BYTECODE.write_bytes(marshal.dumps(self.used))
            page.keepBytecode(str(BYTECODE))


class ArchiveImporter(SourceLoader):
    """The game's modules stay packed: each file that is written or looked for is a slow call to the page."""

    def __init__(self, archive: ZipFile, bytecode: Bytecode) -> None:
        self.archive = archive
        self.bytecode = bytecode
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
        return self.bytecode.code(self, path, self.files[path].CRC)


def unpack_assets(archive: ZipFile) -> None:
    archive.extractall(HOME, [name for name in archive.namelist() if not name.endswith(".py")])


def start_game(bytecode: Bytecode) -> None:
    gc.disable()  # the game turns it on again after its imports
    bytecode.serve_files()
    import pygame.display  # noqa: F401  (the runtime has an empty pygame of its own)

    archive = ZipFile(ARCHIVE)
    unpack_assets(archive)
    sys.meta_path.insert(0, ArchiveImporter(archive, bytecode))
    import_module("main")


async def custom_site() -> None:
    try:
        while not page.placeArchive(str(ARCHIVE)):
            await asyncio.sleep(0)
        bytecode = Bytecode()
        start_game(bytecode)
    except Exception as error:
        page.loadingFailed(ascii(error))
        return
    while not page.minesweeperHost.ready:
        await asyncio.sleep(0)
    for _ in range(WARMING_FRAMES):
        await asyncio.sleep(0)
    bytecode.keep()


asyncio.run(custom_site())
