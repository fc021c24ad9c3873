"""Builds the standalone program, an archive of it and a checksum, for the system that this runs on."""

import argparse
import hashlib
import platform
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from notices import program_licences
from typefaces import copy_typefaces

ROOT = Path(__file__).resolve().parent.parent
ICON = ROOT / "assets" / "icons" / "icon-256.png"
NAME = "minesweeper"
BUNDLE_ID = "game.minesweeper.Minesweeper"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

REPLAY_TYPES = ("avf", "rmv", "evf", "evfs", "mvf", "rawvf", "mbf")
MIME_TYPE = "application/x-minesweeper-replay"
DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name=Minesweeper
Comment=The classic game, with no-guess boards and hints that say why
Exec={NAME} %F
Icon={NAME}
Terminal=false
Categories=Game;LogicGame;
MimeType={MIME_TYPE};
StartupWMClass={NAME}
"""
MIME_ENTRY = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>Minesweeper replay or board</comment>
    {"".join(f'<glob pattern="*.{suffix}"/>' for suffix in REPLAY_TYPES)}
  </mime-type>
</mime-info>
"""


def unused_modules(system: str) -> list[str]:
    parts_of_pygame = "camera _camera examples ftfont gfxdraw midi pypm sndarray surfarray tests docs"
    unused = [f"pygame.{name}" for name in parts_of_pygame.split()]
    unused += [
        "minesweeper.host.browser",
        "numpy",
        "setuptools",
        "pkg_resources",
        "tkinter",
        "unittest",
        "pydoc",
    ]
    unused += ["ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "decimal", "_decimal", "readline"]
    unused += ["multiprocessing", "http", "curses", "_uuid"]
    if system == "linux":
        unused += ["PIL"]
    else:  # Pillow only fetches a picture from the clipboard, and it needs fractions
        unused += [f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk")]
        unused.remove("decimal")
        unused.remove("_decimal")
    if system != "macos":  # where darkdetect asks for the system's version, which is read from XML
        unused += ["xml", "pyexpat"]
    if system != "windows":
        unused += [f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")]
    return unused


def bundle_facts() -> dict[str, object]:
    """What the macOS bundle's Info.plist says besides PyInstaller's own."""
    replays = {
        "CFBundleTypeName": "Minesweeper replay or board",
        "CFBundleTypeExtensions": list(REPLAY_TYPES),
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Default",
    }
    versions = dict.fromkeys(("CFBundleShortVersionString", "CFBundleVersion"), version())
    return {**versions, "CFBundleDocumentTypes": [replays]}


def version() -> str:
    return str(re.findall(r'__version__ = "(.+)"', (ROOT / "minesweeper" / "__init__.py").read_text())[0])


def system_icon(folder: Path) -> Path:
    """Both systems' icon files can simply wrap a PNG."""
    png = ICON.read_bytes()
    path = folder / ("icon.ico" if SYSTEM == "windows" else "icon.icns")
    if SYSTEM == "windows":
        path.write_bytes(struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png)
    else:
        path.write_bytes(struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8) + png)
    return path


def freeze(scratch: Path, onefile: bool) -> list[str]:
    """Runs PyInstaller into scratch/out. Returns the names of the native libraries that it bundled."""
    shutil.copytree(ROOT / "assets", scratch / "assets", ignore=shutil.ignore_patterns("web", "*-pygbag.*"))
    options = [
        "--name",
        NAME,
        "--noupx",
        "--debug=noarchive",
        "--optimize",
        "2",
        "--log-level",
        "WARN",
        "--onefile" if onefile else "--onedir",
    ]
    options += ["--distpath", str(scratch / "out"), "--workpath", str(scratch), "--specpath", str(scratch)]
    options += ["--paths", str(ROOT), "--add-data", f"{scratch / 'assets'}:assets"]
    copy_typefaces(scratch / "typefaces")
    options += ["--add-data", f"{scratch / 'typefaces'}:."]
    # Routes load the screens by name, which PyInstaller cannot follow.
    screens = (ROOT / "minesweeper" / "ui" / "screens").glob("*/[!_]*.py")
    options += [f"--hidden-import=minesweeper.ui.screens.{path.parent.name}.{path.stem}" for path in screens]
    options += [f"--exclude-module={module}" for module in unused_modules(SYSTEM)]
    if SYSTEM in ("windows", "macos"):
        options += ["--windowed", "--icon", str(system_icon(scratch))]
    if SYSTEM == "macos":
        options += ["--osx-bundle-identifier", BUNDLE_ID]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, str(ROOT / "main.py")], check=True)
    contents = (scratch / NAME / "Analysis-00.toc").read_text(encoding="utf-8")
    return [Path(name).name for name in re.findall(r"\('([^']+)',\s+'[^']+',\s+'BINARY'\)", contents)]


def stamp_bundle(bundle: Path) -> None:
    """PyInstaller has no flag for these facts.

    The change breaks its signature, which Apple silicon insists on.
    """
    path = bundle / "Contents" / "Info.plist"
    path.write_bytes(plistlib.dumps(plistlib.loads(path.read_bytes()) | bundle_facts()))
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", str(bundle)], check=True)


def build(dist: Path, onefile: bool) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = f"{NAME}-{version()}-{SYSTEM}-{machine}" + ("-onefile" if onefile else "")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        libraries = freeze(scratch, onefile)
        made = NAME + (".app" if SYSTEM == "macos" else ".exe" if onefile and SYSTEM == "windows" else "")
        folder = scratch / "archive" / NAME
        is_folder = made == NAME and not onefile
        (folder.parent if is_folder else folder).mkdir(parents=True)
        program = (scratch / "out" / made).rename(folder if is_folder else folder / made)
        if SYSTEM == "macos":
            stamp_bundle(program)
        (folder / "LICENCES.txt").write_text(program_licences(libraries), encoding="utf-8")
        if SYSTEM == "linux":
            (folder / f"{NAME}.desktop").write_text(DESKTOP_ENTRY)
            (folder / f"{NAME}.xml").write_text(MIME_ENTRY)
            shutil.copyfile(ICON, folder / f"{NAME}.png")
        dist.mkdir(parents=True, exist_ok=True)
        # A tar file keeps the links and permissions that a zip made here would lose.
        kind = "zip" if SYSTEM == "windows" else "gztar"
        archive = Path(shutil.make_archive(str(dist / stem), kind, folder.parent, NAME))
        if (dist / made).is_dir():
            shutil.rmtree(dist / made)
        (dist / made).unlink(missing_ok=True)
        shutil.move(program, dist / made)
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    archive.with_name(f"{archive.name}.sha256").write_text(f"{checksum}  {archive.name}\n", newline="\n")
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="a single file, which starts more slowly")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    if not find_spec("PyInstaller"):
        sys.exit('build_app: PyInstaller is not installed. Run: pip install ".[app]"')
    if (options.out / NAME / "__init__.py").exists():
        sys.exit(f"build_app: {options.out} holds the source, which the build would replace")
    try:
        archive = build(options.out.resolve(), options.onefile)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"build_app: {error}")
    print(f"Built {archive}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
