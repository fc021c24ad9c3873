"""A task is long work written as a generator: the game advances it each frame, and a script exhausts it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Task = Generator[None, None, T]


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result
