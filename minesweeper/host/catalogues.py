"""The compiled translations are one gettext catalogue for each language, under assets/languages."""

from pathlib import Path

from minesweeper.host import ASSETS


def catalogue_file(language: str) -> Path:
    return ASSETS / "languages" / f"{language}.mo"
