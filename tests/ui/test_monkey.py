"""Thousands of seeded random events and resizes, thrown at every screen."""

import shutil
from pathlib import Path
from random import Random

import pygame
import pytest

from minesweeper.controls.actions import Action, Verb
from minesweeper.play.classic import switching
from minesweeper.profile.history.rows import GameRow
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Recording
from minesweeper.ui import screens
from minesweeper.ui.kit.route import Route
from minesweeper.ui.parts import routes
from tests.helpers import ROOT, SAMPLES, replay_of, rows_of
from tests.player import Player

KEYS = [
    *"fhpmx+-09é12nrwsde",
    "space",
    "return",
    "escape",
    "tab",
    "left",
    "right",
    "up",
    "down",
    "f1",
    "f2",
    "end",
]
WAYS_IN = {
    "game": "",
    "menu": "menu",
    "custom": "menu custom",
    "settings": "menu settings",
    "key_choice": "menu settings controls dig_key",
    "controls": "menu settings controls",
    "language": "menu settings language",
    "keypad": "menu custom width",
    "help": "menu help",
    "open": "menu open",
    "solve": "menu solve",
    "position": "menu open paste",
    "position_menu": "menu solve new-position more",
    "positions": "menu solve new-position close positions",
    "frame": "frame",
    "files": "menu open file",
    "rush": "menu rush",
    "choice": "menu rush",
    "scores": "menu records scores",
    "daily": "menu daily",
    "lessons": "menu lessons",
    "lesson": "menu lessons chords",
    "coach": "menu lessons coach",
    "drills": "menu lessons drills",
    "drill": "menu lessons drills mixed",
    "patch": "menu lessons drills fewest-clicks",
    "logic": "menu no-guess",
    "puzzles": "menu puzzles",
    "puzzle": "menu puzzles puzzle-15",
    "records": "menu records",
    "history": "menu records history",
    "earlier": "menu records history earlier",
    "waiting": "menu waiting",
    "details": "details",
    "share": "details share",
    "name": "share name",
    "viewer": "details watch",
    "review": "details watch review",
}


def test_every_screen_has_a_route_and_the_monkey_knows_the_way():
    modules = {path.stem for path in Path(screens.__path__[0]).glob("*/[!_]*.py")}
    assert {route.name for route in vars(routes).values() if isinstance(route, Route)} == modules
    assert modules - set(WAYS_IN) == {"unsaved", "make_room", "quit", "progress"}  # only trouble leads there


def throw(player, rng):
    width, height = player.host.surface.get_size()
    at = (rng.uniform(-20, width + 20), rng.uniform(-20, height + 20))
    roll = rng.random()
    controls = player.controls
    if roll < 0.12 and controls:
        rng.choice([player.click, player.tap])(tuple(map(float, rng.choice(controls).rect.center)))
    elif roll < 0.3:
        player.click(at, rng.choice([1, 1, 1, 2, 3]), run=rng.random() < 0.5)
    elif roll < 0.45:
        player.move(at, run=False)
        rng.choice([player.down, player.up])(rng.randint(1, 5))
    elif roll < 0.65:
        kind = rng.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
        player.finger(kind, at, rng.randrange(3), run=rng.random() < 0.5)
    elif roll < 0.88:
        player.keys(rng.choice(KEYS), mod=rng.choice([0, 0, pygame.KMOD_SHIFT]))
    elif roll < 0.92:
        player.post(pygame.MOUSEWHEEL, x=rng.randint(-1, 1), y=rng.randint(-9, 9))
    elif roll < 0.94:
        player.resize((rng.randint(100, 1000), rng.randint(100, 900)))
    elif roll < 0.95:
        player.post(rng.choice([pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST]))
    else:
        player.wait(rng.choice([0.05, 0.1, 0.5]))


@pytest.mark.parametrize("screen", WAYS_IN)
def test_no_input_breaks_a_screen_or_the_save(screen, home):
    shutil.copytree(SAMPLES / "v1" / "data", home)
    rng = Random(screen)
    player = Player(touch=rng.random() < 0.5, density=rng.choice([1, 1.5]))
    player.host.window.minimum_size = (0, 0)  # a browser has no such floor
    for _ in range(6):
        player.hasty = False
        player.app.back_to_game()
        player.post(pygame.WINDOWFOCUSLOST)
        player.resize((400, 700))
        player.choose(
            level="9x9x10", no_guess=False, draft_marks=rng.random() < 0.3, paces_best=rng.random() < 0.3
        )
        for recording in (Recording(9, 9, 10, seed=1), Recording(9, 9, 10, seed=2)):
            player.current.act(Action(Verb.DIG, (0, 0)))  # so that a game is left waiting
            switching.start_beside(player.current, recording)
        player.post(pygame.WINDOWFOCUSLOST)
        player.keys(*"-" * 12)
        player.hit((4, 4))
        if screen == "name":
            player.win()
        elif WAYS_IN[screen]:
            player.lose()
        pygame.scrap.put_text("4x3x3\n####\n#F##\n12##")
        if screen == "frame":
            player.post(pygame.DROPFILE, file=str(ROOT / "assets" / "wordmark.png"))
        player.press(*WAYS_IN[screen].split())
        while screen == "choice" and player.screen is player.board_screen:
            if player.screen.rush.run.is_choosing:
                player.wait(0.8)
            else:
                player.screen.rush.resume()
                player.clear_rush_board()
        assert type(player.screen).__module__.endswith(f".{screen}")
        player.hasty = rng.random() < 0.3
        for _ in range(120):
            throw(player, rng)
        player.settle()
        assert str(player.current.recording.played_game()) == str(player.current.game)
    stored = Profile(player.host.store)
    assert all(
        replay_of(stored, row.id).ms == row.figures.ms for row in rows_of(stored) if isinstance(row, GameRow)
    )
    assert stored.take_notices() == []
