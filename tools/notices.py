"""The full licence texts of what a build bundles, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

_TEXTS = Path(__file__).resolve().parent / "licences"
_OWN = _TEXTS.parent.parent / "LICENSE"
_TYPEFACES = ("fontpkg-play", "fontpkg-russo-one")


class _Project(NamedTuple):
    name: str
    home: str  # where its source is
    texts: str  # the names of its files in tools/licences


_FONT = _Project(
    "GNU FreeSans Bold, which is pygame's own font (GPL)", "gnu.org/software/freefont", "gpl-2 gpl-3"
)
_MICROSOFT = _Project("Microsoft's C runtime, under its terms for redistribution", "microsoft.com", "")
# By a pattern for a library's file name.
_NATIVE = {
    "python": _Project("CPython", "python.org", ""),
    "sdl2": _Project("SDL 2, SDL_image, SDL_mixer and SDL_ttf", "libsdl.org", "sdl2 sdl2-image sdl2-mixer"),
    "freetype": _Project("FreeType", "freetype.org", "freetype"),
    "harfbuzz": _Project("HarfBuzz", "harfbuzz.github.io", "harfbuzz"),
    "brotli": _Project("Brotli", "github.com/google/brotli", "brotli"),
    "png": _Project("libpng", "libpng.org", "libpng"),
    "jpeg": _Project("libjpeg-turbo", "libjpeg-turbo.org", "libjpeg-turbo ijg"),
    "tiff": _Project("LibTIFF", "libtiff.gitlab.io/libtiff", "libtiff"),
    "webp|sharpyuv": _Project("libwebp", "chromium.googlesource.com/webm/libwebp", "libwebp"),
    "ogg|vorbis": _Project("Ogg and Vorbis", "xiph.org", "ogg-vorbis"),
    "opus": _Project("Opus and opusfile", "xiph.org", "opus opusfile"),
    "flac": _Project("FLAC", "xiph.org", "flac"),
    "wavpack": _Project("WavPack", "wavpack.com", "wavpack"),
    "xmp": _Project("libxmp", "xmp.sourceforge.net", "libxmp"),
    "mpg123": _Project("mpg123", "mpg123.de", "lgpl-2.1"),
    "fluidsynth": _Project("FluidSynth", "fluidsynth.org", "lgpl-2.1"),
    "sndfile": _Project("libsndfile", "libsndfile.github.io/libsndfile", "lgpl-2.1"),
    "asound": _Project("alsa-lib", "alsa-project.org", "lgpl-2.1"),
    "portmidi": _Project("PortMidi", "github.com/PortMidi/portmidi", "portmidi"),
    "sqlite3": _Project("SQLite, which is in the public domain", "sqlite.org", ""),
    "ffi": _Project("libffi", "sourceware.org/libffi", "libffi"),
    r"^(lib)?z(lib1?)?\.": _Project("zlib", "zlib.net", "zlib"),
    "gomp|gcc_s|stdc": _Project("GCC's runtime libraries", "gcc.gnu.org", "gpl-3 gcc-exception"),
    "vcruntime|ucrtbase|api-ms-win": _MICROSOFT,
}
_IN_WEB_RUNTIME = ("python", "sdl2", "freetype", "harfbuzz", "png", "jpeg", "ogg", "zlib.", "ffi")


def program_licences(libraries: Iterable[str]) -> str:
    """`libraries` are the file names of the native libraries in the build."""
    packages = ["pygame-ce", "platformdirs", "darkdetect", "pyinstaller"]
    pillow = [] if sys.platform == "linux" else ["pillow"]  # whose licence file has those of its libraries
    return _licences([*_TYPEFACES, *packages, *pillow], libraries)


def site_licences(with_runtime: bool) -> str:
    if with_runtime:
        return _licences((*_TYPEFACES, "pygame-ce", "pygbag"), _IN_WEB_RUNTIME)
    return _licences(_TYPEFACES, None)


def _licences(packages: Iterable[str], libraries: Iterable[str] | None) -> str:
    """With `libraries` come Python itself and pygame's font."""
    texts = {"Minesweeper": _OWN} | {package: _licence_of(package) for package in packages}
    projects = []
    if libraries is not None:
        python = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
        texts["CPython"] = python[0] if python[0].exists() else python[1]
        projects = sorted({_FONT, *map(_project_of, libraries)})
    texts |= {name: _TEXTS / f"{name}.txt" for project in projects for name in project.texts.split()}
    lines = ["This holds the licences of the game and of all that comes with it, unmodified.", ""]
    lines += [
        f"{name} ({home})" + (f": see {', '.join(files.split())}" if files else "")
        for name, home, files in projects
    ]
    for name, path in texts.items():
        lines += ["", f" {name} ".center(79, "="), "", path.read_text(encoding="utf-8", errors="replace")]
    return "\n".join(lines)


def _project_of(library: str) -> _Project:
    known = (project for pattern, project in _NATIVE.items() if re.search(pattern, library.lower()))
    return next(known, _Project(library, "from the system that made this build", ""))


def _licence_of(package: str) -> Path:
    for file in distribution(package).files or ():
        if re.fullmatch(r"(LICENSE|COPYING|LGPL)(\.txt)?", file.name):
            return Path(file.locate())
    raise ValueError(f"the installed {package} has no licence file to copy")
