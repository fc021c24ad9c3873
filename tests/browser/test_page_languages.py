import pygame
from playwright.sync_api import expect

from tests.helpers import need_font_for


def catalogues_fetched(phone):
    names = phone.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return [name.rpartition("-")[2] for name in names if name.endswith(".zz")]


def test_english_waits_for_no_catalogue_and_another_language_can_be_chosen_offline(new_phone, site, host):
    phone = new_phone(first_visit=True).open(site)
    assert phone.page.get_attribute("html", "lang") == "en"
    assert catalogues_fetched(phone) == []
    phone.page.wait_for_function("minesweeperHost.offlineReady")
    try:
        host.up = False
        phone.keys("m")
        phone.choose("Settings", "Language", "Русский")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Язык", timeout=60_000)
    finally:
        host.up = True
    assert phone.page.get_attribute("html", "lang") == "ru"


def test_it_follows_the_browser_and_the_page_draws_japanese(new_phone, site):
    need_font_for("日本語")
    phone = new_phone(locale="ja-JP").open(site)
    assert phone.page.get_attribute("html", "lang") == "ja"
    assert catalogues_fetched(phone) == ["ja.zz"]
    phone.page.get_by_role("button", name="メニュー").dispatch_event("click")
    pictures = set()
    for name in ("設定", "記録"):  # which would be the same two boxes, without a font
        phone.page.get_by_role("button", name=name).dispatch_event("click")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(name, timeout=60_000)
        pictures.add(pygame.image.tobytes(phone.picture().subsurface(100, 0, 190, 50), "RGB"))
        phone.keys("Escape")
    assert len(pictures) == 2


def test_the_pages_own_messages_are_translated_and_a_lost_catalogue_leaves_english(new_phone, site):
    phone = new_phone(locale="de-AT", service_workers="block")
    phone.page.route("**/pythons.js", lambda route: route.abort())
    phone.page.goto(site)
    assert "Verbindung" in phone.page.text_content("[role=alert]")
    phone.page.unroute("**/pythons.js")
    phone.page.route("**/*-de.zz", lambda route: route.fulfill(body="<html>Please log in</html>"))
    phone.page.route("**/*-fr.zz", lambda route: route.abort())
    phone.before_each_load("delete AbortSignal.timeout")  # as in Safari 15
    phone.open(site).hear("That language could not be loaded.")
    assert phone.page.get_attribute("html", "lang") == "en"
    phone.keys("m")
    phone.choose("Settings", "Language", "Français")
    phone.hold(0.3)
    expect(phone.page.get_by_role("radio", checked=True)).to_have_text("As the system")
    assert phone.page.get_by_role("radio", name="Deutsch").get_attribute("lang") == "de"
    phone.page.unroute("**/*-de.zz")
    phone.choose("Deutsch")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Sprache", timeout=60_000)
