"""This streaming JSON reader takes one value at a time, so that its memory does not grow with the file."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from minesweeper.base.text import encoding_of
from minesweeper.profile.store.fields import typed

MOST_LETTERS = 16_000_000  # in one value
_MOST_SMALL_PARTS = 2_000_000  # letters of that in lists, numbers and the like, which take far more memory
_AHEAD = 1 << 16  # letters. A value that ends within so many is read in one go
_SPACE = re.compile(r"[ \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


class TooLarge(Exception):
    """A value is past the limits."""


class JsonReader:
    """The reader yields each key or item, and the caller then reads its value. Bad JSON raises ValueError."""

    def __init__(self, file: BinaryIO) -> None:
        file.seek(0)
        start = file.read(_AHEAD)
        self._file = file
        self._decoder = codecs.getincrementaldecoder(encoding_of(start))(errors="replace")
        self._text = self._decoder.decode(start).removeprefix("\ufeff")
        self._at = 0
        self._before = 0  # how many letters came before the text that is held
        self._in_long_strings = 0

    @property
    def letters_read(self) -> int:
        return self._before + self._at

    def peek(self) -> str:
        """The next letter that is no space, or nothing at the end."""
        while True:
            if len(self._text) - self._at < _AHEAD and self._read_on(4 * _AHEAD):
                continue
            letter = self._text[self._at : self._at + 1]
            if not (letter and letter in " \t\r\n"):
                return letter
            spaces = _SPACE.match(self._text, self._at)
            self._at = spaces.end() if spaces else self._at

    def members(self) -> Iterator[str]:
        """The keys of an object."""
        for _ in self._between("{", "}"):
            if self.peek() != '"':
                raise ValueError("a key is no string")
            key = self._string()
            self._expect(":")
            yield key

    def items(self) -> Iterator[None]:
        return self._between("[", "]")

    def value(self) -> Any:
        return self._value(self.letters_read, self._in_long_strings)

    def _value(self, start: int, in_long_strings: int) -> Any:
        letters = self.letters_read - start
        if letters > MOST_LETTERS or letters - (self._in_long_strings - in_long_strings) > _MOST_SMALL_PARTS:
            raise TooLarge
        first = self.peek()
        if first == '"':
            return self._string()
        try:
            value, self._at = _decode(self._text, self._at)
        except json.JSONDecodeError:  # it may only go on past what is held
            if first == "[":
                return [self._value(start, in_long_strings) for _ in self.items()]
            return {key: self._value(start, in_long_strings) for key in self.members()}
        return value

    def _string(self) -> str:
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                held = len(self._text) - self._at
                is_cut_off = error.pos == self._at or error.pos > len(self._text) - len("\\u0000\\u0000")
                if is_cut_off and held > MOST_LETTERS:
                    raise TooLarge from None
                if not (is_cut_off and self._read_on(min(held, MOST_LETTERS // 8))):
                    raise
            else:
                self._in_long_strings += end - self._at if len(value) > 1000 else 0
                self._at = end
                return typed(value, str)

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, letter: str) -> None:
        if self.peek() != letter:
            raise ValueError(f"{letter} is missing")
        self._at += 1

    def _read_on(self, size: int) -> bool:
        """Returns whether there was more."""
        data = self._file.read(size)
        if data:
            self._before += self._at
            self._text = self._text[self._at :] + self._decoder.decode(data)
            self._at = 0
        return bool(data)
