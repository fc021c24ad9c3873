"""Levels, kinds of game and results, in words."""

from minesweeper.engine.level import STANDARD
from minesweeper.profile.records import ASSISTED, Category
from minesweeper.replay.recording import Kind
from minesweeper.words.language import _, ngettext


def level_name(width: int, height: int, mines: int) -> str:
    names = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}
    for key, level in STANDARD.items():
        if (level.width, level.height, level.mines) == (width, height, mines):
            return names[key]
    text = ngettext("{width}×{height}, {mines} mine", "{width}×{height}, {mines} mines", mines)
    return text.format(width=width, height=height, mines=mines)


def kind_name(kind: str) -> str:
    names: dict[str, str] = {
        Kind.CLASSIC: _("Classic"),
        Kind.NO_GUESS: _("No-guess"),
        Kind.DAILY: _("Daily"),
        Kind.SHARED: _("Shared"),
        Kind.IMPORTED: _("Imported"),
        ASSISTED: _("Assisted"),
    }
    return names[kind]


def category_name(category: Category) -> str:
    level = level_name(category.width, category.height, category.mines)
    return level if category.kind == Kind.CLASSIC else f"{level} · {kind_name(category.kind)}"
