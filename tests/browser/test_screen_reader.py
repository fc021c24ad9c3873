"""The page as a screen reader has it: by roles and names, with no pixels or coordinates."""

import re

import pytest
from playwright.sync_api import expect

from minesweeper.solver import Position, probabilities
from tests.helpers import ROOT, need

AXE = ROOT / "build/node_modules/axe-core/axe.min.js"
SYMBOLS = {"covered": "#", "flag": "F", "blank": "."}

expect.set_options(timeout=60_000)


class Reader:
    def __init__(self, phone):
        self.phone = phone
        self.find = phone.page.get_by_role
        self.hear = phone.hear

    def press(self, role, *names):
        """With the bare click that assistive technology sends."""
        for name in names:
            self.find(role, name=name).first.dispatch_event("click")
            self.phone.frames(4)

    def expect_title(self, name):
        expect(self.find("heading", level=1)).to_contain_text(name)

    def board(self):
        rows = self.find("row").evaluate_all(
            "rows => rows.map(row => [...row.children].map(c => c.ariaLabel))"
        )
        shown = [[name.partition(",")[0] for name in row] for row in rows]
        return "\n".join("".join(SYMBOLS.get(square, square) for square in row) for row in shown)


@pytest.fixture
def reader(new_phone, site):
    return Reader(new_phone().open(site))


def test_a_lesson_is_taken_beginner_is_won_and_a_setting_is_changed(reader):
    reader.press("button", "Learn", "What a number means")
    reader.hear("Starred: row 2, column 2.")
    reader.press("gridcell", "Starred")
    reader.hear("Ringed: row 3, column 3.")
    reader.press("button", "Next")
    reader.hear("Here is a smaller board")
    reader.press("button", "Next")
    reader.press("gridcell", "Ticked as safe")
    reader.hear("Your turn")
    reader.press("gridcell", "covered, row 4, column 3")
    reader.hear("you have won")
    reader.press("button", "Close", "Back", "Menu")
    expect(reader.find("button", name="Learn, 1 of 15")).to_be_attached()

    reader.press("button", "Fair or no-guess")
    reader.press("radio", "Normal")
    expect(reader.find("button", name="Fair or no-guess, Normal")).to_be_attached()
    reader.press("radio", "Beginner")
    reader.press("gridcell", "covered, row 5, column 5")
    expect(reader.find("gridcell", name="blank, row 5, column 5")).to_be_attached()
    while safe := [
        square for square, risk in probabilities(Position.parse(reader.board(), 10)).items() if risk == 0
    ]:
        place = f"row {safe[0][1] + 1}, column {safe[0][0] + 1}"
        reader.press("gridcell", f"covered, {place}")
        expect(reader.find("gridcell", name=f"covered, {place}")).not_to_be_attached()
    reader.hear("First win!")

    reader.press("button", "Menu", "Settings", "Volume: less")
    reader.hear("70%")
    reader.press("radio", "Dark")
    reader.phone.page.wait_for_function("!minesweeperStore.status().saving")
    reader.phone.reload()
    reader.press("button", "Menu", "Settings")
    expect(reader.find("radiogroup", name="Theme").get_by_role("radio", name="Dark")).to_be_checked()


def test_each_element_lies_over_what_it_stands_for(reader):
    """Which is what exploring by touch relies on."""
    phone = reader.phone
    at = """(point) => { const node = document.elementFromPoint(...point);
        return node.ariaLabel ?? node.textContent }"""
    assert phone.page.evaluate(at, phone.mode_button) == "Flag mode"
    for x, y in ((0, 0), (8, 3), (2, 8)):
        assert phone.page.evaluate(at, phone.square((x, y))) == f"covered, row {y + 1}, column {x + 1}"


def test_a_large_board_has_only_the_squares_in_view_and_buttons_to_scroll(new_phone, site):
    reader = Reader(new_phone().open(site, level="100x100x2000"))
    expect(reader.find("grid")).to_have_attribute("aria-rowcount", "100")
    assert 50 < reader.find("gridcell").count() < 500
    top = reader.find("row").first.get_attribute("aria-rowindex")
    reader.press("button", "Scroll down")
    reader.hear("Rows ")
    expect(reader.find("row").first).not_to_have_attribute("aria-rowindex", top)


def test_axe_finds_nothing(reader):
    need(AXE.exists(), "axe-core is not installed: see docs/development.md")
    page = reader.phone.page
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")

    def check(title):
        reader.expect_title(title)
        found = page.evaluate("axe.run()")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], title

    def visit(*names):
        """Each is a button, and the title of its screen."""
        for name in names:
            reader.press("button", name)
            check(name)
        for _ in names:
            reader.press("button", "Back")
            page.wait_for_timeout(200)

    check("Beginner")
    reader.press("gridcell", "row 5, column 5")
    reader.press("button", "Hint")
    check("Show a hint?")
    expect(reader.find("dialog", name="Show a hint?")).to_be_attached()
    reader.press("button", "Show")
    check("Assisted")
    x, y = min(reader.phone.game.mines)
    reader.press("gridcell", f"row {y + 1}, column {x + 1}")
    reader.hear("You lost")
    check("Assisted")
    reader.press("button", "Details")
    check("Details")
    reader.press("button", "Watch and review")
    check("Replay")
    visit("Review")
    for title in ("Details", "Assisted"):
        reader.press("button", "Back")
        reader.expect_title(title)
    reader.press("button", "Menu")
    check("Menu")
    for way in ("Settings,Board and controls", "Records,History", "Puzzles", "Learn,Drills", "Open"):
        visit(*way.split(","))
    reader.press("button", "Today's board")
    check("Daily board")
    reader.press("button", "Back")
    reader.press("button", re.compile("^Rush"))
    check("Rush")


def test_by_key_the_digits_start_levels_and_no_button_pressed_twice_digs_or_loses_the_focus(reader):
    phone = reader.phone
    for key, level in (("3", "Expert"), ("2", "Intermediate"), ("1", "Beginner")):
        phone.keys(key)
        reader.expect_title(level)
    phone.keys("ArrowLeft", "Enter", "n")
    game = phone.recording
    for id in ("timer", "mode", "hint", "menu", "face"):
        phone.page.focus(f"[data-id={id}]")
        for _ in range(2):
            phone.frames()
            phone.keys("Enter")
            phone.pause()
        if id == "menu":
            phone.keys("Escape")
        assert phone.page.evaluate("document.activeElement.dataset.id") == id
        phone.page.evaluate(
            "dispatchEvent(new Event('focus')); canvas.dispatchEvent(new Event('mouseenter'))"
        )
        assert phone.page.evaluate("document.activeElement.dataset.id") == id
        assert phone.recording is None or phone.recording.moves == game.moves


def test_when_a_pressed_button_goes_the_focus_waits_on_the_board_as_a_whole(reader):
    phone = reader.phone
    phone.keys("3", "ArrowLeft", "Enter", "F2")
    phone.page.focus("[data-id=undo]")
    for _ in range(3):
        phone.frames()
        phone.keys("Enter")
        phone.pause()
        assert phone.page.evaluate("document.activeElement.role") == "grid"
    assert len(phone.recording.moves) == 1
    phone.keys("ArrowLeft")
    assert phone.page.evaluate("document.activeElement.role") == "gridcell"
