"""Screenshots of this game, in every theme and at several sizes, and crops of any screenshot."""

from io import BytesIO
from random import Random

import pygame
from made_up_looks import Screenshot

from minesweeper.engine.level import STANDARD
from minesweeper.picture.decoding import decode
from tests.player import Player

_THEMES = ("classic", "light", "dark", "contrast")
_SIZES = ((800, 600), (1280, 800), (390, 844), (1000, 700))


def own_screen(seed: int) -> Screenshot:
    """One in four shows the odds, and one in four is lost. It needs an empty MINESWEEPER_HOME."""
    rng = Random(seed)
    name = rng.choice(list(STANDARD))
    size = rng.choice(_SIZES[:2] if name == "expert" else _SIZES)
    player = Player(name, seed, size)
    player.choose(theme=_THEMES[seed % 4])
    game = player.game
    player.hit((game.width // 2, game.height // 2))
    cells = [(x, y) for y in range(game.height) for x in range(game.width)]
    for cell in rng.choices(cells, k=2 * len(cells)):
        is_near = any(game.symbol(*near).isdigit() for near in game.grid.block(cell))
        if game.symbol(*cell) == "#" and is_near and game.safe_left > len(cells) // 3:
            if cell not in game.mines:
                player.hit(cell)
            elif seed % 3:
                player.flag(cell)
    if seed // 4 % 4 == 3:
        player.lose()
    elif seed // 4 % 4 == 2:
        player.current.mark_assisted()
        player.keys("p")
    player.move((0, 0))
    player.wait(4)
    pygame.image.save(player.host.glass, file := BytesIO(), "shot.png")
    return Screenshot(file.getvalue(), tuple(str(game).split()))


def crop(data: bytes, rng: Random) -> bytes:
    """Any part of it, at any scale from 0.8 to 1.5, as a PNG or a JPEG."""
    picture = decode(data)
    width, height = (round(side * rng.uniform(0.15, 0.7)) for side in picture.get_size())
    corner = rng.randrange(picture.get_width() - width), rng.randrange(picture.get_height() - height)
    part = picture.subsurface(corner, (width, height))
    part = pygame.transform.smoothscale_by(part, rng.choice([1, rng.uniform(0.8, 1.5)]))
    pygame.image.save(part, file := BytesIO(), rng.choice(["crop.png", "crop.jpg"]))
    return file.getvalue()
