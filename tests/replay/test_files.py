"""One small game, written by hand in each format."""

import struct
from contextlib import suppress
from random import Random

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import evf, mbf, mvf
from minesweeper.replay.importing import MAX_FILE_BYTES, open_replay
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Dealing, Move, Recording
from minesweeper.replay.review import review
from tests.helpers import marked, text
from tests.replay.damage import assert_survives_damage, damaged

# On a 4x2 board with a mine at (3, 0): dig (0, 0), then (3, 1) a second and a half later.
CLICKS = [(0, "down", 8, 8), (0, "up", 8, 8), (1400, "down", 56, 24), (1500, "up", 56, 24)]


def rawvf_file(player=b"Ada", mode=b"Classic"):
    lines = [
        b"%.3f %s (%d %d)" % (ms / 1000, b"lc" if kind == "down" else b"lr", x, y)
        for ms, kind, x, y in CLICKS
    ]
    header = b"Player: %s\nWidth: 4\nHeight: 2\nMines: 1\nTime: 1.5\nMode: %s\n" % (player, mode)
    return header + b"Board:\n000*\n0000\nEvents:\n" + b"\r\n".join(lines) + b"\n"


def avf_file(player=b"Ada"):
    events = b"".join(
        bytes([3 if kind == "down" else 5, 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for ms, kind, x, y in CLICKS
    )
    header = bytes([52, 9, 9, 9, 9, 6, 3, 1, 0, 1, 1, 4, 127, 9]) + b"[3|W4H2M1|1.1.2026.10:00:00:0|B2T2.50]"
    return header + events + bytes(8) + b"cs=x\rSkin: 1\r" + player + b"\rMinesweeper Arbiter"


def rmv_file(player=b"Ada", mode=0):
    events = b"".join(
        bytes([2 if kind == "down" else 3]) + ms.to_bytes(3) + struct.pack(">Bhh", 0, x, y)
        for ms, kind, x, y in CLICKS[1:]
    )
    board = bytes([0, 0, 0, 0, 4, 2, 0, 1, 3, 0])
    properties = bytes([0, 0, mode, 3, 2, 0, 16])
    sections = [
        b"test",
        bytes([0, 1, len(player)]) + player,
        board,
        b"",
        properties,
        bytes(2),
        events + b"\x10" + bytes(8),
    ]
    return b"*rmv" + struct.pack(">HBBI6HIH", 2, 1, 5, 0, *map(len, sections), 0) + b"".join(sections)


def evf_3_file(player=b"Ada", mode=0):
    events = b"".join(
        bytes([2 if kind == "down" else 3]) + ms.to_bytes(3) + struct.pack(">HH", x, y)
        for ms, kind, x, y in CLICKS
    )
    header = struct.pack(">5BHBHH", 3, 0x80, 0, 2, 4, 1, 16, mode, 2) + bytes(3)
    return header + b"test\0" + player + bytes(7) + b"\x10" + events + b"\xff"


def evf_4_file(player=b"Ada"):
    return finish(evf.write(finish(open_replay(evf_3_file(player)))))


def mvf_file(player=b"Ada", release=b"5", mode=1):
    order = mvf._bit_order(77)  # the real files check this against Clone's own shuffle
    samples = b""
    for ms, kind, x, y in CLICKS:
        bits = (4 if kind == "down" else 0) | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        samples += sum((bits >> index & 1) << place for index, place in enumerate(order)).to_bytes(
            5, "little"
        )
    header = (b"\x11\x4d" + bytes(25) + release).ljust(74, b"\0")
    header += struct.pack(">BBH5B13xBBBH", 1, 2, 2008, 3, 4, 5, 4, mode, 0, 4, 2, 1) + bytes(
        [4, 1, len(player)]
    )
    return header + player + (77).to_bytes(2) + len(CLICKS).to_bytes(3) + samples


WRITERS = [mvf_file, rawvf_file, avf_file, rmv_file, evf_3_file, evf_4_file]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(
    ("raw", "name"),
    [(b"Ada", "Ada"), ("王 é".encode(), "王 é"), (b"\xcd\xf5\xff", ""), (b"a\x1b[2J", "a[2J")],
)
def test_each_format_opens_whatever_the_players_name(write, raw, name):
    game = finish(open_replay(write(raw)))
    assert game.player == name
    assert str(game.played_game()) == text("..1F ..11")
    assert finish(Playback.load(game)).figures == (1500, 2, 2, 2, 0, 0, True, False)


@pytest.mark.parametrize("write", WRITERS)
def test_a_damaged_file_gives_a_game_or_our_error(write):
    assert_survives_damage(write(), 1000)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "not an AVF"),
        (bytes(MAX_FILE_BYTES + 1), "too large"),
        (rmv_file()[:-20], "cut off"),
        (rawvf_file()[:-20], "cut off"),
        (rawvf_file(mode=b"Lucky"), "variant"),
        (rmv_file(mode=2), "variant"),
        (mvf_file(mode=4), "variant"),
        (mvf_file(release=b"6"), "Clone 2006 or 2007"),
        (mvf_file()[:-3], "cut off"),
        (evf_4_file()[:-3] + bytes([100, 0, 1, 1, 0, 0, 0]), "board or metric events"),
        (evf_3_file(mode=11), "variant"),
        (rawvf_file().replace(b"Mines: 1", b"Mines: 7"), "1 mines, not 7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause(data, cause):
    with pytest.raises(ReplayError, match=cause):
        finish(open_replay(data))


def recording_of(picture, *moves):
    rows = picture.split()
    mines = frozenset(marked(picture, "*"))
    played = [Move(ms, Verb(verb), cell) for ms, verb, cell in moves]
    return Recording(len(rows[0]), len(rows), len(mines), mines, ms=played[-1].ms, moves=played)


def test_our_own_game_becomes_classic_clicks_that_another_program_reads():
    game = recording_of(
        "##*## ##### ####*",
        (0, "f", (4, 0)),
        (0, "f", (4, 0)),
        (0, "q", (4, 2)),
        (0, "d", (0, 0)),
        (300, "q", (2, 0)),
        (500, "q", (3, 0)),
        (600, "q", (3, 0)),  # now a question mark
        (70_000, "c", (2, 1)),
        (70_100, "d", None),
        (70_200, "c", (3, 1)),
    )
    game.track = [(100, 3, 3), (69_000, 40, 20)]
    again = finish(open_replay(finish(evf.write(game))))
    assert again.ms == 70_200
    assert str(again.played_game()) == text(".1F1. .1121 ...1F")
    video = pytest.importorskip("ms_toollib").EvfVideo("", list(finish(evf.write(game))))
    video.parse()
    video.analyse()
    assert video.rtime == 70.2
    assert video.bbbv == finish(Playback.load(game)).figures.bbbv
    assert video.is_completed


def test_the_review_marks_guesses_wrong_flags_and_pauses():
    game = recording_of(
        "#### #*## #### ###*",
        (0, "d", (0, 0)),
        (200, "d", (1, 0)),
        (5200, "f", (2, 2)),
        (5300, "d", (0, 1)),
        (5400, "d", (2, 0)),
    )
    marks = [(mark.kind, mark.cell, mark.risk, mark.pause_ms) for mark in finish(review(game)).marks]
    assert marks == [
        ("forced guess", (1, 0), 1 / 3, None),
        ("pause", (2, 2), None, 5000),
        ("wrong flag", (2, 2), None, None),
        ("needless guess", (0, 1), 0.5, None),
    ]


def test_a_jump_on_the_timeline_equals_playing_up_to_there():
    moves = [(100 * place, "d" if place % 4 else "f", (place % 20, place // 20 * 2)) for place in range(40)]
    game = recording_of(" ".join(["#" * 20, "*#" * 10, "#" * 20]), *moves, (5000, "c", (0, 1)))
    playback = finish(Playback.load(game))
    assert len(playback.indices) > 35
    for step, place in enumerate(playback.indices, 1):
        assert playback.step_at(game.moves[place].ms) == step
        assert str(playback.game_at(step)) == str(game.up_to(place + 1).played_game())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_rawvf_reads_however_an_editor_saved_it(encoding, line_end):
    saved = rawvf_file().decode().replace("\r", "").replace("\n", line_end).encode(encoding)
    assert finish(open_replay(saved)) == finish(open_replay(rawvf_file()))


def test_only_a_win_is_fair():
    won, lost = (recording_of("#*##", (0, "d", (3, 0)), (5, "d", last)) for last in ((0, 0), (1, 0)))
    assert [finish(evf.write(game, Dealing.RANDOM))[1] & 0x20 for game in (won, lost)] == [0x20, 0]


def test_a_game_that_was_left_keeps_its_time_and_any_name_or_clock_can_be_saved():
    game = recording_of("#*##", (0, "d", (3, 0)), (2800, "f", (1, 0)))
    game.ms = 48_500
    game.player = "A\0d\ud800a"
    game.saved_at = -(2**70)
    again = finish(open_replay(finish(evf.write(game))))
    assert again.ms == 48_500
    assert again.player == "Ada"
    assert again.up_to(1).player == ""
    game.ms = 2**40
    with pytest.raises(ReplayError, match="too long for EVF"):
        finish(evf.write(game))


def test_a_damaged_mbf_gives_a_board_or_our_error():
    mines = frozenset(marked("*#### ##### ####*", "*"))
    rng = Random(1)
    opened = 0
    data = mbf.write(5, 3, mines)
    assert mbf.read(data) == (5, 3, mines, (2, 1))
    for _ in range(2000):
        if contents_of(bad := bytes(damaged(data, rng))) is Contents.MBF:
            with suppress(ReplayError):
                board = mbf.read(bad)
                assert board.first not in board.mines
                opened += 1
    assert opened
