"""Reading a proof on a card."""

from collections.abc import Callable
from functools import partial

from minesweeper.play.walk import Walk
from minesweeper.ui.kit.buttons import Button
from minesweeper.words.language import _


def walk_buttons(walk: Walk, moved: Callable[[], object]) -> list[Button]:
    """Forward and back, wherever it can go."""

    def move(steps: int) -> None:
        walk.move(steps)
        moved()

    buttons = []
    if not walk.at_end:
        name, icon = (_("Next"), "forward") if walk.step else (_("Why"), "hint")
        buttons.append(Button("proof-on", name, partial(move, 1), icon))
    if not walk.at_start:
        buttons.append(Button("proof-back", _("Back"), partial(move, -1), "back"))
    return buttons
