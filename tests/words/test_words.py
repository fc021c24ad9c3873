import gettext
import pickle

import pytest

from minesweeper import Level
from minesweeper.base.work import finish
from minesweeper.solver import Position
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.words import language
from minesweeper.words.advice import hint_text
from minesweeper.words.errors import error_sentence


class Marking(gettext.NullTranslations):
    """Brackets each text that it is asked for, and shows the count that chose a plural."""

    def gettext(self, message):
        return f"<{message}>"

    def ngettext(self, singular, plural, count):
        return f"<{count}|{plural}>"


@pytest.fixture
def marking(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Marking())


def test_a_hint_is_looked_up_as_a_whole_sentence_with_its_plural(marking):
    (step,) = finish(find_hint(Position.parse("FF#\n22#", mines=2), (0, 0)))
    assert (
        hint_text(step, ())
        == "<2|This 2 already touches its 2 mines, so every other square around it is safe.>"
    )


def test_an_error_is_translated_for_a_player_and_stays_english_for_a_script(marking):
    with pytest.raises(ValueError, match=r"^a 9x9 board takes 0 to 72 mines") as caught:
        Level(9, 9, 75)
    copied = pickle.loads(pickle.dumps(caught.value))  # as when it is raised in a pool of processes
    assert str(copied) == str(caught.value)
    assert error_sentence(copied).startswith("<a 9x9 board takes 0 to 72 mines")
