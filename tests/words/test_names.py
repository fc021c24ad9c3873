"""One thing has one name, on every screen, in every language and in the manual."""

import re
from collections import defaultdict

import pytest
import update_catalogues

from minesweeper.words.languages import LANGUAGES
from tests.helpers import ROOT

TAGS = pytest.mark.parametrize("tag", [tag for tag in LANGUAGES if tag != "en"])
# Each line is one thing, which English says in several ways as its grammar needs.
ONE_THING = [
    {"wins", "won"},
    {"pause", "paused"},
    {"delete", "erase", "wipe", "remove"},
    {"back", "previous"},
    {"play", "play it"},
    {"daily", "daily board", "today's board"},
    {"question mark", "question marks"},
    {"flag", "flags"},
    {"restart", "start again"},
    {"none", "none given", "off"},
    {"used", "yes"},
    {"later", "not now"},
    {"again", "play again", "try again"},
    {"drill", "drills"},
    {"custom", "custom board"},
    {"no-guess", "no-guess boards"},
    {"a mine", "mine", "mines"},
    {"import", "imported"},
    {"star", "starred"},
    {"time", "time is up"},
    {"chord", "chording"},
    {"a wrong flag", "wrong flag"},
]
BUTTONS = [
    "Next",
    "Why",
    "Draft",
    "Undo",
    "Export",
    "Import",
    "Open",
    "Edit",
    "Hint",
    "Odds",
    "Settings",
    "Details",
]
OTHER_WORDS = r"\b(cells?|tiles?|bombs?|reveal\w*|uncover\w*|provabl\w*|crossed-out|long press)\b"
PLAYERS_PAGES = ["playing", "getting-better", "board-help", "more-ways", "your-data"]


def texts(tag):
    """English and its translation, for all that a window shows."""
    for message in update_catalogues.read(tag):
        if message.id and not all("/cli/" in place for place, _line in message.locations):
            yield (message.id[0], message.string[0]) if message.pluralizable else (message.id, message.string)


def players_pages():
    return [(ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8") for page in PLAYERS_PAGES]


def bare(name):
    return name.casefold().strip(".!?…。！\u00a0")


@TAGS
def test_two_things_never_share_a_name(tag):
    meanings = defaultdict(set)
    for english, translated in texts(tag):
        if re.fullmatch(r"[A-Za-z][\w' -]*[.!…]?", english) and len(english.split()) <= 4:
            meanings[bare(translated)].add(bare(english))
    shared = {name: all for name, all in meanings.items() if len(all) > 1}
    assert {name: all for name, all in shared.items() if not any(all <= one for one in ONE_THING)} == {}


@TAGS
def test_a_sentence_calls_a_button_by_the_name_that_is_on_it(tag):
    catalogue = update_catalogues.read(tag)
    wrong = []
    checked = 0
    for name in BUTTONS:
        shown = bare(catalogue.get(name).string)
        stem = shown[: max(len(shown) - 2, 4)]
        for english, translated in texts(tag):
            if re.search(rf"([a-z,] {name}\b|^Undo brings|Export keeps)", english) and name in english:
                checked += 1
                wrong += [] if stem in translated.casefold() else [(shown, translated)]
    assert checked > 10
    assert wrong == []


def test_the_screens_and_the_manual_use_no_second_word_for_a_thing():
    pages = players_pages()
    english = [english for english, _translated in texts("de")]
    assert [word for words in (*pages, *english) for word in re.findall(OTHER_WORDS, words, re.I)] == []


def test_each_way_through_the_menus_in_the_manual_has_the_names_on_the_screen():
    names = {bare(english) for english, _translated in texts("de")}
    manual = " ".join(" ".join(players_pages()).split())
    steps = re.findall(r"→ \*\*(.+?)\*\*", manual) + re.findall(r"→ ([A-Z][\w -]+?) →", manual)
    assert len(steps) > 5
    assert [step for step in steps if bare(step) not in names] == []
