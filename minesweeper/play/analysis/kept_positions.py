"""The positions that a player has opened or set up are kept in the store until the player deletes them."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.engine.grid import Cell
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.sketch import Sketch
from minesweeper.profile.games.snapshots import POSITION
from minesweeper.profile.history.rows import moment
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import Json, read, typed, whole
from minesweeper.solver.positions.position import Loss, Position
from minesweeper.solver.positions.position_text import as_link_part, read_position


class KeptPosition(NamedTuple):
    sketch: Sketch
    is_editing: bool
    opened: datetime  # for the first time
    suggested_total: int | None = None  # by the counter in its screenshot

    def to_json(self) -> Json:
        """Its squares are in the form of a link, which has no room for a total beside an open side."""
        position, unset = self.sketch
        loss = position.loss
        optional = {
            "unset": "".join("01"[cell in unset] for cell in position.grid.cells()) if unset else None,
            "lost": loss and {"mines": _listed(loss.mines), "dug": loss.dug and list(loss.dug)},
            "suggested": self.suggested_total,
        }
        return {
            "position": as_link_part(position),
            "mines": position.mines,
            "doubts": _listed(position.doubts),
            "editing": self.is_editing,
            "opened": self.opened.isoformat(timespec="seconds"),
            **{key: value for key, value in optional.items() if value is not None},
        }

    @classmethod
    def from_json(cls, data: Json) -> "KeptPosition":
        position = read_position(typed(data["position"], str))
        loss = None
        if lost := data.get("lost"):
            dug = _squares([lost["dug"]] if lost["dug"] else [], position)
            loss = Loss(_squares(lost["mines"], position) | dug, min(dug, default=None))
            if any(position.rows[y][x] != "#" for x, y in loss.mines):
                raise ValueError("a mine lies on an open square")
        position = replace(
            position, mines=_total(data["mines"]), doubts=_squares(data["doubts"], position), loss=loss
        )
        bits = enumerate(typed(data.get("unset", ""), str))
        unset = _squares((divmod(index, position.width)[::-1] for index, bit in bits if bit == "1"), position)
        opened = moment(data["opened"])
        return cls(Sketch(position, unset), data["editing"] is True, opened, _total(data.get("suggested")))


def _listed(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in sorted(cells)]


def _squares(listed: Iterable[Any], position: Position) -> frozenset[Cell]:
    cells = frozenset((x, y) for x, y in listed)
    for cell in cells:
        position.grid.check_cell(cell)
    return cells


def _total(value: object) -> int | None:
    return None if value is None else whole(value, 0, 99_999)


def kept_positions(profile: Profile) -> dict[str, KeptPosition]:
    """By name, with the one that was changed last first."""
    snapshots = sorted(profile.boards.all(POSITION).items(), key=lambda item: -item[1].stamp)
    found = {name: read(partial(KeptPosition.from_json, one.state or {}), None) for name, one in snapshots}
    return {name: position for name, position in found.items() if position}


def name_for(editor: Editor, screenshot: Json | None, profile: Profile, environment: Environment) -> str:
    """A new one, unless just this position is kept already. What it was read from is stored under it."""
    alike = [[x, y, look] for (x, y), look in sorted(editor.alike.items())]
    attachment = screenshot and {"screenshot": screenshot, "alike": alike}
    position = as_link_part(editor.position)
    for name, snapshot in profile.boards.all(POSITION).items():
        is_alike = snapshot.state and snapshot.state.get("position") == position
        if is_alike and profile.boards.attachment(name) == attachment:
            return name
    name = f"{POSITION}{environment.entropy():x}"
    profile.boards.attach(name, attachment)
    return name


def editor_for(name: str, profile: Profile) -> Editor | None:
    """None if no such position is kept."""
    kept = read(partial(KeptPosition.from_json, profile.boards.get(name).state or {}), None)
    attachment = profile.boards.attachment(name)
    alike = read(lambda: {(x, y): whole(look) for x, y, look in attachment["alike"]}, None)
    return Editor(kept.sketch.position, alike, kept.sketch.unset) if kept else None
