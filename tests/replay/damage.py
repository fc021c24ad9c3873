"""Seeded fuzzing of the replay readers."""

import tracemalloc
from random import Random

from minesweeper.base.work import finish
from minesweeper.cli.report import as_data
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import open_replay
from minesweeper.replay.review import review

MOST_SLICES = 2000  # a slice is a bounded piece of work, so this caps the time and the memory after the first
MOST_MEMORY = 40_000_000


def damaged(data, rng):
    data = bytearray(data)
    kind = rng.randrange(4)
    if kind == 0:
        return data[: rng.randrange(len(data))]
    for _ in range(rng.randint(1, 6)):
        place = rng.randrange(len(data) if kind == 1 else min(len(data), 150))
        if kind == 3:
            data[place : place + 4] = rng.choice(
                [b"\xff\xff\xff\xff", b"\x7f\xff\xff\xff", b"9999", bytes(4)]
            )
        else:
            data[place] ^= 1 << rng.randrange(8)
    return data


def assert_survives_damage(data, rounds):
    rng = Random(len(data))
    refused = 0
    checked = []  # most damage leaves a game that has been seen already
    for _ in range(rounds):
        try:
            game = finish(within_slices(within_memory(open_replay(bytes(damaged(data, rng))))))
        except ReplayError:
            refused += 1
            continue
        if game not in checked:
            assert as_data(game, finish(review(game)))["outcome"] in ("won", "lost", "unfinished")
            assert figures_survive_conversion(game)
            checked = [*checked[:20], game]
    assert refused


def within_memory(task):
    """A damaged count does its harm where the header is read. Tracing all the rest is ten times slower."""
    tracemalloc.start()
    try:
        next(task)
    except StopIteration as stop:
        return stop.value
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < MOST_MEMORY
    return (yield from task)


def within_slices(task):
    try:
        for _ in range(MOST_SLICES):
            yield next(task)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it takes too long to read")


def figures_survive_conversion(game):
    return finish(open_replay(finish(evf.write(game)))).played_game().status == game.played_game().status
