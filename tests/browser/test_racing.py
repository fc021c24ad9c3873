"""A challenge by link, a name typed into the page, and a gamepad."""

from minesweeper import FixedBoard
from minesweeper.engine.codes import Challenge, read_shared, write_challenge
from minesweeper.engine.rival import Rival
from tests.browser.test_coaching import press

# Chromium has no way to emulate a gamepad, so this stands in for one.
_PAD = """
window.pad = { mapping: "standard", axes: [0, 0, 0, 0] };
pad.buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
navigator.getGamepads = () => [null, pad];
dispatchEvent(new Event("gamepadconnected"));
"""
A = 0
UP = 12


def test_a_link_is_raced_with_a_gamepad_and_answered_under_a_typed_name(new_phone, site):
    board = FixedBoard(9, 9, frozenset({(0, 0)}), (4, 4))
    code = write_challenge(Challenge(board, Rival(9000, (0,) * 19, "<i>Ana</i>")))
    phone = new_phone().open(f"{site}#board={code}")
    phone.page.get_by_role("heading", name="Race against <i>Ana</i>").wait_for(state="attached")
    phone.page.evaluate(_PAD)
    for button in (UP, A):
        for value in (1, 0):
            phone.page.evaluate(f"pad.buttons[{button}].value = {value}")
            phone.frames()
    phone.hear("You won the race")
    press(phone, "name")
    phone.page.get_by_role("textbox").fill("Бо")
    phone.page.keyboard.press("Enter")
    phone.page.get_by_role("button", name="Your name, Бо").wait_for(state="attached")
    answer = read_shared(phone.page.evaluate("document.querySelector('[data-id=copy]').element.copies"))
    assert (answer.board, answer.rival.name, answer.answers_ms) == (board, "Бо", 9000)
