from datetime import date

import pytest
from babel import Locale
from babel.dates import get_month_names
from babel.messages.catalog import Catalog
from babel.numbers import get_decimal_symbol
from update_catalogues import TAGS, compiled, extract, faults, read

from minesweeper.host.catalogues import catalogue_file
from minesweeper.words import quantities
from minesweeper.words.language import use_catalogue
from minesweeper.words.languages import LANGUAGES, first_spoken, first_weekday, language_for
from minesweeper.words.speech import seconds


@pytest.fixture(scope="module")
def texts():
    return extract()


def speak(tag):
    use_catalogue(catalogue_file(tag).read_bytes())


@pytest.mark.parametrize("tag", TAGS)
def test_nothing_is_missing_or_stale_and_the_compiled_catalogue_is_current(tag, texts):
    catalogue = read(tag)
    assert list(faults(catalogue, texts)) == []
    assert catalogue_file(tag).read_bytes() == compiled(catalogue), "run tools/update_catalogues.py"


def test_each_kind_of_fault_is_found():
    texts = Catalog()
    german = Catalog("de")
    for english in ("New", "Empty", "{count} left", "Good {name}", ("One mine", "{count} mines")):
        texts.add(english)
    german.add("Old", "Alt")
    german.add("Empty", "")
    german.add("{count} left", "{Zahl} übrig")
    german.add("Good {name}", "Gut {name}")
    german.add(("One mine", "{count} mines"), ("Eine Mine", "Minen"))
    assert sorted(faults(german, texts)) == [
        "missing: 'Empty'",
        "missing: 'New'",
        "placeholders differ: '{count} left'",
        "placeholders differ: ('One mine', '{count} mines')",
        "stale: 'Old'",
    ]


@pytest.mark.parametrize("tag", TAGS)
def test_decimal_marks_and_months_agree_with_unicodes_data(tag):
    speak(tag)
    locale = Locale.parse("es_419" if tag == "es" else tag.replace("-", "_"))
    assert quantities.stopwatch(12340) == f"12{get_decimal_symbol(locale)}34"
    for month, name in get_month_names("wide", "stand-alone", locale).items():
        shown = quantities.month_and_year(date(2026, month, 1))
        assert name.lower() in shown.lower() or f"2026年{month}月" == shown


def test_russian_has_three_plural_forms():
    speak("ru")
    assert [seconds(count).split()[1] for count in (1, 3, 11, 21)] == [
        "секунда",
        "секунды",
        "секунд",
        "секунда",
    ]


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [("de_AT.UTF-8", "de"), ("pt-PT", "pt-BR"), ("zh_CN", "zh-Hans"), ("nl fr-BE en", "fr"), ("C", "en")],
)
def test_the_first_of_the_systems_languages_that_the_game_speaks_is_taken(asked, spoken):
    assert first_spoken(asked.split()) is LANGUAGES[spoken]


@pytest.mark.parametrize(
    "name", ["en_US", "en_GB", "de_DE", "es_ES", "es_MX", "fr_CA", "pt_BR", "ja_JP", "zh_CN"]
)
def test_the_week_starts_where_unicodes_data_says(name):
    assert first_weekday(language_for(name), [name]) == Locale.parse(name).first_week_day
