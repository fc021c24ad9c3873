"""Every screen, in every language, on the smallest phone."""

import re
import shutil

import pytest

from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.codes import FixedBoard, write_code
from minesweeper.host.incoming import Incoming
from minesweeper.play.classic import switching
from minesweeper.play.learn.drills import DRILLED
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.parts.course import all_lessons
from minesweeper.words.languages import LANGUAGES
from tests.helpers import SAMPLES, need_font_for, safe_covered
from tests.picture.test_reading import smudged
from tests.player import Player

SMALLEST_PHONE = (320, 568)
DENSITY = 2
LEAST_SIZE = 8.5  # CSS pixels
LOSSES = [("1*#*#", (1, 0)), ("#*#1*", (1, 0)), ("*1 #1", (0, 0))]


class Proofreader:
    """Watches every line that is drawn."""

    def __init__(self, monkeypatch):
        self.faults = set()
        self.lines = set()
        label = Paint.label
        wrap = text.wrap.__wrapped__

        def watched_label(paint, words, rect, size, colour, align="centre", style="bold"):
            shown, shown_size = text.fit(words, paint.px(size), rect.w, style)
            self.lines.add(words)
            if shown != words or shown_size < min(size, LEAST_SIZE) * DENSITY:
                self.faults.add(f"too long for its {rect.w // DENSITY} px: {words}")
            if text.showable(words) != words:
                self.faults.add(f"lacks a letter: {words}")
            label(paint, words, rect, size, colour, align, style)

        def watched_paragraph(paint, words, rect, size, colour, align="left", style="body"):
            lines = wrap(words, paint.px(size), rect.w, style)
            pieces = {piece for line in lines for piece in line.split()}
            broken = re.findall(r"[^\W\d\u2e80-\uffff]+", re.sub(r"MS1x\S+", "", words))
            self.faults.update(
                f"broken: {word}" for word in broken if not any(word in each for each in pieces)
            )
            if words and len(lines) * text.line_height(paint.px(size)) > rect.h + paint.px(4):
                self.faults.add(f"too tall: {words}")
            paragraph(paint, words, rect, size, colour, align, style)

        paragraph = Paint.paragraph
        monkeypatch.setattr(Paint, "label", watched_label)
        monkeypatch.setattr(Paint, "paragraph", watched_paragraph)

    def read(self, player, name):
        """Scrolls through the whole screen, and checks that what cannot scroll is on it."""
        group = player.screen.group
        screen = player.host.surface.get_rect()
        while group.scroller.scroll_by(screen.h * 0.7):
            player.settle()
        group.scroller.scroll_by(-1e6)
        for widget in group.widgets:
            if widget not in group.scroller.widgets and not screen.contains(widget.rect):
                self.faults.add(f"off the screen in {name}: {widget.name} {widget.value}")


def lesson_steps(player):
    for name, lesson in all_lessons().items():
        player.press("menu", "lessons", name)
        for index in range(len(lesson.steps)):
            yield f"{name} {index + 1}"
            assert player.camera.tile >= 24 * DENSITY, f"the words of {name} {index + 1} crowd out its board"
            step = lesson.steps[index]
            if not step.answer and index + 1 < len(lesson.steps):
                player.press("next")
            while step.answer and player.screen.board.index == index:
                cell = player.screen.board.remaining()[0]
                (player.flag if cell in step.flag + step.unflag else player.hit)(cell)
        player.app.back_to_game()
        player.settle()


def side_ways(player):
    """What the tour passes by."""
    for topic in DRILLED:
        player.press("menu", "lessons", "drills", topic)
        yield topic
        player.press("show")
        yield f"{topic}, missed"
        player.app.back_to_game()
        player.settle()
    for way in ("history earlier", "reset", "scores"):
        player.press("menu", "records", *way.split())
        yield way
        player.app.back_to_game()
        player.settle()
    for way in ("settings controls dig_key", "open file", "help", "daily play"):
        player.press("menu", *way.split())
        yield way
        player.app.back_to_game()
        player.settle()
    player.hit(player.current.start_square)
    for cell in safe_covered(player.game):  # some are out of view
        player.current.act(Action(Verb.DIG, cell))
    player.settle()
    yield "daily won"
    player.press("details")
    yield "daily details"
    player.press("back")
    for picture, cell in LOSSES:
        player.set_up(picture)
        player.hit(cell)
        yield picture
    player.set_up("X1*#* ###*#")
    player.hit((1, 0))
    yield "wrong flag"
    player.press("face")
    player.hit((4, 4))
    player.wait(3)
    player.press("face")
    yield "undo"
    player.hit((4, 4))
    player.wait(40)
    player.press("face")
    yield "leave"
    player.press("close")
    player.drop_text(write_code(FixedBoard(3, 3, frozenset({(0, 0)}), (2, 2))))
    yield "shared"
    player.press("close", "menu")
    yield "menu in a game"
    player.press("waiting")
    yield "waiting"
    player.host.send(Incoming(smudged(4)[0]))
    player.settle()
    yield "doubts"
    player.press("check")
    yield "mending"
    player.press("close", "back", "open")
    yield "open in a game"
    player.drop_text("nothing")
    yield "refusal"


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_no_text_is_clipped_or_lacks_a_letter(language, monkeypatch, home):
    if language.tag in ("ja", "zh-Hans"):
        need_font_for(language.name)
    reader = Proofreader(monkeypatch)
    player = Player(size=SMALLEST_PHONE, touch=True, density=DENSITY, seed=3, language=language)
    reader.faults.clear()  # from before the window had its size
    assert player.app.language is language
    for name in player.tour():
        reader.read(player, name)
    monkeypatch.setenv("MINESWEEPER_HOME", str(shutil.copytree(SAMPLES / "v1" / "data", home / "older")))
    faults = set(reader.faults)
    player = Player(size=SMALLEST_PHONE, touch=True, density=DENSITY, language=language)
    reader.faults = faults
    player.choose(level="9x9x10", no_guess=False, motion="reduced", confirm_restart=True, gamepad_used=True)
    switching.start(player.current)
    for visit in (lesson_steps, side_ways):
        for name in visit(player):
            reader.read(player, name)
    assert not reader.faults, "\n".join(sorted(reader.faults))
    if language.tag == "ru":  # where a text that escaped translation stands out
        names = r"Deutsch|English|Espa|Fran|Portugu|Brasil|Minesweeper|Enter|Shift|Ctrl|Space|Expert"
        latin = {
            line for line in reader.lines if re.search("[a-z]{4}", re.sub(rf"{names}|\S*\d\S*", "", line))
        }
        assert not {line for line in latin if not re.search("[а-я]", line)}
