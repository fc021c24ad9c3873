"""First and repeat visits, offline, and files that do not arrive."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.helpers import ROOT, copy_of_source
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


def test_each_file_that_fails_gets_a_message_and_a_retry_and_so_does_a_crash(new_phone, site):
    phone = new_phone(service_workers="block").open(site)
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    names = dict.fromkeys(url.partition("?")[0].rpartition("/")[2] for url in fetched)
    needed = [name for name in names if not name.endswith((".png", ".webp", ".ogg", ".webmanifest", ".html"))]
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


def test_the_bar_follows_the_loaders_download_and_moves_on_with_the_next_file(new_phone, site):
    page = new_phone(service_workers="block").page
    page.clock.install()
    # The interpreter never starts, so no real download writes a percentage over the test's.
    page.route("**/cpython312/main.js*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site, wait_until="networkidle")

    def gap():
        page.clock.run_for(200)
        return 100 - page.evaluate("parseFloat(bar.style.width)")

    gaps = []
    for percent in (10, 50, 90):
        page.evaluate(f"progress.value = {percent}")
        gaps.append(gap())
    assert gaps[-1] < 0.7 * gaps[0]
    page.evaluate("progress.value = null; fetch('icon-512.png').then((response) => response.blob())")
    eventually(lambda: gap() < gaps[-1])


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
    for _ in range(3):
        page.evaluate("drip(); void Promise.reject(new Error('harmless'))")
        page.clock.run_for(20_000)
    assert "Still loading" in page.text_content("#slow")
    assert page.query_selector("[role=alert]") is None
    page.clock.run_for(15_000)
    assert "cpythonrc.py" in page.text_content("[role=alert]")
    page.evaluate("drip()")
    page.wait_for_selector("[role=alert]", state="detached")


def play(folder):
    return subprocess.run(
        [sys.executable, ROOT / "tools/play_site.py", folder], capture_output=True, text=True
    )


def test_the_folder_plays_alone_on_a_runtime_that_does_not_name_its_own_index(host, browser, tmp_path):
    """The stand-in sets PYGPI itself, and the public runtime does not."""
    shutil.copytree(host.folder / "some/folder", site := tmp_path / "site")
    (script,) = site.glob("runtime-*/cpython312/main.js")
    script.write_text(script.read_text().replace("PYGPI", "UNUSED"))
    done = play(site)
    assert (done.returncode, done.stderr) == (0, "")
    next(site.glob("runtime-*/*/*.whl")).unlink()
    assert "a start failed" in play(site).stderr


def test_the_interpreter_is_fetched_packed_and_only_on_the_first_visit(new_phone, site, host):
    host.asked.clear()
    phone = new_phone(first_visit=True).open(site)
    phone.page.wait_for_function("minesweeperHost.offlineReady")
    assert {path.rpartition(".")[2] for path in host.asked if ".wasm" in path} == {"gz"}
    host.asked.clear()
    phone.reload()
    assert [path for path in host.asked if "runtime-" in path] == []


def test_try_again_gets_past_a_damaged_cache_but_keeps_the_cache_while_offline(new_phone, site, host):
    phone = new_phone(first_visit=True).open(site)
    phone.page.wait_for_function("minesweeperHost.offlineReady")
    phone.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(config.archive)));
        await cache.put(`${config.archive}.apk`, new Response("damaged"));
    }""")
    phone.page.reload()
    try:
        host.up = False
        with phone.page.expect_navigation():
            phone.page.tap("text=Try again")
        assert len(phone.page.evaluate("caches.keys()")) >= 2
    finally:
        host.up = True
    with phone.page.expect_navigation():
        phone.page.tap("text=Try again")
    phone.ready()


def test_only_a_first_visit_compiles_and_one_that_finds_the_bytecode_damaged(new_phone, site):
    phone = new_phone(first_visit=True)
    phone.before_each_load("""const put = Cache.prototype.put;
        Cache.prototype.put = async function (name, response) {
            const text = await response.clone().text();
            await put.call(this, name, response);
            window.kept = text;
        }""")
    kept = phone.open(site).page.wait_for_function("window.kept").json_value()
    assert all(path in kept for path in ("aio/pep0723.py", "pygame/sprite.py", "minesweeper/engine/game.py"))
    phone.reload()
    phone.frames(90)
    assert phone.page.evaluate("window.kept === undefined")
    phone.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).find((name) => name.includes("bytecode")));
        const whole = await (await cache.match("bytecode")).blob();
        await cache.put("bytecode", new Response(whole.slice(0, 5000)));
    }""")
    phone.reload()
    phone.page.wait_for_function("window.kept")
