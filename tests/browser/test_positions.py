"""Pictures, pasted text and links to positions, in the page."""

import pytest
from made_up_looks import screenshot

from minesweeper import Level, read_picture
from tests.browser.test_coaching import press

_SQUARES = "[...squares.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel)"
_COPY_PICTURE = """(bytes) => navigator.clipboard.write([
  new ClipboardItem({"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})])"""
_AS_WEBP = """async (bytes) => {
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return [...new Uint8Array(await (await canvas.convertToBlob({type: "image/webp"})).arrayBuffer())];
}"""


def numbers_shown(phone):
    return [label[0] for label in phone.page.evaluate(_SQUARES) if label[0].isdigit()]


@pytest.mark.parametrize("kind", [b"\x89PNG", b"\xff\xd8"], ids=["png", "jpeg"])
def test_a_picked_screenshot_is_read(new_phone, site, kind):
    shots = (screenshot(seed, level=Level(9, 9, 10)) for seed in range(4, 20))
    shot = next(shot for shot in shots if shot.data.startswith(kind))
    phone = new_phone().open(site)
    phone.page.set_input_files(
        "input[type=file]", {"name": "shot", "mimeType": "image/*", "buffer": shot.data}
    )
    phone.hear("Expert's density")
    phone.page.wait_for_selector("[data-id=whole]")
    assert numbers_shown(phone) == list(filter(str.isdigit, "".join(shot.rows)))


def test_line_breaks_survive_the_text_area_and_the_position_goes_on_as_a_link(new_phone, site):
    phone = new_phone().open(site)
    press(phone, "menu", "solve", "paste")
    phone.page.get_by_role("textbox").press_sequentially("open edges: none\n###\n121")
    phone.page.locator("#asking").get_by_role("button", name="Open").tap()
    phone.hear("1-2-1")
    phone.pause()
    press(phone, "more")
    link = phone.page.wait_for_function(
        "document.querySelector('[data-id=copy-link]')?.element.copies"
    ).json_value()
    phone.page.close()
    phone.new_tab()
    phone.open(link).hear("1-2-1")
    assert phone.dialogs == []


def test_a_reload_returns_to_a_screenshots_reading_and_back_then_leads_to_the_game(new_phone, site):
    shot = screenshot(4, level=Level(9, 9, 10))
    phone = new_phone().open(site)
    phone.page.set_input_files("input[type=file]", {"name": "a.png", "mimeType": "", "buffer": shot.data})
    for _ in range(2):
        phone.page.wait_for_selector("[data-id=picture]", state="attached")
        assert len(phone.profile.boards.all()) == 1
        phone.reload()
    phone.pause()
    phone.page.evaluate("history.back()")
    phone.page.wait_for_selector("[data-id=face]", state="attached")


def test_the_paste_button_takes_a_picture_from_the_clipboard_or_says_that_it_is_empty(new_phone, site):
    shot = next(
        shot for seed in range(6, 20) if (shot := screenshot(seed, level=Level(9, 9, 10))).data[1:4] == b"PNG"
    )
    phone = new_phone().open(site)
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.page.evaluate("navigator.clipboard.writeText('')")
    press(phone, "menu", "solve", "paste")
    paste = phone.page.get_by_role("button", name="Paste from the clipboard")
    paste.tap()
    phone.page.get_by_text("The clipboard is empty").wait_for()
    phone.page.evaluate(_COPY_PICTURE, list(shot.data))
    paste.tap()
    phone.page.wait_for_selector("[data-id=picture]", state="attached")
    assert numbers_shown(phone) == list(filter(str.isdigit, "".join(shot.rows)))


def test_the_browser_decodes_a_webp_picture(new_phone, site):
    shot = screenshot(4, level=Level(9, 9, 10))
    phone = new_phone().open(site)
    webp = bytes(phone.page.evaluate(_AS_WEBP, list(shot.data)))
    assert read_picture(webp).rows == shot.rows
    phone.page.set_input_files("input[type=file]", {"name": "shot", "mimeType": "", "buffer": webp})
    phone.page.wait_for_selector("[data-id=picture]", state="attached")
    assert numbers_shown(phone) == list(filter(str.isdigit, "".join(shot.rows)))
