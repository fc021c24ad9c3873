import pytest

from minesweeper.controls.events import Finger, Phase
from minesweeper.controls.schemes import Gesture
from minesweeper.controls.touch import Drag, Tap, Touch

DOWN, MOVE, UP, CANCEL = Phase


def feed(touch, *events):
    return [result for event in events for result in touch.feed(Finger(*event))]


@pytest.mark.parametrize(
    ("density", "slide", "taps"), [(1, 9, True), (1, 10, False), (2, 19, True), (2, 20, False)]
)
def test_a_tap_may_slide_under_ten_css_pixels_and_acts_where_it_landed(density, slide, taps):
    end = (50 + slide, 50)
    results = feed(Touch(density), (DOWN, (50, 50), 0), (MOVE, end, 0), (UP, end, 0))
    assert results == ([Tap((50, 50))] if taps else [Drag((slide, 0), 1, end)])


def test_a_finger_that_slides_away_and_back_does_not_tap():
    path = [(DOWN, (0, 0), 0), (MOVE, (40, 0), 0), (MOVE, (0, 0), 0), (UP, (0, 0), 0)]
    assert [type(result) for result in feed(Touch(), *path)] == [Drag, Drag]


@pytest.mark.parametrize(
    ("seconds", "doubt", "gesture"),
    [
        (0.25, 0, Gesture.TAP),
        (0.3, 0, Gesture.DOUBTFUL_PRESS),
        (0.55, 0, Gesture.LONG_PRESS),
        (0, 0.6, Gesture.DOUBTFUL_PRESS),  # both ends came at once after a stall, with no times
        (0.6, 0.6, Gesture.DOUBTFUL_PRESS),
    ],
)
def test_a_press_is_judged_by_the_times_of_its_ends(seconds, doubt, gesture):
    assert feed(Touch(), (DOWN, (5, 5), 0, 10, doubt), (UP, (5, 5), 0, 10 + seconds, doubt)) == [
        Tap((5, 5), gesture)
    ]


@pytest.mark.parametrize(("second_lifts_at", "taps"), [(0.2, 2), (0.5, 0)])
def test_two_taps_that_overlap_both_count_if_each_is_short(second_lifts_at, taps):
    one = (0, 0)
    two = (90, 0)
    events = [(DOWN, one, 0, 0), (DOWN, two, 1, 0.05), (UP, one, 0, 0.1), (UP, two, 1, second_lifts_at)]
    assert [tap.at for tap in feed(Touch(), *events)] == [one, two][:taps]


def test_a_cancelled_touch_leaves_no_tap():
    assert feed(Touch(), (DOWN, (0, 0), 0), (CANCEL, (0, 0), 0)) == []


def test_a_flick_glides_on_and_comes_to_rest():
    touch = Touch()
    feed(touch, (DOWN, (0, 0), 0), *((MOVE, (20 * frame, 0), 0, frame / 60) for frame in range(1, 6)))
    feed(touch, (UP, (100, 0), 0, 5 / 60))
    glide = [drag.shift[0] for _ in range(600) if (drag := touch.glide(1 / 120))]
    assert glide == sorted(glide, reverse=True)
    assert 30 < len(glide) < 300
    assert sum(glide) > 100
