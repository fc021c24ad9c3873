"""Times and names as the player reads them."""

from datetime import date

from minesweeper.engine.level import level_name
from minesweeper.profile.records import Category
from minesweeper.replay.recording import Kind

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 10:02}\N{NO-BREAK SPACE}s"


def short_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def category_name(category: Category) -> str:
    name = level_name(category.width, category.height, category.mines)
    return name if category.kind == Kind.CLASSIC else f"{name} · {category.kind}"
