"""These functions decode a text file, whether an editor saved it as UTF-8 or UTF-16."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE


def encoding_of(start: bytes) -> str:
    return "utf-16" if start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8"


def as_text(data: bytes) -> str:
    """A code page spoils only the letters beyond ASCII."""
    return data.decode(encoding_of(data), errors="replace").removeprefix("\ufeff")
