import json
import os
import subprocess
import sys
from itertools import combinations

import pygame
import pytest

from minesweeper.host import ASSETS
from minesweeper.profile.settings import THEMES
from minesweeper.ui.draw import text
from minesweeper.ui.draw.theme import load_theme
from tests.helpers import ROOT, safe_covered
from tests.player import Player

EVERY_THEME = pytest.mark.parametrize("theme", THEMES[1:])


def test_a_dense_display_gets_the_same_sizes_in_more_pixels():
    plain = Player()
    size = plain.host.surface.get_size()
    tile = plain.camera.tile
    player = Player(density=2)
    assert player.host.surface.get_size() == (2 * size[0], 2 * size[1])
    assert player.camera.tile == 2 * tile
    player.click((4, 4))
    before = str(player.game)
    player.keys(*"++++")
    assert player.camera.tile == 4 * tile
    assert str(player.game) == before


def test_the_board_refits_and_a_corner_click_hits():
    player = Player("intermediate")
    for size, corner in (((1280, 720), (0, 0)), ((640, 480), (15, 15)), ((1920, 1080), (15, 0))):
        player.resize(size)
        screen = player.host.surface.get_rect()
        assert player.camera.window == player.camera.rect
        assert all(screen.contains(widget.rect) for widget in player.screen.group.widgets)
        edge = player.camera.rect_of(corner)
        player.flag((edge.right - 1.0, edge.bottom - 1.0))
        assert player.game.symbol(*corner) == "F"


def test_the_window_remembers_its_size_and_otherwise_fits_the_level():
    player = Player()
    player.press("menu", "expert")
    assert player.camera.rect.width == player.camera.area.width == 30 * 32
    player.resize((700, 650))
    player.wait(1)
    assert Player().host.surface.get_size() == (700, 650)


def outline(player, cell):
    """Which pixels of a square, seen in grey, stand out from its ground."""
    grey = pygame.transform.grayscale(player.host.surface.subsurface(player.camera.rect_of(cell)))
    size = grey.get_width()
    ground = grey.get_at((size // 7, size // 3)).r
    inside = range(size // 6, size - size // 6)
    return {(x, y) for x in inside for y in inside if abs(grey.get_at((x, y)).r - ground) > 30}


@EVERY_THEME
def test_a_lost_board_reads_in_grey(theme):
    player = Player()
    player.choose(theme=theme, motion="reduced")
    player.set_up("FX**#### ######## ######1*")
    player.click((2, 0))
    assert str(player.game).startswith("FX!*")
    player.current.hints.verdict = None
    player.move((0.0, 0.0))
    player.keys("escape")
    for one, other in combinations([outline(player, (x, 0)) for x in range(4)], 2):
        assert len(one ^ other) > 0.25 * len(one | other)


def contrast(one, other):
    def luminance(colour):
        linear = (
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
            for v in pygame.Color(colour).normalized[:3]
        )
        return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


@EVERY_THEME
def test_text_and_digits_have_enough_contrast(theme):
    colours = load_theme(theme)
    tiles = json.loads((ASSETS / "themes" / f"{theme}.json").read_text())["tiles"]
    pairs = [
        (ink, ground)
        for ink in ("text", "muted", "good", "bad", "accent")
        for ground in ("panel", "background")
    ]
    for ink, ground in [
        *pairs,
        ("text", "button"),
        ("text", "shell"),
        ("led", "led_ground"),
        *((f"on_{name}", name) for name in ("accent", "dig", "flag", "well", "marquee")),
    ]:
        assert contrast(getattr(colours, ink), getattr(colours, ground)) >= 4.5, (ink, ground)
    assert contrast(tiles["cloth"], tiles["numbers"][2]) > 1.5
    assert min(contrast(number, tiles["open"]) for number in tiles["numbers"]) >= 3


@pytest.mark.parametrize(("motion", "moves"), [("full", True), ("reduced", False)])
def test_an_opening_settles_within_a_quarter_second_or_at_once(motion, moves):
    player = Player()
    player.choose(motion=motion)
    player.click((4, 4))
    at_once = player.pixels(player.camera.window)
    player.wait(0.25)
    settled = player.pixels(player.camera.window)
    player.wait(1)
    assert player.pixels(player.camera.window) == settled
    assert (at_once != settled) == moves


def test_panning_and_playing_draw_what_a_fresh_view_would():
    player = Player("40x30x200", size=(390, 700), touch=True, density=2)
    player.choose(motion="reduced")
    player.tap((20, 15))
    player.finger(pygame.FINGERDOWN, (300.0, 600.0))
    for at in ((340.0, 571.0), (203.0, 777.0), (420.0, 500.0)):
        player.finger(pygame.FINGERMOTION, at)
    player.finger(pygame.FINGERUP, at)
    player.tap(
        next(
            cell
            for cell in safe_covered(player.game)
            if player.camera.window.contains(player.camera.rect_of(cell))
        )
    )
    patched = player.pixels(player.camera.window)
    for theme in ("dark", "light"):  # which has every square drawn afresh
        player.choose(theme=theme)
        player.settle()
    assert player.pixels(player.camera.window) == patched


def test_the_displays_widen_for_a_fourth_digit():
    player = Player("expert")
    player.click((4, 4))
    narrow = player.control("timer").rect.width
    player.wait(1000)
    assert player.control("timer").rect.width > narrow


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (820, 1180)], ids=str)
def test_every_screen_fits_a_phone_with_targets_for_a_finger(size, monkeypatch):
    cut_short = []
    fit = text.fit

    def noting_fit(words, *room):
        cut_short.extend([words] * (fit(words, *room)[0] != words))
        return fit(words, *room)

    player = Player(size=size, touch=True, density=2, seed=3)
    monkeypatch.setattr(text, "fit", noting_fit)
    for name in player.tour():
        controls = player.controls
        width = player.host.surface.get_width()
        assert len({widget.id for widget in player.screen.group.widgets}) == len(
            player.screen.group.widgets
        ), name
        assert all(min(control.rect.size) >= 88 for control in controls), name
        assert all(
            0 <= widget.rect.left <= widget.rect.right <= width for widget in player.screen.group.widgets
        ), name
        if player.screen is player.board_screen:
            floating = [control for control in controls if control.id in ("aside", "tip")]
            apart = [control for control in controls if control not in floating]
            assert not any(one.rect.colliderect(other.rect) for one, other in combinations(apart, 2)), name
            assert (
                floating
                or player.camera.window.collidelist([widget.rect for widget in player.screen.group.widgets])
                < 0
            ), name
    assert cut_short == []


@pytest.mark.parametrize("way", ["full screen", "maximised"])
def test_a_level_chosen_while_the_window_fills_the_screen_fits_it_afterwards(way):
    wanted = Player("expert").host.surface.get_size()
    player = Player("beginner")
    for event in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        if way == "full screen":
            player.keys("f11")
        else:
            player.post(event)
        if event == pygame.WINDOWMAXIMIZED:
            player.press("menu", "expert")
            assert player.host.surface.get_size() != wanted
    assert player.host.surface.get_size() == wanted


def test_the_first_frame_waits_for_no_file_reader_solver_or_other_program():
    code = """if True:
        import sys
        from minesweeper.host.desktop.host import DesktopHost
        from minesweeper.ui.shell.launch import assemble
        assemble(DesktopHost()).run_pass()
        print(*sys.modules)"""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, cwd=ROOT, capture_output=True, text=True
    )
    assert "minesweeper.ui.screens.game.game" in done.stdout
    late = ("replay.importing", "solver.odds", "picture", "host.desktop.exchange", "play.learn")
    assert [name for name in late if f"minesweeper.{name}" in done.stdout] == []
