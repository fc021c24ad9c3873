import json
import os
import shutil
import subprocess
import sys
import tarfile

import pygame
import pytest

from minesweeper.engine.codes import FixedBoard, read_code, write_code
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.profile.profile import Profile
from minesweeper.ui.draw.theme import load_theme
from tests.browser.phone import MIDDLE_OF
from tests.helpers import (
    SAMPLES,
    SHARED,
    copy_of_source,
    exported,
    imported,
    new_store,
    rows_of,
    safe_covered,
    totals,
)
from tests.play.test_library import won_in
from tests.player import Player
from tests.profile.test_versions import assert_holds_the_version_1_sample
from tests.replay.test_files import avf_file
from tests.window.driver import eventually

_MEASURE_THE_BRIDGE = """
window.longest = 0;
let host;
const measured = (act) => (...texts) => {
  const answer = act(...texts);
  longest = Math.max(longest, answer.length, ...texts.map((text) => text.length));
  return answer;
};
Object.defineProperty(window, "minesweeperHost", {
  get: () => host,
  set: (made) => (host = Object.assign(made, { call: measured(made.call), poll: measured(made.poll) })),
});"""


def test_with_storage_and_sound_blocked_it_plays_and_says_so_once(new_phone, site):
    phone = new_phone()
    phone.page.emulate_media(color_scheme="dark")
    phone.before_each_load("""
        for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("no", "SecurityError") } });
        AudioContext.prototype.resume = () => Promise.reject(new DOMException("no", "NotAllowedError"));""")
    phone.open(site)
    phone.hear("the browser blocks storage")
    assert phone.picture().get_at((3, 800))[:3] == pygame.Color(load_theme("dark").shell)[:3]
    phone.tap(phone.square((4, 4)))
    phone.keys("ArrowLeft")
    assert phone.focused == "blank, row 5, column 5"
    assert phone.dialogs == []


def test_a_hostile_address_reaches_no_python_and_fetches_nothing(new_phone, site, host):
    phone = new_phone()
    fetched = []
    phone.page.on("request", lambda request: request.is_navigation_request() or fetched.append(request.url))
    phone.open(f"{site}?a='\"'''&{host.url}planted.py#{host.url}planted.py%20\"\"\"\\")
    phone.tap(phone.square((4, 4)))
    assert phone.page.evaluate("location.href") == site
    assert phone.dialogs == []
    assert phone.recording
    assert not [url for url in fetched if "planted" in url]


def test_a_code_goes_from_the_desktop_to_the_browser_and_back(new_phone, site):
    desktop = Player()
    desktop.click((2, 6))
    desktop.lose()
    board = desktop.current.recording.board()
    phone = new_phone().open(f"{site}#board={write_code(board)}")
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap(phone.square((2, 6)), phone.square(min(board.mines)))
    phone.choose("Details", "Share", "Copy link")
    link = phone.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site}#board=")
    desktop = Player(board=read_code(link))
    assert desktop.game.mines == board.mines
    assert desktop.current.start_square == (2, 6)


def test_the_daily_board_is_the_pinned_one_for_the_phones_own_date(new_phone, site):
    day, code = (SAMPLES / "daily-boards.txt").read_text().splitlines()[2].split()
    phone = new_phone()
    phone.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    phone.open(site)
    phone.page.evaluate("void (Date = class extends Date { constructor() { super('2026-12-31T20:00Z') } })")
    phone.keys("m")
    phone.choose("Today's board", "Play today")
    recording = eventually(lambda: phone.recording)
    assert (recording.day.isoformat(), recording.mines, recording.first) == (day, *read_code(code)[2:])


def test_files_come_in_by_the_picker_and_data_goes_out_as_a_download(new_phone, site, tmp_path):
    phone = new_phone().open(site)
    phone.keys("m")
    phone.choose("Settings")
    with phone.page.expect_file_chooser() as picker:
        phone.choose("Import")
    picker.value.set_files(SAMPLES / "v1/export.json")
    phone.hear("Imported")
    phone.keys("m")  # the import brought a game, which is now on show
    with phone.page.expect_download() as download:
        phone.choose("Settings", "Export")
    imported(desktop := Profile(new_store()), download.value.path().read_bytes())
    assert_holds_the_version_1_sample(desktop)
    phone.page.set_input_files("input[type=file]", {"name": "王.avf", "mimeType": "", "buffer": avf_file()})
    phone.hold(0.5)
    phone.choose("Review", "Details", "Forced guess: 50% risk")
    files = [{"name": f"{ms}.evf", "mimeType": "", "buffer": won_in(ms)} for ms in (900, 950)]
    phone.page.set_input_files("input[type=file]", files)
    phone.hear("2 new games are in your history")


def test_two_tabs_keep_both_their_games_and_times(new_phone, site):
    phone = new_phone().open(site, level="9x9x20")
    first_tab = phone.page
    phone.new_tab()
    phone.open(site)
    for tab in (phone.page, first_tab):
        phone.page = tab
        tab.bring_to_front()
        phone.tap(phone.square((4, 4)))
        game = phone.game
        phone.tap(*[phone.square(cell) for cell in safe_covered(game) if game.dig(*cell)])
    assert totals(phone.profile, Category(BoardSize(9, 9, 20), "classic"))[:2] == (2, 2)


def test_two_tabs_on_one_game_lose_no_move_and_finish_it_once(new_phone, site):
    phone = new_phone().open(site, level="9x9x20")
    phone.tap(phone.square((4, 4)))
    game = phone.game
    older = phone.page
    phone.new_tab()
    phone.open(site)
    newer = phone.page
    safe = (cell for cell in safe_covered(game) if game.dig(*cell))
    phone.tap(phone.square((4, 4)))
    phone.pause()
    phone.tap(phone.square(next(safe)), phone.square(next(safe)))
    phone.page = older
    older.bring_to_front()
    phone.hear("went on elsewhere")
    phone.pause()
    phone.tap(phone.square((4, 4)))
    phone.pause()
    phone.tap(phone.square(min(game.mines, key=lambda cell: abs(cell[1] - 4))))  # clear of the message
    phone.page = newer
    newer.bring_to_front()
    phone.hear("finished elsewhere")
    phone.tap(*map(phone.square, safe))
    phone.reload()
    (row,) = rows_of(phone.profile)
    assert row.outcome == "lost"
    assert len(phone.recording.moves) == 4


def test_what_the_first_release_stored_in_a_browser_migrates_and_is_left_there(new_phone, site):
    phone = new_phone()
    old = {f"minesweeper/{path.stem}": path.read_text() for path in (SAMPLES / "v1/data").iterdir()}
    phone.before_each_load(f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(old)})")
    assert_holds_the_version_1_sample(phone.open(site).profile)
    assert phone.page.evaluate("({...localStorage})") == old


def test_a_browser_holds_twenty_thousand_games_and_says_when_an_import_does_not_fit(new_phone, site):
    def offer(first, count):
        row = {
            "level": "9x9x10",
            "kind": "classic",
            "outcome": "won",
            "ms": 9000,
            "when": "2026-01-01T10:00:00",
        }
        games = [row | {"id": f"{game:x}", "order": game} for game in range(first, first + count)]
        body = json.loads(exported(Profile(new_store()))) | {"games": games}
        phone.page.set_input_files(
            "input[type=file]", {"name": "a.json", "mimeType": "", "buffer": json.dumps(body).encode()}
        )

    phone = new_phone().open(site)
    offer(0, 20_000)
    phone.hear("Imported")
    phone.reload()
    assert totals(phone.profile)[:2] == (20_000, 20_000)
    phone.page.evaluate(
        "void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') })"
    )
    offer(20_000, 10)
    phone.hear("cannot be saved here")


def test_plain_pygbag_packs_only_the_game_and_plays_on_the_stock_page(new_phone, host, runtime, tmp_path):
    template = SHARED / "web-runtime/example/stock.tmpl"
    if not template.exists():
        pytest.skip("../shared is absent")
    source = copy_of_source(tmp_path)
    for environment in (".venv", "venv"):
        (source / environment / "lib").mkdir(parents=True)
        (source / environment / "lib/sample.wav").touch()
    options = [
        "--build",
        "--cdn",
        runtime[0],
        "--template",
        template,
        "--icon",
        source / "assets/icons/icon-64.png",
    ]
    subprocess.run(
        [sys.executable, "-m", "pygbag", *options, "."], cwd=source, check=True, capture_output=True
    )
    with tarfile.open(source / "build/web/game.tar.gz") as archive:
        assert {name.split("/")[1] for name in archive.getnames()} == {
            "LICENSE",
            "main.py",
            "minesweeper",
            "assets",
        }
    shutil.copytree(source / "build/web", host.folder / "stock")
    phone = new_phone()
    phone.page.goto(f"{host.url}stock/")
    phone.page.wait_for_function("window.MM")
    phone.page.touchscreen.tap(195, 422)
    phone.ready()
    phone.hold(0.4)  # the stock page letterboxes the canvas a moment after it starts
    phone.tap(phone.mode_button, phone.square((8, 0)))
    assert phone.game.symbol(8, 0) == "F"
    assert phone.dialogs == []


def test_back_goes_up_one_screen_and_leaves_the_site_only_from_the_board(new_phone, site):
    phone = new_phone()
    phone.page.goto(f"{site}icon-192.png")
    phone.open(site).keys("m")
    phone.choose("Settings", "Board and controls")
    phone.keys("Escape")
    for screen in ("menu", None):
        phone.pause()
        phone.page.go_back()
        phone.frames(6)
        assert bool(phone.page.query_selector("[data-id=expert]")) == bool(screen)
    phone.page.go_back()
    assert phone.page.url.endswith("icon-192.png")


def test_copy_says_copied_only_when_it_was(new_phone, site):
    phone = new_phone().open(site, level="9x9x20")
    phone.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error()))")
    phone.tap(phone.square((4, 4)))
    phone.tap(phone.square(min(phone.game.mines)))
    phone.choose("Details", "Share", "Copy code")
    phone.hear("not available")


@pytest.mark.parametrize("keys", [(), ("m",)], ids=["on the board", "in the menu"])
def test_after_a_link_is_opened_in_the_same_tab_back_still_leaves_the_site(new_phone, site, keys):
    phone = new_phone()
    phone.page.goto(f"{site}icon-192.png")
    phone.open(site).keys(*keys)
    code = write_code(FixedBoard(9, 9, frozenset({(0, 0), (8, 8)}), (4, 4)))
    phone.page.evaluate("(code) => void (location.hash = `board=${code}`)", code)
    eventually(lambda: phone.recording)
    phone.pause()
    phone.page.evaluate("history.back()")
    phone.page.wait_for_url("**/icon-192.png", timeout=10_000)


def test_leaving_a_page_that_cannot_save_asks_first_and_then_offers_a_file(new_phone, site):
    phone = new_phone().open(site)
    phone.page.evaluate(
        "void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') })"
    )
    phone.tap(phone.square((4, 4)))
    phone.hear("storage is full")
    phone.stays = True
    phone.page.evaluate("void setTimeout(() => location.reload())")
    phone.page.wait_for_selector("[data-id=export]", state="attached")
    assert len(phone.dialogs) == 1


def test_a_large_export_goes_in_and_out_whole_and_no_long_string_crosses_the_bridge(
    new_phone, site, tmp_path
):
    body = json.loads((SAMPLES / "v3/release-1.2/export.json").read_text())
    names = [os.urandom(100_000).hex() for _ in body["replays"]]
    body["replays"] = [replay | {"player": name} for replay, name in zip(body["replays"], names, strict=True)]
    del body["settings"]["language"]
    (tmp_path / "large.json").write_text(json.dumps(body) + " " * 70_000_000)
    phone = new_phone()
    phone.before_each_load(_MEASURE_THE_BRIDGE)
    phone.open(site).page.set_input_files("input[type=file]", tmp_path / "large.json")
    phone.hear("Imported")
    phone.keys("m")
    with phone.page.expect_download() as download:
        phone.choose("Settings", "Export")
    replays = json.loads(download.value.path().read_bytes())["replays"]
    assert {replay["player"] for replay in replays} == set(names)
    assert 0 < phone.page.evaluate("longest") <= 4000
    assert phone.page.evaluate("FS.readdir('/tmp').filter((name) => name.startsWith('bridge-'))") == []


def test_reloads_lose_none_of_the_time_for_which_the_board_was_seen(new_phone, site):
    phone = new_phone()
    phone.before_each_load("addEventListener('pagehide', () => (sessionStorage.left = Date.now()))")
    phone.open(site, level="9x9x20")
    least = most = 0
    for _ in range(3):
        before = phone.page.evaluate("Date.now()")
        phone.tap(phone.square((4, 4)))
        after = phone.page.evaluate("Date.now()")
        phone.hold(0.6)
        phone.reload()
        left = int(phone.page.evaluate("sessionStorage.left"))
        least += left - after
        most += left - before
    phone.keys("f")  # which saves the game, still paused
    assert least - 20 <= phone.recording.ms <= most + 50


def test_a_reload_of_a_page_that_cannot_save_stays_on_the_site(new_phone, site):
    phone = new_phone()
    phone.page.goto(f"{site}icon-192.png")
    phone.open(site, level="9x9x20").tap(phone.square((4, 4)))
    phone.page.evaluate(
        "void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') })"
    )
    phone.hold(4)
    phone.page.reload()
    assert phone.page.evaluate("history.state?.depth ?? 0") == 0


def test_a_phone_with_a_share_sheet_sends_a_puzzle_through_it(new_phone, site):
    phone = new_phone()
    phone.before_each_load("navigator.share = async ({ text }) => void (window.sent = text)")
    phone.open(site)
    for id in ("menu", "puzzles", "go-on", "share"):
        phone.tap(phone.page.wait_for_function(MIDDLE_OF, arg=id).json_value())
        phone.pause()
    assert phone.page.evaluate("window.sent").startswith(f"{site}#board=MP1x")
