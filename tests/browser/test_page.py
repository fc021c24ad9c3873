import json
import shutil
import subprocess
import sys
import tarfile

import pygame
import pytest
from playwright.sync_api import expect

from minesweeper.base.work import finish
from minesweeper.engine.codes import read_code, write_code
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import BoardSize, Category
from minesweeper.profile.transfer import import_data
from minesweeper.ui.draw.theme import load_theme
from tests.helpers import SAMPLES, SHARED, copy_of_source, exported, new_store, rows_of, safe_covered, totals
from tests.play.test_library import won_in
from tests.player import Player
from tests.profile.test_versions import assert_holds_the_version_1_sample
from tests.replay.test_files import avf_file
from tests.window.driver import eventually


def build(source, runtime, site):
    subprocess.run(
        [sys.executable, source / "tools/build_web.py", "--runtime", runtime, "--out", site], check=True
    )


def test_it_starts_offline_after_one_visit_and_a_new_release_keeps_the_data(
    new_phone, host, runtime, tmp_path
):
    source = copy_of_source(tmp_path)
    url = f"{host.url}releases/"
    build(source, runtime[0], host.folder / "releases")
    phone = new_phone(first_visit=True).open(url, level="9x9x20")
    phone.tap(phone.square((4, 4)))
    mines = sorted(phone.game.mines)
    assert phone.send("Page.getAppManifest")["errors"] == []

    def flag_offline(mine):
        phone.page.wait_for_function("minesweeperHost.offlineReady")
        servers = [server for server in (host, runtime[1]) if server]
        try:
            for server in servers:
                server.up = False
            phone.context.set_offline(True)
            phone.reload()
            phone.tap(phone.square(mine))
            phone.pause()
            phone.fingers("Start", phone.square(mine))
            phone.hold(0.8)
            phone.fingers("End")
            assert phone.game.symbol(*mine) == "F"
        finally:
            phone.context.set_offline(False)
            for server in servers:
                server.up = True

    flag_offline(mines[0])
    browser_host = source / "minesweeper/host/browser/host.py"
    browser_host.write_text(
        browser_host.read_text().replace('caption("Minesweeper")', 'caption("Next release")')
    )
    build(source, runtime[0], host.folder / "releases")
    phone.reload()
    assert phone.page.title() == "Next release"
    (release,) = (path.name.removesuffix(".apk") for path in (host.folder / "releases").glob("*.apk"))
    cached = (
        "caches.keys().then(names => names.map(name => name.split(' ').pop()).filter(name => name[0] == 'm'))"
    )
    eventually(lambda: phone.page.evaluate(cached) == [release])
    flag_offline(mines[1])
    assert phone.page.title() == "Next release"
    assert phone.game.mines_left == 18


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


def test_each_file_that_fails_gets_a_message_and_a_retry_and_so_does_a_crash(new_phone, site):
    phone = new_phone(service_workers="block").open(site)
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    names = dict.fromkeys(url.partition("?")[0].rpartition("/")[2] for url in fetched)
    needed = [name for name in names if not name.endswith((".png", ".ogg", ".webmanifest", ".html"))]
    assert {"main.data", "cpythonrc.py"} < set(needed)
    for number, name in enumerate(needed):
        is_dropped = name == "cpythonrc.py" or (name != "main.data" and number % 2)
        phone.page.route(f"**/{name}*", (lambda route: route.abort()) if is_dropped else unavailable)
        phone.page.goto(site)
        expect(phone.page.locator("[role=alert]"), name).to_contain_text("not be loaded", timeout=25_000)
        phone.page.unroute(f"**/{name}*")
    with phone.page.expect_navigation():
        phone.page.tap("text=Try again")
    phone.ready()
    phone.page.evaluate("void (navigator.vibrate = () => { throw new Error('<b>broken</b>') })")
    phone.fingers("Start", phone.square((4, 4)))
    assert "hit an error. It was saved at your last move." in phone.page.text_content("[role=alert]")
    assert phone.page.text_content("[role=alert] pre").endswith("<b>broken</b>")
    assert phone.dialogs == []


def unavailable(route):
    route.fulfill(status=503, body="Later", headers={"Access-Control-Allow-Origin": "*"})


def test_a_code_goes_from_the_desktop_to_the_browser_and_back(new_phone, site):
    desktop = Player()
    desktop.click((2, 6))
    desktop.lose()
    board = desktop.current.recording.board()
    phone = new_phone().open(f"{site}#board={write_code(board)}")
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap(phone.square((2, 6)), phone.square(min(board.mines)))
    phone.keys("h")
    phone.choose("Share this board", "Copy link")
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
    phone.choose("Today", "Play today")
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
    finish(import_data(desktop := Profile(new_store()), download.value.path().read_bytes()))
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
    phone.keys("h")
    phone.choose("Share this board", "Copy code")
    phone.hear("not available")


def test_a_slow_download_is_no_failure_but_a_stalled_one_is_until_it_goes_on(new_phone, site):
    phone = new_phone(service_workers="block")
    page = phone.page
    page.clock.install()
    phone.before_each_load("""const real = fetch;
        window.fetch = async (url, ...more) => String(url).endsWith("cpythonrc.py")
            ? new Response(new ReadableStream({
                start: (stream) => (window.drip = () => stream.enqueue(new Uint8Array(1))) }))
            : real(url, ...more)""")
    page.goto(site, wait_until="networkidle")
    gaps = []
    for percent in (10, 50, 90):
        page.evaluate(f"drip(); progress.value = {percent}; void Promise.reject(new Error('harmless'))")
        page.clock.run_for(20_000)
        gaps.append(100 - page.evaluate("parseFloat(bar.style.width)"))
    assert gaps[-1] < 0.7 * gaps[0]
    assert "Still loading" in page.text_content("#slow")
    assert page.query_selector("[role=alert]") is None
    page.clock.run_for(15_000)
    assert "cpythonrc.py" in page.text_content("[role=alert]")
    page.evaluate("drip()")
    page.wait_for_selector("[role=alert]", state="detached")
