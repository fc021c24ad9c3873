"""The ways to each screen."""

from typing import TYPE_CHECKING

from minesweeper.ui.kit.route import Route

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from minesweeper.base.errors import Problem
    from minesweeper.base.work import Task
    from minesweeper.engine.codes import FixedBoard
    from minesweeper.picture.reader import PictureReader
    from minesweeper.picture.reading import Reading
    from minesweeper.picture.thumbnail import Screenshot
    from minesweeper.play.analysis.position import Analysis
    from minesweeper.play.analysis.viewing import Viewing
    from minesweeper.play.learn.lessons import Lesson
    from minesweeper.profile.progress.drill_log import Knack
    from minesweeper.replay.playback import Playback
    from minesweeper.replay.recording import Recording
    from minesweeper.solver.topics import Topic

UNSAVED: "Route[[Problem]]" = Route("unsaved")
MAKE_ROOM: "Route[[]]" = Route("make_room")
QUIT: "Route[[]]" = Route("quit")
PROGRESS: "Route[[str, str, Callable[[], float], Task[object], Callable[[], object]]]" = Route("progress")
GAME: "Route[[]]" = Route("game")
DETAILS: "Route[[]]" = Route("details")
SHARE: "Route[[FixedBoard]]" = Route("share")
CHALLENGE: "Route[[Recording]]" = Route("challenge")
NAME: "Route[[str]]" = Route("name")

MENU: "Route[[]]" = Route("menu")
CUSTOM: "Route[[]]" = Route("custom")
LOGIC: "Route[[]]" = Route("logic")
DAILY: "Route[[]]" = Route("daily")
HELP: "Route[[]]" = Route("help")
SETTINGS: "Route[[]]" = Route("settings")
LANGUAGE: "Route[[]]" = Route("language")
CONTROLS: "Route[[]]" = Route("controls")
KEYPAD: "Route[[str, int, int, Callable[[int], object]]]" = Route("keypad")
KEY_CHOICE: "Route[[str, str]]" = Route("key_choice")
OPEN: "Route[[]]" = Route("open")
FILES: "Route[[list[Path]]]" = Route("files")

RUSH: "Route[[]]" = Route("rush")
SCORES: "Route[[str]]" = Route("scores")

LESSONS: "Route[[]]" = Route("lessons")
LESSON: "Route[[Lesson, bool]]" = Route("lesson")
COACH: "Route[[]]" = Route("coach")
DRILLS: "Route[[]]" = Route("drills")
DRILL: "Route[[Topic | None]]" = Route("drill")
PATCH: "Route[[Knack]]" = Route("patch")
PUZZLES: "Route[[]]" = Route("puzzles")
PUZZLE: "Route[[int]]" = Route("puzzle")  # by its number; 0 for an endless one

RECORDS: "Route[[]]" = Route("records")
HISTORY: "Route[[]]" = Route("history")
EARLIER: "Route[[]]" = Route("earlier")
WAITING: "Route[[]]" = Route("waiting")
VIEWER: "Route[[Playback, int | None]]" = Route("viewer")
POSITION: "Route[[Analysis, Screenshot | None, Callable[[], object] | None]]" = Route("position")
POSITIONS: "Route[[]]" = Route("positions")
POSITION_MENU: "Route[[Analysis, Callable[[], object] | None]]" = Route("position_menu")
FRAME: "Route[[PictureReader, Reading | None]]" = Route("frame")
REVIEW: "Route[[Viewing]]" = Route("review")
