import pytest

from minesweeper.controls.events import Finger, Phase
from minesweeper.controls.touch import Drag, Tap, Touch


def feed(touch, *events):
    results = (touch.feed(Finger(phase, at, finger)) for phase, at, finger in events)
    return [result for result in results if result is not None]


@pytest.mark.parametrize(
    ("density", "slide", "taps"), [(1, 9, True), (1, 10, False), (2, 19, True), (2, 20, False)]
)
def test_a_tap_may_slide_under_ten_css_pixels_and_acts_where_it_landed(density, slide, taps):
    end = (50 + slide, 50)
    results = feed(Touch(density), (Phase.DOWN, (50, 50), 0), (Phase.MOVE, end, 0), (Phase.UP, end, 0))
    assert results == ([Tap((50, 50))] if taps else [Drag((slide, 0), 1, end)])


def test_a_finger_that_slides_away_and_back_does_not_tap():
    path = [(Phase.DOWN, (0, 0), 0), (Phase.MOVE, (40, 0), 0), (Phase.MOVE, (0, 0), 0), (Phase.UP, (0, 0), 0)]
    assert [type(result) for result in feed(Touch(), *path)] == [Drag, Drag]


def test_a_long_press_acts_once_and_its_release_does_nothing():
    touch = Touch(long_press=0.3)
    feed(touch, (Phase.DOWN, (5, 5), 0))
    assert [touch.step(0.2) for _ in range(3)] == [None, Tap((5, 5), long=True), None]
    assert feed(touch, (Phase.UP, (5, 5), 0)) == []


def test_a_second_finger_or_a_cancel_leaves_no_tap():
    two = [(Phase.DOWN, (0, 0), 0), (Phase.DOWN, (90, 0), 1), (Phase.UP, (90, 0), 1), (Phase.UP, (0, 0), 0)]
    assert feed(Touch(), *two, (Phase.DOWN, (0, 0), 0), (Phase.CANCEL, (0, 0), 0)) == []


def test_a_flick_glides_on_and_comes_to_rest():
    touch = Touch()
    feed(touch, (Phase.DOWN, (0, 0), 0))
    for frame in range(1, 6):
        touch.step(1 / 60)
        feed(touch, (Phase.MOVE, (20 * frame, 0), 0))
    feed(touch, (Phase.UP, (100, 0), 0))
    glide = [drag.shift[0] for _ in range(600) if (drag := touch.step(1 / 120))]
    assert glide == sorted(glide, reverse=True)
    assert 30 < len(glide) < 300
    assert sum(glide) > 100
