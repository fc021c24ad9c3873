"""A thumbnail is a board's screenshot, made small enough to be stored with its position."""

import zlib
from base64 import b64decode, b64encode
from typing import Any, NamedTuple

import pygame
from pygame import Surface

_PITCH = 26  # pixels to a square, at most
_MOST_PIXELS = 1_100_000
_SIXTEEN_SHADES = bytes(round(value / 17) * 17 for value in range(256))  # in which a JPEG's noise is lost


class Screenshot(NamedTuple):
    """A screenshot is cropped: `picture` shows `size` squares, and one square's width all around them."""

    picture: Surface
    size: tuple[int, int]

    def to_json(self) -> dict[str, Any]:
        scale = min(_PITCH * (self.size[0] + 2) / self.picture.get_width(), 1)
        small = pygame.transform.smoothscale_by(self.picture, scale)
        pixels = zlib.compress(pygame.image.tobytes(small, "RGB").translate(_SIXTEEN_SHADES))
        return {"squares": list(self.size), "size": list(small.get_size()), "rgb": b64encode(pixels).decode()}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Screenshot":
        """Raises ValueError, TypeError or KeyError for what is no such thing."""
        columns, rows = data["squares"]
        width, height = data["size"]
        if not all(type(side) is int and 0 < side < 10_000 for side in (columns, rows, width, height)):
            raise ValueError("a side has no length")
        try:
            pixels = zlib.decompressobj().decompress(b64decode(data["rgb"]), 3 * _MOST_PIXELS)
        except zlib.error as error:
            raise ValueError(error) from None
        stored = pygame.image.frombytes(pixels, (width, height), "RGB")
        picture = Surface((width, height), 0, 32)
        picture.blit(stored, (0, 0))
        return cls(picture, (columns, rows))
