"""The licences of what an executable bundles."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

# By a pattern for the file's name: the project, its licence, and where its source and notices are.
NATIVE = {
    "python": ("CPython", "PSF-2.0", "python.org"),
    "sdl2": ("SDL 2, SDL_image, SDL_mixer and SDL_ttf", "Zlib", "libsdl.org"),
    "freetype": ("FreeType", "FTL", "freetype.org"),
    "harfbuzz": ("HarfBuzz", "MIT", "harfbuzz.github.io"),
    "brotli": ("Brotli", "MIT", "github.com/google/brotli"),
    "png": ("libpng", "libpng-2.0", "libpng.org"),
    "jpeg": ("libjpeg-turbo", "IJG, BSD-3-Clause and Zlib", "libjpeg-turbo.org"),
    "tiff": ("LibTIFF", "libtiff", "libtiff.gitlab.io/libtiff"),
    "webp|sharpyuv": ("libwebp", "BSD-3-Clause", "chromium.googlesource.com/webm/libwebp"),
    "ogg|vorbis|opus|flac": ("Ogg, Vorbis, Opus and FLAC", "BSD-3-Clause", "xiph.org"),
    "wavpack": ("WavPack", "BSD-3-Clause", "wavpack.com"),
    "xmp": ("libxmp", "MIT", "xmp.sourceforge.net"),
    "mpg123": ("mpg123", "LGPL-2.1", "mpg123.de"),
    "fluidsynth": ("FluidSynth", "LGPL-2.1-or-later", "fluidsynth.org"),
    "sndfile": ("libsndfile", "LGPL-2.1-or-later", "libsndfile.github.io/libsndfile"),
    "asound": ("alsa-lib", "LGPL-2.1-or-later", "alsa-project.org"),
    "portmidi": ("PortMidi", "MIT", "github.com/PortMidi/portmidi"),
    "sqlite3": ("SQLite", "public domain", "sqlite.org"),
    "ffi": ("libffi", "MIT", "sourceware.org/libffi"),
    r"^(lib)?z(lib1?)?\.": ("zlib", "Zlib", "zlib.net"),
    "gomp|gcc_s|stdc": ("GCC runtime libraries", "GPL-3.0 with the runtime library exception", "gcc.gnu.org"),
}


def write_licences(folder: Path, own_licence: Path, libraries: Iterable[str]) -> None:
    """`libraries` are the file names of the native libraries in the build."""
    folder.mkdir(parents=True)
    texts = {"minesweeper": own_licence}
    python = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    texts["python"] = python[0] if python[0].exists() else python[1]
    for package in ("pygame-ce", "platformdirs", "pyinstaller"):
        for file in distribution(package).files or ():
            if re.fullmatch(r"(LICENSE|COPYING|LGPL)(\.txt)?", file.name):
                texts[package] = Path(file.locate())
        if package not in texts:
            raise ValueError(f"the installed {package} has no licence file to copy")
    for name, path in texts.items():
        (folder / f"{name}.txt").write_bytes(path.read_bytes())

    lines = [
        "This program bundles CPython, pygame-ce, platformdirs and PyInstaller's loader, whose licences are",
        "in this folder, and pygame's font, GNU FreeSans Bold (GPL with the font exception).",
        "It also bundles these libraries, unmodified. The LGPL's text is in pygame-ce.txt.",
        "",
    ]
    for library in sorted(set(libraries)):
        known = (entry for pattern, entry in NATIVE.items() if re.search(pattern, library.lower()))
        lines.append(f"{library}: {', '.join(next(known, ('from the system that made this build',)))}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
