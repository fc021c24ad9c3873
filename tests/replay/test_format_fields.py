"""Each field and each kind of event in the replay formats, in files that are written by hand."""

import struct
from datetime import UTC, datetime

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.engine.layout import pack_mines
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import avf, evf, mbf, rawvf, rmv, video
from minesweeper.replay.formats.video import (
    LEFT_DOWN,
    LEFT_UP,
    MIDDLE_DOWN,
    MIDDLE_UP,
    RIGHT_DOWN,
    RIGHT_UP,
    MouseEvent,
    Video,
)
from minesweeper.replay.importing import open_replay, play_video
from minesweeper.replay.recording import Dealing, Kind, Move, Recording

MINES = [(3, 0)]
START = datetime(2026, 3, 14, 9, 26, 53, tzinfo=UTC)
UNIX = int(START.timestamp())
LOCAL = START.replace(tzinfo=None)


def read(module, data):
    found = module.read(data)
    return found._replace(events=list(found.events))


def events(*listed):
    return [MouseEvent(*event) for event in listed]


def assert_refused(attempt, cause, **facts):
    with pytest.raises(ReplayError) as refusal:
        attempt()
    assert (refusal.value.cause, refusal.value.facts) == (cause, facts)


def old_evf(version, body=b"", settings=0x80, start=b"%d" % (UNIX * 10**6), end=b"\xff"):
    head = bytes([version, 0, settings][: 3 if version == 3 else 2]) + struct.pack(
        ">BBHBHH", 2, 4, 1, 20, 0, 2
    )
    texts = [b"program", b"Ada", b"", b"", start, b"0", b"XX", b"device"][: 8 if version >= 2 else 7]
    mines = pack_mines(4, 2, MINES)
    return head + (70_000).to_bytes(3) + b"\0".join(texts) + b"\0" + mines + body + end


def new_evf(body=b"", converted=False, mode=0, end=b"\0\0\2ok"):
    head = struct.pack(
        ">BBBBBHBHHI2sQQ", 4, 8 * converted, 0, 2, 4, 1, 20, mode, 2, 900, b"XX", UNIX * 10**6, 0
    )
    texts = b"program\0" + b"converter\0utf-8\0" * converted + b"Ada\0race\0unique\0"
    return head + texts + b"\0\3dev" + pack_mines(4, 2, MINES) + b"\0\1metric\0" + body + end


def step(code, ms=0, across=0, down=0):
    return struct.pack(">BBhh", code, ms, across, down)


@pytest.mark.parametrize("version", range(4))
def test_evf_before_version_4_has_absolute_times_and_places(version):
    data = old_evf(version, b"\2" + (66_000).to_bytes(3) + struct.pack(">HH", 300, 5))
    assert evf.recognises(data)
    pressed = events((66_000, LEFT_DOWN, 300, 5))
    assert read(evf, data) == Video(4, 2, 1, MINES, 20, version == 3, "Ada", pressed, START, 70_000)


@pytest.mark.parametrize("start", [b"", b"noon", b"9" * 5000])
def test_an_evf_start_that_is_no_time_gives_no_date(start):
    assert read(evf, old_evf(3, start=start)).date is None


def test_an_evf_checksum_must_be_whole():
    assert read(evf, old_evf(3, end=bytes(33))).events == []
    assert_refused(lambda: read(evf, old_evf(3, end=bytes(32))), errors.CUT_OFF)
    assert_refused(lambda: read(evf, new_evf(end=b"\0\0\3ok")), errors.CUT_OFF)


@pytest.mark.parametrize("converted", [False, True])
def test_evf_version_4_adds_up_differences_waits_and_outcomes(converted):
    body = step(1, 5, 30, 20) + b"\xff\1\0" + step(2, 1, -4, 3) + bytes([81, 9]) + step(3, 2)
    moved = events((5, None, 30, 20), (262, LEFT_DOWN, 26, 23), (273, LEFT_UP, 26, 23))
    assert read(evf, new_evf(body, converted)) == Video(4, 2, 1, MINES, 20, False, "Ada", moved, START, 900)


@pytest.mark.parametrize(
    ("codes", "presses"),
    [
        ([8], [RIGHT_DOWN, RIGHT_UP]),
        ([2, 9], [LEFT_DOWN, RIGHT_DOWN]),
        ([4, 9], [RIGHT_DOWN, LEFT_DOWN]),
        ([2, 3, 9], [LEFT_DOWN, LEFT_UP, LEFT_DOWN]),
        ([10, 11, 12, 10, 12, 11], [LEFT_DOWN, RIGHT_DOWN, MIDDLE_DOWN, LEFT_UP, MIDDLE_UP, RIGHT_UP]),
    ],
)
def test_some_evf_events_depend_on_the_buttons_that_are_held(codes, presses):
    assert [event.press for event in read(evf, new_evf(b"".join(map(step, codes)))).events] == presses


def test_evf_events_that_are_not_known_are_named():
    assert_refused(lambda: read(evf, new_evf(step(13))), errors.UNKNOWN_EVENT, code=13)
    assert_refused(lambda: read(evf, new_evf(step(100))), errors.BOARD_OR_METRIC_EVENTS)


@pytest.mark.parametrize("mode", range(14))
def test_only_the_modes_with_other_rules_are_refused(mode):
    if mode == 2 or mode > 10:
        assert_refused(lambda: read(evf, new_evf(mode=mode)), errors.VARIANT, mode=mode)
    else:
        assert read(evf, new_evf(mode=mode)).mines == MINES


@pytest.mark.parametrize(
    ("version", "summary", "mines", "pixels", "expected"),
    [
        (4, 0xF8, 7, 5, True),
        (5, 0, 7, 5, False),
        (4, 1, 7, 5, False),
        (4, 0, 8, 5, False),
        (4, 0, 7, 4, False),
    ],
)
def test_evf_is_known_by_a_header_that_makes_sense(version, summary, mines, pixels, expected):
    header = struct.pack(">BBBBBHBH", version, summary, 0, 2, 4, mines, pixels, 0)
    assert evf.recognises(header) is expected
    assert not evf.recognises(header[:-1])


def recording_of(*moves, **fields):
    return Recording(4, 2, 1, frozenset(MINES), moves=[Move(*move) for move in moves], **fields)


def test_a_written_evf_has_the_track_between_its_clicks_and_waits_of_any_length():
    track = [(0, 1, 1), (255, 20, 9), (511, 64, 9), (600, 9, 32), (200_000, 2, 2)]
    moves = (0, Verb.DIG, (0, 0)), (200_000, Verb.DIG, (3, 1))
    recording = recording_of(*moves, ms=200_000, track=track, player="A\0da", saved_at=UNIX * 1000 + 200_000)
    expected = events(
        *((0, press, 8, 8) for press in (LEFT_DOWN, LEFT_UP)),
        (255, None, 20, 9),
        (511, None, 64, 32),
        (600, None, 64, 32),
        *((200_000, press, 56, 24) for press in (LEFT_DOWN, LEFT_UP)),
    )
    data = finish(evf.write(recording))
    assert read(evf, data) == Video(4, 2, 1, MINES, 16, False, "Ada", expected, START, 200_000)
    assert struct.unpack_from(">H", data, 10) == (2,)  # its 3BV


@pytest.mark.parametrize(("played_on", "date"), [(START, START), (LOCAL, START), (None, None)])
def test_a_written_evf_keeps_the_date_of_the_file_that_it_came_from(played_on, date):
    recording = recording_of((0, Verb.DIG, (0, 0)), ms=5000, played_on=played_on)
    assert read(evf, finish(evf.write(recording))).date == date


@pytest.mark.parametrize(
    ("moves", "classic"),
    [
        ([(7, Verb.FLAG_AROUND, (2, 0))], []),
        ([(7, Verb.MARK, (3, 0))] * 3, [(7, Verb.FLAG, (3, 0))] * 2),
        ([(7, Verb.FLAG, (0, 0))], [(7, Verb.FLAG, (0, 0))]),
        ([(7, Verb.FLAG, (2, 0)), (8, Verb.JOINED_CHORD, (2, 0))], [(8, Verb.CHORD, (2, 0))]),
        ([(7, Verb.DIG, None), (8, Verb.CHORD, None)], [(7, Verb.DIG, None)]),
    ],
)
def test_a_written_evf_has_only_clicks_that_other_programs_count(moves, classic):
    early = [(0, Verb.FLAG, (3, 1)), (0, Verb.FLAG, (3, 1)), (0, Verb.DIG, (0, 0))]
    data = finish(evf.write(recording_of(*early, *moves, ms=9), Dealing.RANDOM))
    assert finish(open_replay(data)).moves == [early[-1], *classic]


def test_a_game_with_no_dig_or_of_more_than_a_week_cannot_be_written():
    assert_refused(lambda: finish(evf.write(recording_of((0, Verb.FLAG, (0, 0))))), errors.NOTHING_TO_SAVE)
    week = recording_of((0, Verb.DIG, (0, 0)), ms=video.MAX_MS)
    assert finish(open_replay(finish(evf.write(week)))).ms == video.MAX_MS
    week.ms += 1
    assert_refused(lambda: finish(evf.write(week)), errors.TOO_LONG_TO_SAVE, limit=video.MAX_EVENTS)


def rmv_file(version, body, player=b"\0\1\3Ada", flags=b"", mode=0):
    board = struct.pack(">I", UNIX) + bytes([4, 2, 0, 1, 3, 0])
    properties = bytes([1, 0, mode, 3, 2, 0, 20][: 4 if version == 1 else 7])
    sections = [b"Vienna", player, board, flags, properties]
    sections = [b"result", *sections] if version == 1 else [*sections, b"more"]
    sizes = struct.pack(">6HIH", *map(len, sections), len(body) + 1, 2)
    return (
        b"*rmv"
        + version.to_bytes(2)
        + bytes(4 if version == 1 else 6)
        + sizes
        + b"".join(sections)
        + body
        + b"\x10ok"
    )


def rmv_event(code, ms, x, y):
    return bytes([code]) + ms.to_bytes(3) + struct.pack(">xhh", x, y)


def test_rmv_version_1_measures_from_the_window_and_has_time_stamps():
    data = rmv_file(1, b"\0time" + rmv_event(3, 7, 20, 65) + rmv_event(1, 9, 12, 56))
    expected = events((7, LEFT_DOWN, 8, 9), (7, LEFT_UP, 8, 9), (9, None, 0, 0))
    assert read(rmv, data) == Video(4, 2, 1, MINES, 16, True, "Ada", expected, START)


def test_rmv_version_2_has_early_flags_short_moves_and_squares_as_drawn():
    drawn = b"".join(bytes([code, 1, 1]) for code in (9, 14, 18, 27))
    body = rmv_event(3, 7, 30, 20) + drawn + bytes([28, 5, 0x78, 28, 6, 0xF1])
    expected = events(
        *((0, press, 60, 20) for press in (RIGHT_DOWN, RIGHT_UP)),
        *((7, press, 30, 20) for press in (LEFT_DOWN, LEFT_UP)),
        (12, None, 37, 12),
        (18, None, 36, 13),
    )
    data = rmv_file(2, body, player=b"\0\0", flags=b"\0\1\3\1")
    assert read(rmv, data) == Video(4, 2, 1, MINES, 20, True, "", expected, START)


@pytest.mark.parametrize(("version", "code"), [(1, 28), (2, 0), (2, 8), (2, 29)])
def test_an_rmv_event_of_another_version_is_named(version, code):
    assert_refused(lambda: read(rmv, rmv_file(version, bytes([code] * 9))), errors.UNKNOWN_EVENT, code=code)


def test_an_rmv_version_or_mode_that_is_not_known_is_named():
    assert_refused(lambda: read(rmv, rmv_file(3, b"")), errors.UNKNOWN_RMV, version=3)
    assert_refused(lambda: read(rmv, rmv_file(2, b"", mode=2)), errors.VARIANT, mode=2)


def avf_file(body=bytes([3, 0, 1, 8, 0, 0, 0, 9]), marks=17, tail=b"cs=x\rAda\rMinesweeper Arbiter"):
    header = bytes([52, 9, 9, 9, 9, 6, 3, 1, 0, 1, 1, 4, marks, 9])
    return header + b"[3|W4H2M1|14.3.2026.9:26:53:0|B2T2.50]" + body + bytes(8) + tail


def test_avf_has_numbers_in_two_bytes_and_chords_by_shift():
    body = bytes([3, 0, 1, 8, 0, 0, 0, 9, 11, 1, 2, 3, 4, 5, 6, 7, 5, 0, 2, 0, 0, 0, 7, 0])
    expected = events((0, LEFT_DOWN, 8, 9), (1_537_040, MIDDLE_DOWN, 259, 1287), (1_793_000, MIDDLE_UP, 0, 0))
    assert read(avf, avf_file(body)) == Video(4, 2, 1, MINES, 16, True, "Ada", expected, LOCAL)
    assert not read(avf, avf_file(marks=127)).question_marks


@pytest.mark.parametrize(
    ("tail", "player"),
    [(b"cs=x\ra\rb\rAda\rMinesweeper", "Ada"), (b"cs=x\rMinesweeper", ""), (b"cs=x\rAda\rOther", "")],
)
def test_the_avf_player_is_on_the_line_before_the_programs_name(tail, player):
    assert read(avf, avf_file(tail=tail)).player == player


def test_a_damaged_avf_names_its_damage():
    assert_refused(lambda: read(avf, avf_file(tail=b"")), errors.CUT_OFF)
    assert_refused(lambda: read(avf, avf_file(bytes([2, 0, 1, 0, 0, 0, 0, 0]))), errors.UNKNOWN_EVENT, code=2)
    assert_refused(lambda: read(avf, avf_file().replace(b"\0\1\1\4", b"\0\4\1\4")), errors.BAD_MINE_LIST)


def rawvf_file(header="", board="000*\n0000", body=""):
    return f"Width: 4\nHeight: 2\nMines: 1\n{header}\nBoard:\n{board}\nEvents:\n{body}\n".encode()


def test_rawvf_has_its_header_shift_chords_and_switches_of_question_marks():
    header = f"Player: Ada\nSquareSize: 20\nMarks: On\nTime: 1,25\nTimestamp: {UNIX}\nMode: UPK"
    body = "-0.01 sc 1 1 (8 9)\n0,5 lr (8 9)\n0.6 mt\n1 lr (-3 9)"
    expected = events(
        (-10, MIDDLE_DOWN, 8, 9), (500, MIDDLE_UP, 8, 9), (600, None, 0, 0, True), (1000, LEFT_UP, -3, 9)
    )
    assert read(rawvf, rawvf_file(header, body=body)) == Video(
        4, 2, 1, MINES, 20, True, "Ada", expected, START, 0, 1250
    )
    assert read(rawvf, rawvf_file()) == Video(4, 2, 1, MINES, 16, False, "", [])
    assert read(rawvf, rawvf_file("QuestionMarks: on")).question_marks
    assert rawvf.recognises(b"RawVF_Version: Rev5")


@pytest.mark.parametrize(
    ("stamp", "date"), [("2026/3/14 9:26:53", LOCAL), ("2026-13-14 09:26:53", None), ("14.03.2026", None)]
)
def test_a_rawvf_date_is_read_only_if_it_starts_with_its_year(stamp, date):
    assert read(rawvf, rawvf_file(f"Timestamp: {stamp}")).date == date


@pytest.mark.parametrize(
    ("data", "cause", "facts"),
    [
        (b"RawVF_Version: Rev5\n", errors.NO_BOARD_SECTION, {}),
        (rawvf_file("Mode: Lucky"), errors.VARIANT, {"mode": "lucky"}),
        (rawvf_file("Mines: many"), errors.BAD_HEADER, {"key": "Mines"}),
        (rawvf_file("Width: 1000000000"), errors.BAD_HEADER, {"key": "Width"}),
        (rawvf_file("Height: 4"), errors.CUT_OFF, {}),
        (rawvf_file(board="000*\n000"), errors.BAD_BOARD_SECTION, {"width": 4, "height": 2}),
        (rawvf_file(board="000*\n0X00"), errors.BAD_BOARD_SECTION, {"width": 4, "height": 2}),
        (rawvf_file("Mines: 2"), errors.WRONG_MINE_COUNT, {"found": 1, "promised": 2}),
        (rawvf_file("SquareSize: 0"), errors.NO_SQUARE_SIZE, {}),
        (rawvf_file(), errors.NOTHING_DUG, {}),
        (rawvf_file(body="0 lc (1 1)\n0 lr (1 1)\n700000 mv (1 1)"), errors.BAD_CLOCK, {}),
    ],
)
def test_a_damaged_rawvf_names_its_damage(data, cause, facts):
    assert_refused(lambda: finish(open_replay(data)), cause, **facts)


@pytest.mark.parametrize(
    ("raw", "name"), [(b" A\tda ", "Ada"), ("é".encode() * 70, "é" * 60), (b"\xe9", ""), (b"", "")]
)
def test_a_players_name_is_short_and_printable(raw, name):
    assert video.player_name(raw) == name


@pytest.mark.parametrize(("seconds", "year"), [(0, None), (1, 1970), (2**32 - 1, 2106), (2**32, None)])
def test_a_unix_date_is_one_that_four_bytes_can_hold(seconds, year):
    assert getattr(video.unix_date(seconds), "year", None) == year


def test_a_text_may_be_empty_but_must_end():
    reader = video.Bytes(b"\0ab\0c")
    assert [reader.text(), reader.text()] == [b"", b"ab"]
    assert_refused(reader.text, errors.CUT_OFF)


def test_mouse_events_are_timed_from_the_first_dig_and_leave_a_thinned_track_on_the_board():
    pressed = events(
        (400, LEFT_DOWN, 0, 0),
        (500, LEFT_UP, 0, 0),
        (514, None, 8, 8),
        (515, None, 127, 63),
        *((ms, None, x, y) for ms, x, y in ((600, 128, 0), (700, 0, 64), (800, -1, 0), (900, 0, -1))),
        (950, None, 0, 0, True),
        (1000, RIGHT_DOWN, 100, 2),
        (1001, RIGHT_UP, 200, 2),
    )
    recording = finish(play_video(Video(4, 2, 1, MINES, 32, False, "Ada", iter(pressed), START, 700)))
    moves = (0, Verb.DIG, (0, 0)), (500, Verb.MARK, (3, 0))
    track = [(0, 0, 0), (0, 0, 0), (15, 63, 31), (500, 50, 1)]
    assert recording == recording_of(
        *moves, kind=Kind.IMPORTED, ms=700, player="Ada", played_on=START, track=track
    )


@pytest.mark.parametrize(
    ("width", "height", "mines", "first"),
    [(5, 3, {(0, 0)}, (2, 1)), (7, 1, {(2, 0)}, (4, 0)), (3, 5, {(1, 0), (1, 3)}, (1, 2))],
)
def test_an_mbf_board_starts_on_the_blank_nearest_its_middle_or_else_on_a_number(width, height, mines, first):
    assert mbf.read(mbf.write(width, height, mines)) == (width, height, mines, first)


@pytest.mark.parametrize("places", [[1, 1, 1, 1], [4, 0, 1, 1], [0, 2, 1, 1]])
def test_an_mbf_mine_must_be_on_the_board_and_listed_once(places):
    assert_refused(lambda: mbf.read(bytes([4, 2, 0, 2, *places])), errors.BAD_MINE_LIST)
