"""Where the compiled translations are."""

from pathlib import Path

from minesweeper.host import ASSETS


def catalogue_file(language: str) -> Path:
    return ASSETS / "languages" / f"{language}.mo"
