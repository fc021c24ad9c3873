"""The view belongs to the player, no card hides what matters, and every setting on show does something."""

from itertools import combinations
from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.codes import read_code
from minesweeper.profile.settings import Settings
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import has_effect, lay_out, needs_of
from minesweeper.words.languages import LANGUAGES
from tests.helpers import cells, safe_covered
from tests.player import Player

OPTIONS = {
    "turn_board": False,
    "mode_on_left": True,
    "compact": True,
    "square_size": 40,
    "live_figures": True,
}
PAIRS = [Settings()._replace(**{name: OPTIONS[name] for name in pair}) for pair in combinations(OPTIONS, 2)]
SIZES = [(320, 568), (375, 812), (390, 664), (390, 750), (664, 390), (844, 390), (820, 1180), (1280, 720)]
sizes = st.sampled_from(SIZES)
shifts = st.tuples(st.integers(-900, 900), st.integers(-900, 900))


@given(
    board=st.sampled_from([(9, 9), (16, 16), (30, 16), (100, 60)]),
    settings=st.sampled_from([Settings(), *PAIRS]),
    touch=st.booleans(),
    first=sizes,
    others=st.lists(sizes, min_size=1, max_size=3),
    shift=shifts,
    pinch=st.sampled_from([1, 0.8, 1.7]),
)
def test_new_layouts_keep_the_view(board, settings, touch, first, others, shift, pinch):
    def adopt(size, digits=3):
        camera.adopt(lay_out(size, 1, needs_of(board, settings, touch)._replace(digits=digits)), 1)

    camera = Camera(*board)
    adopt(first)
    camera.drag(shift, pinch, camera.area.center)
    viewpoint = camera.viewpoint
    rect = camera.rect
    adopt(first, digits=4)
    assert camera.rect == rect
    for size in others:
        adopt(size)
        assert camera.viewpoint == viewpoint
        assert not viewpoint.tile or camera.tile == round(viewpoint.tile)
        assert camera.window
    adopt(first[::-1])
    adopt(first)
    assert camera.rect == rect


def phone(level="expert", size=(390, 664), **options):
    return Player(level, size=size, touch=True, **options)


def drag(player, by):
    x, y = player.camera.area.center
    player.finger(pygame.FINGERDOWN, (float(x), float(y)))
    player.finger(pygame.FINGERMOTION, (float(x), float(y + by)))
    player.wait(0.3)
    player.finger(pygame.FINGERUP, (float(x), float(y + by)))
    player.wait(0.5)


def test_the_view_outlasts_turning_the_phone_the_address_bar_a_fourth_digit_and_a_reload():
    player = phone()
    player.hit((5, 8))
    drag(player, -250)
    rect = player.camera.rect
    assert rect.bottom < player.camera.area.bottom - 100
    player.resize((664, 390))
    player.resize((390, 664))
    player.wait(1000)
    assert player.camera.rect == rect
    player.resize((390, 720))
    assert player.camera.rect == rect
    player.resize((390, 664))
    assert phone(seed=None).camera.rect == rect


def test_undo_brings_a_game_back_with_its_zoom():
    player = Player("intermediate", size=(700, 700))
    player.click((8, 8))
    player.keys("+", "+", "+", "+")
    player.wait(0.05)
    rect = player.camera.rect
    player.keys("1")
    player.resize((700, 700))
    player.press("undo")
    player.resize((700, 700))
    assert player.camera.rect == rect


def covered(player):
    """The squares that matter and lie under a card."""
    screen = player.screen
    camera = player.camera
    cards = [widget.rect for widget in screen.group.widgets if widget.id in ("note", "unfold")]
    odds = screen.odds()
    safest = [cell for cell in odds if odds[cell] == min(odds.values()) < 1]
    losing = [cell for cell in cells(player.game) if player.game.symbol(*cell) in "!X"]
    matter = [*losing, *safest, *(mark.cell for mark in screen.marks())]
    return [cell for cell in matter if camera.rect_of(cell).clip(camera.window).collidelist(cards) >= 0]


@pytest.mark.parametrize("seed", range(16))
def test_no_card_covers_a_square_that_matters(seed):
    rng = Random(seed)
    language = list(LANGUAGES.values())[seed % len(LANGUAGES)]
    player = phone(rng.choice(["intermediate", "expert"]), SIZES[seed % 6], seed=seed, language=language)
    player.choose(**{name: OPTIONS[name] for name in rng.sample(sorted(OPTIONS), 2)}, motion="reduced")
    game = player.game

    def act(verb, cell):
        player.current.act(Action(verb, cell))
        player.settle()

    act(Verb.DIG, (8, 8))
    player.current.mark_assisted()
    for key in "hp":
        player.keys(key)
        assert covered(player) == []
        for _ in range(3):
            act(Verb.DIG, rng.choice(list(safe_covered(game))))
            drag(player, rng.randint(-80, 80))
            assert key == "h" or covered(player) == []
    for cell in rng.sample(list(safe_covered(game)), seed):
        act(Verb.FLAG, cell)
    act(Verb.DIG, rng.choice(sorted(game.mines)))
    assert {"note", "unfold"} & {widget.id for widget in player.screen.group.widgets}
    assert covered(player) == []


def test_the_odds_card_keeps_off_the_only_green_square():
    code = "MS1xWiqF1KRH3DrqR8DV7fIKnZoo7yK23ZMORUp9ZuZjfeKnKmCG6BvUSxilzPS7k1nNr8r5tWwgOJryQfudRutgLDylu0d"
    player = phone(size=(375, 812), board=read_code(code))
    player.hit(player.current.start_square)
    player.hit(player.camera.cell_shown_at((14, 24)))
    player.keys("p")
    player.press("show")
    assert player.screen.odds()
    assert covered(player) == []


def test_a_card_with_no_clear_place_shrinks_to_a_line_that_opens_again():
    player = phone(size=(390, 844))
    player.hit((15, 8))
    for x in range(1, 30, 5):
        player.flag(next(cell for cell in safe_covered(player.game) if cell[0] == x))
    player.hit(max(player.game.mines))
    player.wait(1)
    assert player.control("unfold").rect.w > 300
    assert covered(player) == []
    player.press("unfold")
    assert player.widget("note").value
    player.press("aside")
    assert "unfold" in player.screen.group.controls


def test_a_win_card_uses_the_room_under_the_board_before_it_covers_a_row():
    player = phone("beginner", (664, 390))
    player.win(5)
    assert player.widget("note").rect.top > player.camera.rect.centery


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("touch", [True, False])
def test_each_setting_on_show_changes_the_game(size, touch):
    player = Player("expert", size=size, touch=touch)
    player.host.resize = lambda size: None
    player.press("menu", "settings", "controls")

    def layouts():
        needs = needs_of((30, 16), player.app.profile.settings, touch)
        return [lay_out(each, 1, needs) for each in {size, size[::-1] if touch else size}]

    for settings in PAIRS:
        player.choose(**{name: getattr(settings, name) for name in OPTIONS})
        player.settle()
        for id in ("turn_board", "mode_on_left", "compact", "live_figures", "square_size-more"):
            if id in player.screen.group.controls:
                before = layouts()
                player.control(id).on_press()
                assert id == "live_figures" or layouts() != before, id
                player.choose(**{name: getattr(settings, name) for name in OPTIONS})


def test_a_square_size_turns_off_no_other_setting_on_a_phone_and_a_tablet_is_offered_no_sides():
    sized = Settings(square_size=24)
    assert has_effect("turn_board", sized, (390, 844), touch=True)
    assert has_effect("mode_on_left", sized, (390, 844), touch=True)
    assert not has_effect("compact", sized, (390, 844), touch=True)
    assert not has_effect("mode_on_left", Settings(), (820, 1180), touch=True)


def test_a_square_size_takes_over_from_a_pinch():
    player = phone()
    player.camera.drag((0, 0), 1.8, player.camera.area.center)
    player.choose(square_size=28)
    player.settle()
    assert player.camera.tile == 28


def test_mines_typed_before_the_size_are_kept():
    player = Player()
    player.press("menu", "custom")
    for field, number in (("mines", "500"), ("width", "50"), ("height", "50")):
        player.press(field)
        player.keys(*number, "return")
    player.press("play")
    assert player.game.mine_count == 500


def test_the_word_that_a_choice_applies_from_the_next_game_goes_when_that_begins():
    player = Player()
    player.click((4, 4))
    player.press("menu", "no-guess", "logic-easy")
    assert "next game" in player.app.toasts.showing
    player.press("beginner")
    assert player.app.toasts.showing == ""


def pinch_wider(player):
    for kind, reach in ((pygame.FINGERDOWN, 50), (pygame.FINGERMOTION, 80), (pygame.FINGERUP, 80)):
        for finger, way in enumerate((-1, 1)):
            player.finger(kind, (195.0 + way * reach, 400.0), finger)
    player.wait(1)


@pytest.mark.parametrize("presses", [["more"] * 3, ["more", "less"], ["less"]], ids=" ".join)
@pytest.mark.parametrize("then", ["back", "restart", "another game"])
def test_a_square_size_that_is_chosen_after_a_pinch_takes_effect(presses, then):
    player = Player(size=(390, 844), touch=True)
    usual = player.camera.tile
    player.hit((4, 4))
    pinched_game = player.current.recording.id
    pinch_wider(player)
    assert player.camera.tile > usual
    if then == "another game":
        player.press("menu", "daily", "play")
    player.press("menu", "settings", "controls", *(f"square_size-{way}" for way in presses))
    if then == "restart":
        player = Player(size=(390, 844), touch=True, seed=None, first_number=100)
    else:
        player.press("back", "back", *(["back"] if then == "back" else ["waiting", pinched_game]))
    assert player.camera.tile == (player.app.profile.settings.square_size or usual)
