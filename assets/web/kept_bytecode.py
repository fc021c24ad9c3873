"""Keeps what Python compiles, which is most of an import's cost. bytecode.js carries it between visits.

The build cannot compile, since its Python is another. This runs before pygbag's start-up code, so that
what the loader imports is kept too.
"""

import marshal
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from types import CodeType

FILE = Path("/tmp/minesweeper-bytecode")

try:
    _earlier = marshal.loads(FILE.read_bytes())
except (OSError, EOFError, ValueError):  # a first visit, or damage: all is compiled again
    _earlier = {}
_used = {}


def code_of(path: str, checksum: int | bytes, read: Callable[[], bytes]) -> CodeType:
    key = (path, checksum, MAGIC_NUMBER)
    if key in _earlier:
        _used[key] = _earlier[key]
        return marshal.loads(_earlier[key])
    code = compile(read(), path, "exec", dont_inherit=True)
    _used[key] = marshal.dumps(code)
    return code


def write() -> bool:
    """Returns whether there was anything new to write."""
    is_new = bool(_used.keys() - _earlier.keys())
    if is_new:
        FILE.write_bytes(marshal.dumps(_used))
    return is_new


def _source_to_code(loader: SourceFileLoader, data: bytes, path: str, *_: object) -> CodeType:
    return code_of(path, source_hash(data), lambda: data)


SourceFileLoader.source_to_code = _source_to_code
