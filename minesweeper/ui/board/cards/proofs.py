"""Reading a proof on a card."""

from collections.abc import Callable, Sequence
from functools import partial

from minesweeper.play.proof_steps import Walk
from minesweeper.ui.kit.buttons import Button
from minesweeper.words.language import _, pgettext


def walk_buttons(walk: Walk, moved: Callable[[], object], others: Sequence[Button] = ()) -> list[Button]:
    """Next and Back keep their two places from step to step. `others` fill a place that is free."""

    def move(steps: int) -> None:
        walk.move(steps)
        moved()

    def step_button(id: str, name: str, steps: int, icon: str) -> Button:
        return Button(id, name, partial(move, steps), icon)

    spare = iter(others)
    name, icon = (_("Next"), "forward") if walk.step else (_("Why"), "hint")
    on = next(spare, None) if walk.at_end else step_button("proof-on", name, 1, icon)
    back = (
        next(spare, None)
        if walk.at_start
        else step_button("proof-back", pgettext("a step", "Back"), -1, "back")
    )
    return [button for button in (on, back) if button]
