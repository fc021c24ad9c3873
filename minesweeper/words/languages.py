"""This module lists the languages that the game is translated into, and picks one for a system's locale."""

from collections.abc import Iterable
from typing import NamedTuple

_MONDAY = 0
_SUNDAY = 6
# From Unicode's CLDR, for the lands where these languages are most spoken.
_SUNDAY_REGIONS = "BR CA CO DO GT HK HN IL IN JM JP KE MO MT MX NI PA PE PH PK PR PT PY SG SV TW US VE ZA"


class Language(NamedTuple):
    tag: str  # as in BCP 47
    name: str  # in the language itself
    english_name: str
    region: str = ""  # the country whose first weekday is used if the system names none


ENGLISH = Language("en", "English", "English")
LANGUAGES = {
    language.tag: language
    for language in (
        Language("de", "Deutsch", "German"),
        ENGLISH,
        Language("es", "Español", "Spanish"),
        Language("fr", "Français", "French"),
        Language("pt-BR", "Português (Brasil)", "Brazilian Portuguese", "BR"),
        Language("ru", "Русский", "Russian"),
        Language("zh-Hans", "简体中文", "Chinese"),
        Language("ja", "日本語", "Japanese", "JP"),
    )
}


def language_for(tag: str) -> Language | None:
    """By the first part of a tag or a locale's name, such as pt-PT or de_AT.UTF-8."""
    return next((each for each in LANGUAGES.values() if _parts(each.tag)[0] == _parts(tag)[0]), None)


def first_spoken(tags: Iterable[str]) -> Language:
    return next(filter(None, map(language_for, tags)), ENGLISH)


def first_weekday(language: Language, system_tags: Iterable[str]) -> int:
    """As `calendar` numbers the days."""
    regions = (
        part
        for tag in system_tags
        if language_for(tag) is language
        for part in _parts(tag)[1:]
        if len(part) == 2
    )
    return _SUNDAY if next(regions, language.region) in _SUNDAY_REGIONS.split() else _MONDAY


def _parts(tag: str) -> list[str]:
    return tag.strip().upper().replace("_", "-").replace("@", ".").partition(".")[0].split("-")
