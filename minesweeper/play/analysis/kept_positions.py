"""The positions that a player has brought or set up. Each is kept until they delete it."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from minesweeper.engine.level import Cell, check_cell
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.surroundings import Surroundings
from minesweeper.profile.fields import Json, read, typed, whole
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import moment
from minesweeper.profile.snapshots import POSITION
from minesweeper.solver.excerpt import Excerpt
from minesweeper.solver.excerpt_text import as_link_part, read_excerpt


class KeptPosition(NamedTuple):
    excerpt: Excerpt
    doubts: frozenset[Cell]
    is_editing: bool
    opened: datetime  # for the first time

    def to_json(self) -> Json:
        """Its squares are in the form of a link, which has no room for a total beside an open side."""
        return {
            "position": as_link_part(self.excerpt),
            "mines": self.excerpt.mines,
            "doubts": [list(cell) for cell in sorted(self.doubts)],
            "editing": self.is_editing,
            "opened": self.opened.isoformat(timespec="seconds"),
        }

    @classmethod
    def from_json(cls, data: Json) -> "KeptPosition":
        excerpt = read_excerpt(typed(data["position"], str))
        doubts = frozenset((x, y) for x, y in data["doubts"])
        for cell in doubts:
            check_cell(cell, excerpt.width, excerpt.height)
        mines = None if data["mines"] is None else whole(data["mines"], 0, 99_999)
        excerpt = Excerpt(excerpt.rows, mines, excerpt.open_sides)
        return cls(excerpt, doubts, data["editing"] is True, moment(data["opened"]))


def kept_positions(profile: Profile) -> dict[str, KeptPosition]:
    """By name, with the one that was changed last first."""
    snapshots = sorted(profile.boards.all(POSITION).items(), key=lambda item: -item[1].stamp)
    found = {name: read(partial(KeptPosition.from_json, one.state or {}), None) for name, one in snapshots}
    return {name: position for name, position in found.items() if position}


def name_for(editor: Editor, screenshot: Json | None, profile: Profile, world: Surroundings) -> str:
    """A new one, unless just this position is kept already. What it was read from is stored under it."""
    alike = [[x, y, look] for (x, y), look in sorted(editor.alike.items())]
    attachment = screenshot and {"screenshot": screenshot, "alike": alike}
    position = as_link_part(editor.excerpt)
    for name, snapshot in profile.boards.all(POSITION).items():
        is_alike = snapshot.state and snapshot.state.get("position") == position
        if is_alike and profile.boards.attachment(name) == attachment:
            return name
    name = f"{POSITION}{world.entropy():x}"
    profile.boards.attach(name, attachment)
    return name


def editor_for(name: str, profile: Profile) -> Editor | None:
    """None if no such position is kept."""
    kept = read(partial(KeptPosition.from_json, profile.boards.get(name).state or {}), None)
    attachment = profile.boards.attachment(name)
    alike = read(lambda: {(x, y): whole(look) for x, y, look in attachment["alike"]}, None)
    return Editor(kept.excerpt, kept.doubts, alike) if kept else None
