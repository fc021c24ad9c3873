"""A challenge by link, a name typed into the page, and a gamepad."""

from contextlib import closing

import pytest

from minesweeper import FixedBoard
from minesweeper.engine.codes import Challenge, read_shared, write_challenge
from minesweeper.engine.rival import Rival
from tests.browser.test_coaching import press
from tests.helpers import ROOT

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


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", [1, 0, 3, 2, 4]),
        ("057e-2009-Pro Controller", [1, 0, 3, 2, 4]),
        ("Pro Controller Extended Gamepad", [1, 0, 3, 2, 4]),
        ("Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)", [0, 1, 2, 3, 4]),
    ],
)
def test_a_pads_buttons_go_by_the_letters_on_them(browser, name, places):
    with closing(browser.new_page()) as page:
        page.add_script_tag(path=ROOT / "assets/web/gamepads.js")
        page.evaluate(_PAD)
        press_only = """([name, pressed]) => {
            pad.id = name;
            pad.buttons.forEach((button, place) => (button.value = Number(place === pressed)));
            return minesweeperGamepads().find(([, value]) => value)[0] }"""
        assert [page.evaluate(press_only, [name, pressed]) for pressed in range(5)] == places
