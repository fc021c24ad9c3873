"""Builds the game as a static site that holds all that it needs, with pygbag and its runtime."""

import argparse
import ast
import functools
import gzip
import hashlib
import http.server
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tokenize
import zlib
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from io import StringIO
from pathlib import Path

from notices import site_licences
from typefaces import copy_typefaces
from web_runtime import PUBLIC, Files, Unreachable, gather, hashes_of, is_url, write_files

from minesweeper.host import SCRIPTS
from minesweeper.host.catalogues import catalogue_file
from minesweeper.words.language import use_catalogue
from minesweeper.words.languages import ENGLISH, LANGUAGES
from minesweeper.words.page import page_texts

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "assets" / "web"
CACHE = ROOT / "build" / "runtime-cache"
PAGE_MODULES = ("kept_bytecode.py", "quick_loader.py", "page_start.py")
PAGE_FILES = (
    WEB / "manifest.webmanifest",
    WEB / "icon-192.png",
    WEB / "icon-512.png",
    WEB / "wordmark.webp",
)

# Of the folders that serve the desktop, these files are all that a browser imports.
NEEDED_IN_A_BROWSER = {
    "minesweeper/cli": ("__init__.py", "terminal.py", "window.py"),
    "minesweeper/host/desktop": ("__init__.py", "disk.py"),
}


def fingerprint(files: Iterable[Path], *words: str) -> str:
    digest = hashlib.sha256(" ".join(words).encode())
    for path in sorted(path for path in files if path.is_file()):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def texts_in_every_language() -> dict[str, dict[str, str]]:
    texts = {}
    for tag in LANGUAGES:
        use_catalogue(None if tag == ENGLISH.tag else catalogue_file(tag).read_bytes())
        texts[tag] = page_texts()
    use_catalogue(None)
    return texts


def page_scripts() -> str:
    """Without indentation and lines of comment, which every visitor would download."""
    scripts = "".join((WEB / name).read_text() for name in (*SCRIPTS, "bytecode.js", "loading.js"))
    lines = (line.strip() for line in scripts.splitlines())
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))


def filled_in(template: Path, parts: dict[str, str]) -> str:
    text = template.read_text()
    for name, part in parts.items():
        text = text.replace("{{" + name + "}}", part)
    return text


def page_template(own_runtime: list[str]) -> str:
    def in_script(value: object) -> str:
        return json.dumps(value, indent=0, ensure_ascii=False).replace("<", "\\u003c")

    parts = {
        "scripts": page_scripts(),
        "runtime_files": in_script(own_runtime),
        "texts": in_script(texts_in_every_language()),
        "modules": in_script({name: (WEB / name).read_text() for name in PAGE_MODULES}),
    }
    return filled_in(WEB / "page.tmpl", parts)


def trim_archive(stage: Path) -> None:
    shutil.rmtree(stage / "assets" / "languages")  # they go beside the archive
    shutil.rmtree(stage / "assets" / "web")  # the page carries its scripts
    shutil.rmtree(stage / "assets" / "icons")  # for the desktop's window
    for folder, needed in NEEDED_IN_A_BROWSER.items():
        for path in (stage / folder).rglob("*.py"):
            if path.name not in needed or path.parent != stage / folder:
                path.unlink()
    for path in (stage / "minesweeper").rglob("*.py"):
        path.write_text(
            without_comments(without_docstrings(path.read_text(encoding="utf-8"))), encoding="utf-8"
        )


def without_docstrings(source: str) -> str:
    """Every line keeps its number, so that a traceback still fits the repository."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            docstring = node.body[0]
            first = docstring.lineno - 1
            length = (docstring.end_lineno or 0) - first
            lines[first : first + length] = [" " * docstring.col_offset + "pass", *[""] * (length - 1)]
    return "\n".join(lines)


def without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines)


def run_pygbag(app: Path, template: Path, cdn: str | None) -> None:
    """Writes app/build/web. With a local template and icon, pygbag downloads nothing."""
    options = ["--build", "--no_opt", "--template", str(template.resolve())]
    options += ["--icon", str(ROOT / "assets/icons/icon-64.png"), *(["--cdn", cdn] if cdn else [])]
    command = [sys.executable, "-m", "pygbag", *options, str(app)]
    done = subprocess.run(command, cwd=app, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(f"pygbag failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


def runtime_from(source: str, cache: Path, refresh: bool) -> Files:
    """It is empty if the host cannot be reached. Beside the interpreter it has a packed copy."""
    try:
        files = gather(source, cache, refresh)
    except Unreachable as error:
        host = "the public host" if source == PUBLIC else "that host"
        print(f"No runtime is kept, and {error}.\nSo this site leans on {host}, and breaks if that changes.")
        return {}
    sums = "".join(f"{digest}  {name}\n" for name, digest in hashes_of(files).items())
    packed = {
        f"{name}.gz": gzip.compress(files[name], 6, mtime=0) for name in files if name.endswith(".wasm")
    }
    return files | packed | {"SHA256SUMS": sums.encode()}


def build(site: Path, source: str | None = None, cache: Path = CACHE, refresh: bool = False) -> None:
    source = source or PUBLIC
    if is_url(source):
        source = source.rstrip("/") + "/"
        if re.search(r"""[\s"'<>\\]""", source):
            raise ValueError("the runtime's URL has a space, a quote or a bracket in it")
    elif Path(source).resolve().is_relative_to(site.resolve()):
        raise ValueError(f"the runtime cannot come from inside {site}, which the build replaces")
    if site.exists() and any(site.iterdir()) and not (site / "favicon.png").exists():
        raise ValueError(f"{site} holds something other than an earlier build, so it is left alone")
    runtime = runtime_from(source, cache, refresh)
    # Its folder is named for its contents, so that no cache can mix the files of two runtimes.
    runtime_name = "runtime-" + fingerprint((), runtime.get("SHA256SUMS", source.encode()).decode())
    cdn = f"{runtime_name}/" if runtime else source

    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, "stage")
        for name in ("minesweeper", "assets"):
            shutil.copytree(ROOT / name, stage / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("main.py", "pygbag.ini", "LICENSE"):
            shutil.copyfile(ROOT / name, stage / name)
        copy_typefaces(stage)
        # pygbag names the archive after the folder. A new name for each release means none is ever stale.
        release = "minesweeper-" + fingerprint(stage.rglob("*"), runtime_name)
        stage = stage.rename(stage.with_name(release))
        trim_archive(stage)
        template = Path(scratch, "page.tmpl")
        template.write_text(page_template(sorted(runtime)), encoding="utf-8")
        run_pygbag(stage, template, cdn)
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(stage / "build" / "web", site, ignore=shutil.ignore_patterns("*.tar.gz"))

    for path in PAGE_FILES:
        shutil.copyfile(path, site / path.name)
    catalogues = {f"{release}-{tag}.zz": catalogue_file(tag) for tag in LANGUAGES if tag != ENGLISH.tag}
    for name, path in catalogues.items():
        (site / name).write_bytes(zlib.compress(path.read_bytes(), 9))
    files = " ".join(
        ["./", f"{release}.apk", "favicon.png", *catalogues, *(path.name for path in PAGE_FILES)]
    )
    worker = filled_in(WEB / "worker.js", {"release": release, "runtime": runtime_name, "files": files})
    (site / "worker.js").write_text(worker)
    (site / "LICENCES.txt").write_text(site_licences(with_runtime=bool(runtime)), encoding="utf-8")
    write_files(runtime, site / runtime_name)


def serve(site: Path, address: str, port: int) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(site))
    with http.server.ThreadingHTTPServer((address, port), handler) as server, suppress(KeyboardInterrupt):
        # Not "localhost": pygbag's loader takes that for its own test server.
        shown = "<this computer's address>" if address == "0.0.0.0" else address
        print(f"Serving at http://{shown}:{server.server_port}/ until Ctrl+C", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runtime",
        metavar="DIR_OR_URL",
        help="where pygbag's runtime is copied from (default: its public host)",
    )
    parser.add_argument(
        "--cache", type=Path, default=CACHE, metavar="DIR", help="default: build/runtime-cache"
    )
    parser.add_argument("--refresh", action="store_true", help="fetch the runtime again")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build" / "web", metavar="DIR", help="default: build/web"
    )
    parser.add_argument("--serve", action="store_true", help="also serve the site")
    parser.add_argument("--bind", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets a phone connect")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    if not find_spec("pygbag"):
        sys.exit('build_web: pygbag is not installed. Run: pip install ".[web]"')
    try:
        build(options.out, options.runtime, options.cache, options.refresh)
        size = sum(path.stat().st_size for path in options.out.iterdir() if path.is_file())
        print(f"Built {options.out}: {size / 1000:.0f} kB besides the runtime")
        if options.serve:
            serve(options.out, options.bind, options.port)
    except (ValueError, OSError, OverflowError) as error:
        sys.exit(f"build_web: {error}")


if __name__ == "__main__":
    main()
