"""Runs pygbag's start-up script, and spares it the work that installing pygame alone does not need."""

import os
import sys
from importlib import import_module
from importlib.util import source_hash
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

import kept_bytecode

SCRIPT = Path("/tmp/loader-script.py")  # which bytecode.js has written


class DeferredModule(ModuleType):
    """This stands in for a module that the loader imports and may never use."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.load(), name)

    def load(self) -> ModuleType:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return import_module(self.__name__)


def unpack(wheel: str, paths: dict[str, str]) -> None:
    """The loader's own installer would hash each file, for a record that nothing reads."""
    ZipFile(wheel).extractall(paths["platlib"])


def run(names: dict[str, object], packages: str) -> None:
    """`packages` is the folder with the index and the wheel, or empty for the public host."""
    if packages:
        os.environ["PYGPI"] = packages
    for name in ("installer", "pyparsing", "packaging.requirements"):
        sys.modules.setdefault(name, DeferredModule(name))
    if isinstance(requirements := sys.modules["packaging.requirements"], DeferredModule):
        requirements.Requirement = lambda line: requirements.load().Requirement(line)
    source = SCRIPT.read_bytes()
    exec(kept_bytecode.code_of(str(SCRIPT), source_hash(source), lambda: source), names)
    import_module("aio.pep0723").install = unpack
