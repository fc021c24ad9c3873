"""Puts the typefaces where a built game finds them."""

import shutil
from pathlib import Path

from minesweeper.ui.draw.text import TYPEFACES


def copy_typefaces(folder: Path) -> None:
    """Each goes in a folder named like its package, with its licence."""
    for typeface in TYPEFACES.values():
        if not (path := typeface.path):
            raise ValueError(f"the package {typeface.package} is not installed")
        (folder / typeface.package / "files").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / typeface.package / "files" / path.name)
        for name in ("LICENSE", "__init__.py"):
            shutil.copyfile(path.parent.parent / name, folder / typeface.package / name)
