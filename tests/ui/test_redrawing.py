"""Most frames redraw and present only what changed. The player must never be able to tell."""

from random import Random

import pygame
import pytest

from minesweeper.ui.draw import sprites
from minesweeper.ui.shell import jobs
from tests.helpers import cells, safe_covered
from tests.player import LEFT, MIDDLE, RIGHT, Player


def fiddle(player, rng):
    """One thing that a careful player might do in the middle of a game."""
    window = player.camera.window
    roll = rng.random()
    at = (rng.uniform(window.left, window.right - 1), rng.uniform(window.top, window.bottom - 1))
    safe = [cell for cell in safe_covered(player.game) if window.contains(player.camera.rect_of(cell))]
    if roll < 0.2 and safe:
        player.hit(rng.choice(safe))
    elif roll < 0.3:
        player.click(at, RIGHT)
    elif roll < 0.4:
        player.move(at)
        rng.choice([player.down, player.up])(MIDDLE)
    elif roll < 0.5:
        player.move(tuple(map(float, rng.choice(player.controls).rect.center)))
        player.down(LEFT)
    elif roll < 0.65:
        player.finger(rng.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERMOTION]), at)
    elif roll < 0.8:
        player.keys(rng.choice(["left", "down", "tab", "h", "p", "+", "-"]))
    elif roll < 0.82:
        player.app.toast("Hi")
    else:
        player.wait(rng.choice([0.05, 0.1, 0.3]))


@pytest.mark.parametrize("theme", ["light", "classic"])
@pytest.mark.parametrize(("touch", "size"), [(True, (390, 700)), (False, (700, 520))])
def test_the_screen_always_looks_as_if_drawn_whole(theme, touch, size):
    rng = Random(theme)
    player = Player("intermediate", touch=touch, size=size)
    player.choose(theme=theme)
    player.hit((8, 8))
    player.current.recording.assisted = True
    for _ in range(150):
        for _ in range(3):
            fiddle(player, rng)
        player.settle()
        seen = player.pixels()
        player.post(pygame.WINDOWEXPOSED)
        assert bool(seen == player.pixels())


def test_a_verdict_that_comes_while_the_board_shakes_is_drawn_where_the_board_is(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_A_PASS", 1e-6)  # as on a slow phone, where it comes passes later
    test_the_screen_always_looks_as_if_drawn_whole("light", False, (700, 520))


def test_a_tap_presents_a_small_part_of_the_screen():
    player = Player("expert", touch=True, size=(390, 844))
    player.hit((15, 8))
    player.wait(0.5)
    presented = []
    player.host.present = presented.extend
    player.hit(
        next(cell for cell in safe_covered(player.game) if len(player.game.copy().dig(*cell).opened) == 1)
    )
    assert 0 < sum(rect.w * rect.h for rect in presented) < 390 * 844 / 20


@pytest.mark.parametrize("size", [(390, 700), (700, 520)])
def test_every_square_shows_its_own_sprite_after_any_pan(size):
    rng = Random(1)
    player = Player("60x40x300", touch=True, size=size)
    player.choose(motion="reduced", theme="dark")
    player.hit((30, 20))
    camera = player.camera
    game = player.game
    for _ in range(40):
        reach = rng.choice([5, 60, 900])
        camera.pan((rng.uniform(-reach, reach), rng.uniform(-reach, reach)))
        shown = [cell for cell in cells(game) if camera.window.contains(camera.rect_of(cell))]
        player.hit(rng.choice([cell for cell in shown if cell not in game.mines]))
        for cell in shown:
            sprite = sprites.tile("dark", game.symbol(*cell), camera.tile)
            assert bool(player.pixels(camera.rect_of(cell)) == pygame.image.tobytes(sprite, "RGB")), cell
