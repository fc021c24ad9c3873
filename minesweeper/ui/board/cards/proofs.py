"""The Next and Back buttons on a card step through the proof of a hint or a verdict."""

from collections.abc import Callable, Sequence
from functools import partial

from minesweeper.play.proof_steps import ProofSteps
from minesweeper.ui.kit.buttons import Button
from minesweeper.words.language import _, pgettext


def proof_buttons(
    proof: ProofSteps, moved: Callable[[], object], others: Sequence[Button] = ()
) -> list[Button]:
    """Next and Back keep their two places from step to step. `others` fill a place that is free."""

    def move(steps: int) -> None:
        proof.move(steps)
        moved()

    def step_button(id: str, name: str, steps: int, icon: str) -> Button:
        return Button(id, name, partial(move, steps), icon)

    spare = iter(others)
    name, icon = (_("Next"), "forward") if proof.step else (_("Why"), "hint")
    on = next(spare, None) if proof.at_end else step_button("proof-on", name, 1, icon)
    back_name = pgettext("a step", "Back")
    back = next(spare, None) if proof.at_start else step_button("proof-back", back_name, -1, "back")
    return [button for button in (on, back) if button]
