import pygame
import pytest

from minesweeper.play.classic import assistance
from minesweeper.solver import Position, probabilities
from tests.helpers import cells, safe_covered
from tests.player import Player

PHONES = [(320, 568), (360, 640), (360, 800), (375, 812), (390, 664), (390, 844), (844, 390), (568, 320)]


def drag(player, start, by):
    end = (start[0] + by[0], start[1] + by[1])
    player.finger(pygame.FINGERDOWN, tuple(map(float, start)))
    player.finger(pygame.FINGERMOTION, tuple(map(float, end)))
    player.wait(0.2)
    player.finger(pygame.FINGERUP, tuple(map(float, end)))


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
@pytest.mark.parametrize(
    ("size", "touch"), [*((size, True) for size in PHONES), ((500, 520), False)], ids=str
)
def test_the_board_keeps_its_rectangle_from_the_first_dig_to_the_result(level, size, touch):
    player = Player(level, size=size, touch=touch, seed=4)
    camera = player.camera
    current = player.current
    rects = {(*camera.rect, *camera.window)}

    def look():
        player.settle()
        rects.add((*camera.rect, *camera.window))
        if card := player.screen.group.controls.get("aside"):
            squares = [
                camera.rect_of(mark.cell)
                for mark in player.screen.marks()
                if mark.sprite in ("number", "safe")
            ]
            assert len(squares) > 8 or card.rect.collidelist(squares) < 0

    player.hit(camera.cell_at(camera.window.center))
    assistance.switch_odds(current)
    for _ in range(12):
        look()
        assistance.next_hint(current, camera.cell_at(camera.window.center))
    look()
    for id in ("aside", "timer", "timer"):
        if id in player.screen.group.controls:
            player.press(id)
            look()
    group = player.screen.group
    mine = next(
        cell
        for cell in sorted(player.game.mines)
        if camera.shows(cell) and not group.control_at(player.where(cell))
    )
    player.hit(mine)
    look()
    assert player.game.status == "lost"
    assert len(rects) == 1
    assert not player.screen.group.control_at(player.where(mine))


def test_a_card_keeps_presses_from_the_squares_under_it_and_can_be_put_aside():
    player = Player("expert", size=(390, 664), touch=True)
    player.tap(player.camera.cell_at(player.camera.window.center))
    player.press("hint", "show")
    words = player.widget("note").value
    board = str(player.game)
    marks = player.screen.marks()
    player.press("aside")
    assert str(player.game) == board
    assert player.screen.marks() == marks
    assert words not in player.words()
    player.press("hint")
    assert player.widget("note").value == words


def test_zoom_and_place_survive_a_turn_a_new_game_and_a_restart():
    player = Player("40x40x300", size=(390, 844), touch=True)
    player.keys("+", "+")
    drag(player, (200, 400), (130, 90))
    middle = player.camera.cell_at(player.camera.area.center)
    tile = player.camera.tile
    last = player.camera.cell_at((200, 640))
    player.tap(last)
    player.resize((844, 390))
    assert player.camera.tile == tile
    assert player.camera.cell_at(player.camera.area.center) == middle
    player.resize((390, 844))
    rect = player.camera.rect
    player.press("face")
    player.wait(1)
    assert player.camera.rect == rect
    assert abs(player.camera.cell_at(player.camera.area.center)[0] - middle[0]) <= 1
    again = Player(seed=None, size=(390, 844), touch=True)
    assert again.camera.rect == rect


def test_an_edge_square_of_a_zoomed_board_can_be_dragged_to_the_middle():
    player = Player("expert", size=(320, 568), touch=True)
    drag(player, (150, 300), (3000, 3000))
    assert player.camera.rect.topleft == player.camera.area.center
    player.press("mode")
    assert player.camera.rect.topleft == player.camera.area.center


@pytest.mark.parametrize("size", [(360, 800), (375, 812)], ids=str)
def test_odds_come_from_the_menu_with_figures_by_the_numbers_and_one_for_the_rest(size):
    player = Player("expert", size=size, touch=True, density=2)
    player.choose(motion="reduced")
    player.tap((15, 8))
    chance = probabilities(Position.of(player.game))
    shown = [cell for cell in cells(player.game) if player.camera.shows(cell)]
    before = {cell: player.pixels(player.camera.rect_of(cell).clip(player.camera.window)) for cell in shown}
    player.press("menu", "odds", "show")
    assert f"Unmarked squares: {round(100 * chance[0, 0])}%" in player.words()
    player.press("aside")
    looks = {
        cell: now
        for cell in shown
        if (now := player.pixels(player.camera.rect_of(cell).clip(player.camera.window))) != before[cell]
    }
    assert 0 < len(looks) < 100
    assert len(set(looks.values())) == len({round(100 * chance[cell]) for cell in looks})


@pytest.mark.parametrize(
    "restart", [("face",), ("menu", "beginner"), ("menu", "expert"), ("face", "face")], ids=str
)
def test_a_game_dropped_unasked_comes_back_until_the_next_dig(restart):
    player = Player()
    player.click((4, 4))
    player.wait(25)
    board = str(player.game)
    player.press(*restart, "undo")
    assert str(player.game) == board
    assert player.current.ms == 25_000
    assert player.app.profile.settings.level == "9x9x10"
    player.click(next(safe_covered(player.game)))
    player.press("face")
    player.click((4, 4))
    player.lose()
    player.press("face")
    assert "undo" not in player.screen.group.controls
