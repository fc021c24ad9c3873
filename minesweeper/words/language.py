"""These gettext wrappers translate texts. Each text is a whole sentence or label, with named placeholders."""

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None


def use_catalogue(compiled: bytes | None) -> None:
    """English needs none, which keeps gettext out of its start-up."""
    global _catalogue
    _catalogue = None
    if compiled:
        from gettext import GNUTranslations

        _catalogue = GNUTranslations(BytesIO(compiled))


def _(english: str) -> str:
    return _catalogue.gettext(english) if _catalogue else english


def ngettext(singular: str, plural: str, count: int) -> str:
    if _catalogue:
        return _catalogue.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def pgettext(context: str, english: str) -> str:
    """For a word that means two things, such as Play or Flag."""
    return _catalogue.pgettext(context, english) if _catalogue else english


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    # Translators: only what stands between the two placeholders may change.
    between = pgettext("two sentences", "{first} {second}").format(first="", second="")
    return between.join(filter(None, parts))


def labels(*parts: str) -> str:
    """Labels that each stand alone, on one line. Empty ones are left out."""
    return " · ".join(filter(None, parts))


def read_aloud(*parts: str) -> str:
    """Labels and sentences for a screen reader, which pauses at a line break."""
    return "\n".join(filter(None, parts))
