"""Gathers pygbag's runtime for the site: its loader, interpreter, package index and pygame.

A host may change its files in place. So a download is kept, and a later build only says what has changed.
"""

import hashlib
import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

PUBLIC = "https://pygame-web.github.io/cdn/0.9.3/"
INDEX = "index-0.9.3-cp312.json"

_LOADER = (
    "pythons.js",
    "cpythonrc.py",
    "empty.html",
    "empty.ogg",
    "cpython312/main.js",
    "cpython312/main.data",
)
_INTERPRETER = "cpython312/main.wasm"
# What a runtime that is built on Pyodide has in its place.
_PYODIDE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_PATIENCE_SECONDS = 30

Files = dict[str, bytes]  # by their paths in the site's runtime folder


class Unreachable(Exception):
    """The host did not give the runtime, and no copy is kept."""


def is_url(source: str) -> bool:
    return bool(re.match("https?://", source))


def hashes_of(files: Files) -> dict[str, str]:
    return {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}


def wheel_in(index: bytes) -> str:
    name = str(json.loads(index).get("pygame", ""))
    name = name.replace("<abi>", "cp312").replace("<api>", "wasm32_bi_emscripten")
    if not re.fullmatch(r"(\w+/)*\w[\w.+-]*\.whl", name):
        raise ValueError(f"the runtime's {INDEX} names no wheel of pygame")
    return name


def gather(source: str, cache: Path, refresh: bool = False) -> Files:
    """From a folder or a URL. Prints which files differ from those of the last build."""
    kept = (
        cache
        / hashlib.sha256((source if is_url(source) else str(Path(source).resolve())).encode()).hexdigest()[
            :12
        ]
    )
    record = kept / "hashes.json"
    files = _from_host(source, kept, refresh) if is_url(source) else _from_folder(Path(source))
    hashes = hashes_of(files)
    before = json.loads(record.read_text()) if record.exists() else hashes
    for name in sorted({name for name, _ in hashes.items() ^ before.items()}):
        print(f"The runtime's {name} has changed since the last build.")
    kept.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(hashes, indent=1))
    return files


def write_files(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _from_folder(folder: Path) -> Files:
    """The index and the wheel lie beside the loader, or above it as on the public host."""
    if not (folder / _LOADER[0]).is_file():
        raise ValueError(f"{folder} is neither a URL nor a folder that holds pygbag's runtime (pythons.js)")
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    packages = folder if INDEX in paths else folder.resolve().parent
    if not (packages / INDEX).is_file():
        raise ValueError(f"{INDEX} is neither in {folder} nor beside it")
    paths |= {name: packages / name for name in (INDEX, wheel_in((packages / INDEX).read_bytes()))}
    return {name: path.read_bytes() for name, path in paths.items()}


def _from_host(url: str, kept: Path, refresh: bool) -> Files:
    listing = kept / "origins.json"
    if listing.exists() and not refresh:
        origins = json.loads(listing.read_text())
        files = {name: (kept / "files" / name).read_bytes() for name in origins}
        with suppress(OSError):  # The copy serves without a network.
            for name in (name for name in files if _differs(files[name], *origins[name])):
                print(f"The runtime's {name} has changed on its host. The kept copy is used until --refresh.")
        return files
    download = _Download()
    try:
        download.take_all(url)
    except OSError as error:
        raise (ValueError if listing.exists() else Unreachable)(f"{url} gave no runtime ({error})") from None
    shutil.rmtree(kept / "files", ignore_errors=True)
    write_files(download.files, kept / "files")
    listing.write_text(json.dumps(download.origins, indent=1))
    return download.files


def _differs(kept: bytes, url: str, conditions: dict[str, str]) -> bool:
    """The host sends a file again only if it may have changed."""
    try:
        with urlopen(Request(url, headers=conditions), timeout=_PATIENCE_SECONDS) as response:
            return bool(response.read() != kept)
    except HTTPError as error:
        return error.code == 404


class _Download:
    def __init__(self) -> None:
        self.files: Files = {}
        self.origins: dict[str, tuple[str, dict[str, str]]] = {}

    def take_all(self, url: str) -> None:
        for name in _LOADER:
            self._take(url, name)
        if not self._takes(url, _INTERPRETER):
            for name in _PYODIDE:
                self._take(url, f"cpython312/{name}")
        packages = url
        if not self._takes(url, INDEX):
            packages = urljoin(url, "..")
            self._take(packages, INDEX)
        self._take(packages, wheel_in(self.files[INDEX]))

    def _take(self, folder: str, name: str) -> None:
        if not self._takes(folder, name):
            raise URLError(f"it has no {name}")

    def _takes(self, folder: str, name: str) -> bool:
        try:
            with urlopen(folder + name, timeout=_PATIENCE_SECONDS) as response:
                self.files[name] = response.read()
                told = {
                    ask: response.headers[key] for key, ask in _CONDITIONS.items() if key in response.headers
                }
                self.origins[name] = folder + name, told
        except HTTPError as error:
            if error.code != 404:
                raise
        return name in self.files
