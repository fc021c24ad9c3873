"""The screens that load late, on the runtime's trimmed standard library."""

from tests.browser.phone import MIDDLE_OF
from tests.window.driver import eventually


def press(phone, *ids):
    for id in ids:
        phone.tap(phone.page.wait_for_function(MIDDLE_OF, arg=id).json_value())
        phone.pause()


def test_a_loss_is_reviewed_then_the_coach_a_drill_and_a_pasted_position_open(new_phone, site):
    phone = new_phone().open(site, level="9x9x20")
    phone.tap(phone.square((4, 4)))
    phone.tap(phone.square(min(phone.game.mines)))
    phone.hear("You lost")
    phone.pause()
    press(phone, "details", "watch", "review", "details")
    phone.page.wait_for_selector("[data-id=luck]")
    press(phone, "back", "back", "back", "menu", "lessons", "coach", "mixed", "show")
    assert sum(tally.tried for tally in phone.profile.drills.lately().values()) == 1
    phone.page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "2x2x1\\nHH\\n11");
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    phone.hear("can never be settled")


def test_a_puzzle_takes_a_hint_and_a_hard_board_is_dealt(new_phone, site):
    phone = new_phone().open(site)
    press(phone, "menu", "puzzles", "go-on", "hint", "draft")
    phone.hear("pencil in a mine")
    press(phone, "close", "back", "no-guess", "logic-hard", "back")
    phone.tap(phone.square((4, 4)))
    assert eventually(lambda: phone.recording).kind == "no-guess-hard"
