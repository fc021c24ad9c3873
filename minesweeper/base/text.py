"""A file's bytes as text."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE


def as_text(data: bytes) -> str:
    """Whether an editor saved it as UTF-8 or UTF-16. A code page spoils only the letters beyond ASCII."""
    encoding = "utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8"
    return data.decode(encoding, errors="replace").removeprefix("\ufeff")
