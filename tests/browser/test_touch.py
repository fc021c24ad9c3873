import base64
import io

import pygame

from minesweeper.engine.grid import Grid
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import LayoutNeeds, lay_out
from tests.browser.phone import SIDEWAYS, UPRIGHT
from tests.helpers import cells, marked, safe_covered


def flags(game):
    return marked(str(game), "F")


def test_a_game_is_won_by_taps_and_the_mode_button_and_its_time_is_kept(new_phone, site):
    phone = new_phone().open(site, level="9x9x20")
    phone.tap(phone.square((4, 4)))
    first = phone.game
    phone.tap(phone.mode_button, *map(phone.square, sorted(first.mines)[:3]), phone.mode_button)
    assert flags(phone.game) == set(sorted(first.mines)[:3])
    phone.tap(*[phone.square(cell) for cell in safe_covered(first) if first.dig(*cell)])
    phone.hear("First win!")
    ms = phone.recording.ms
    phone.reload()
    phone.keys("m")
    phone.choose("Records", f"1.  {ms // 1000}.{ms % 1000 // 10:02}")
    phone.keys("Escape", "Escape", "Escape")
    phone.tap(phone.square((4, 4)))
    assert phone.game.mines != first.mines  # every load deals different boards
    assert phone.page.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection())]") == [
        0,
        0,
        1,
        "",
    ]
    assert phone.page.evaluate("Module.SDL2.audioContext.state") == "running"


def test_slides_pinches_and_cancels_do_nothing_and_a_long_press_flags(new_phone, site):
    phone = new_phone()
    phone.before_each_load("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes")
    phone.open(site, long_press_ms=450)
    one = phone.square((2, 2))
    two = phone.square((6, 6))
    phone.drag(one, phone.square((4, 2)))
    phone.fingers("Start", one, two)
    phone.fingers("Move", one, (two[0] + 20, two[1]))
    phone.fingers("Move", one, two)
    phone.fingers("End", one)
    phone.fingers("End")
    phone.fingers("Start", one)
    phone.fingers("Cancel")
    assert phone.recording is None

    phone.page.evaluate("""() => { const canvas = document.getElementById("canvas");
        const buzz = navigator.vibrate; navigator.vibrate = () => { buzz();
            requestAnimationFrame(() => window.cue = canvas.toDataURL()) } }""")
    phone.fingers("Start", two)
    phone.hold(0.6)
    phone.page.wait_for_function("window.cue")
    phone.fingers("End")
    assert flags(phone.game) == {(6, 6)}
    assert phone.game.status == "ready"
    assert phone.page.evaluate("buzzes") == 1
    phone.hold(0.5)
    cue, after = (
        decode(phone.page.evaluate(source))
        for source in ("cue", "document.getElementById('canvas').toDataURL()")
    )
    ring = (int(2 * two[0]) - 104, int(2 * two[1]) - 30, 24, 60)  # further out than a fingertip reaches
    assert pygame.image.tobytes(cue.subsurface(ring), "RGB") != pygame.image.tobytes(
        after.subsurface(ring), "RGB"
    )

    phone.tap(phone.mode_button)
    phone.fingers("Start", one)
    phone.page.wait_for_timeout(100)
    phone.fingers("End")
    assert flags(phone.game) == {(6, 6), (2, 2)}


def test_patches_match_the_whole_frame_that_refills_a_wiped_canvas(new_phone, site):
    def below_the_timer():
        canvas = decode(phone.page.evaluate("canvas.toDataURL()"))
        return hash(pygame.image.tobytes(canvas.subsurface(phone.layout.middle), "RGB"))

    phone = new_phone().open(site, level="9x9x20", motion="reduced", knows_flag=True)
    phone.tap(phone.square((4, 4)), phone.mode_button)
    before = below_the_timer()
    phone.page.evaluate("""() => {
        const context = canvas.getContext("2d"), put = context.putImageData.bind(context);
        window.widths = [];
        context.putImageData = (image, ...at) => {
            widths.push(at[4] ?? image.width); put(image, ...at) } }""")
    phone.tap(phone.square(min(phone.game.mines)))
    patched = below_the_timer()
    assert max(phone.page.evaluate("widths")) < 390
    phone.page.evaluate("canvas.getContext('2d').reset(); canvas.dispatchEvent(new Event('contextrestored'))")
    phone.page.wait_for_function("widths.includes(780)")
    assert before != patched == below_the_timer()


def decode(data_url):
    return pygame.image.load(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))


def test_the_board_follows_a_drag_and_a_pinch(new_phone, site):
    phone = new_phone().open(site, level="expert", turn_board=False)
    camera = Camera(30, 16)
    camera.adopt(lay_out((780, 1688), 2, LayoutNeeds((30, 16), touch=True, may_turn=False)), 2)
    phone.tap(phone.mode_button)

    def square_at(point):
        phone.tap(point)
        return phone.recording.moves[-1].cell

    x, y = phone.css(camera.rect_of((14, 8)))
    phone.drag((100, y), (200, y))
    # A square is 32 pixels wide, so its edges pin the shift to within 2.
    assert [square_at((x + 100 + offset, y))[0] for offset in (-18, -14, 14, 18)] == [13, 14, 14, 15]
    phone.fingers("Start", (x, y), (x + 100, y))
    phone.fingers("Move", (x - 25, y), (x + 125, y))
    phone.fingers("End")
    assert [square_at((x + 125 + offset, y))[0] for offset in (-27, -21, 21, 27)] == [13, 14, 14, 15]
    assert square_at((x - 25, y)) == (11, 8)


def test_a_game_survives_rotation_hiding_and_a_reload(new_phone, site):
    phone = new_phone().open(site, level="expert")
    assert phone.camera.turned
    phone.tap(phone.square((15, 8)), phone.mode_button)
    mines = sorted(phone.game.mines)
    for size, mine in ((UPRIGHT, mines[0]), (SIDEWAYS, mines[-1]), ((390, 810), mines[50])):
        phone.rotate(size)
        assert phone.page.evaluate("[canvas.width, canvas.height]") == [2 * side for side in size]
        phone.tap(phone.square(mine))
    assert flags(phone.game) == {mines[0], mines[-1], mines[50]}
    phone.rotate(UPRIGHT)

    phone.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange")) }""")
    phone.frames()
    before = phone.recording
    phone.hold(1.5)
    assert phone.recording.ms == before.ms
    phone.reload()
    phone.tap(phone.square(mines[1]))
    assert phone.recording.moves == before.moves
    phone.pause()
    phone.tap(phone.square(mines[1]))
    assert flags(phone.game) == flags(before.played_game()) | {mines[1]}
    assert 0 <= phone.recording.moves[-1].ms - before.ms < 1500


def test_a_desktop_browser_has_the_windows_mouse_and_its_focus_follows_the_keyboard(new_phone, site):
    phone = new_phone((900, 700), touch=False).open(site, level="9x9x20", click_chords=False)
    phone.tap(phone.square((4, 4)))
    game = phone.game
    mouse = phone.page.mouse
    number, *_ = (
        cell
        for cell in cells(game)
        if game.symbol(*cell).isdigit() and set(Grid(9, 9).block(cell)) & set(safe_covered(game))
    )
    for mine in game.mines.intersection(Grid(9, 9).block(number)):
        mouse.click(*phone.square(mine), button="right")
    mouse.move(*phone.square(number))
    for act, button in ((mouse.down, "left"), (mouse.down, "right"), (mouse.up, "right"), (mouse.up, "left")):
        act(button=button)
    phone.frames()
    assert all(phone.game.symbol(*cell) != "#" for cell in Grid(9, 9).block(number))
    phone.keys(*["Shift+ArrowLeft", "Shift+ArrowUp"] * 2)
    assert phone.focused.endswith(", row 1, column 1")
