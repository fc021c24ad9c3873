"""This table has the route to each screen, typed with the arguments that the screen takes."""

from typing import TYPE_CHECKING

from minesweeper.ui.kit.route import Route

if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import date
    from pathlib import Path

    from minesweeper.base.errors import Problem
    from minesweeper.base.work import Task
    from minesweeper.picture.reader import PictureReader
    from minesweeper.picture.reading import Reading
    from minesweeper.picture.thumbnail import Screenshot
    from minesweeper.play.analysis.position import Analysis
    from minesweeper.play.analysis.viewing import Viewing
    from minesweeper.play.learn.lessons import Lesson
    from minesweeper.play.learn.puzzle_course import Puzzle
    from minesweeper.play.rush.rush import Rush
    from minesweeper.profile.progress.drill_log import Skill
    from minesweeper.replay.playback import Playback
    from minesweeper.replay.recording import Recording
    from minesweeper.solver.topics import Topic

UNSAVED: "Route[[Problem]]" = Route("dialogs.unsaved")
MAKE_ROOM: "Route[[]]" = Route("dialogs.make_room")
QUIT: "Route[[]]" = Route("dialogs.quit")
PROGRESS: "Route[[str, str, Callable[[], float], Task[object], Callable[[], object]]]" = Route(
    "dialogs.progress"
)
GAME: "Route[[]]" = Route("game.game")
DETAILS: "Route[[]]" = Route("game.details")
SHARE: "Route[[Recording]]" = Route("game.share")
NAME: "Route[[str]]" = Route("game.name")

MENU: "Route[[]]" = Route("game.menu")
CUSTOM: "Route[[]]" = Route("game.custom")
LOGIC: "Route[[]]" = Route("game.logic")
DAILY: "Route[[]]" = Route("game.daily")
HELP: "Route[[]]" = Route("game.help")
SETTINGS: "Route[[]]" = Route("settings.settings")
LANGUAGE: "Route[[]]" = Route("settings.language")
CONTROLS: "Route[[]]" = Route("settings.controls")
KEYPAD: "Route[[str, int | None, int, Callable[[int], object], Callable[[], object] | None]]" = Route(
    "dialogs.keypad"
)
KEY_CHOICE: "Route[[str, str]]" = Route("settings.key_choice")
OPEN: "Route[[]]" = Route("analysis.open")
SOLVE: "Route[[]]" = Route("analysis.solve")
FILES: "Route[[list[Path]]]" = Route("analysis.files")

RUSH: "Route[[date | None, int]]" = Route("rush.rush")
CHOICE: "Route[[Rush]]" = Route("rush.choice")
SCORES: "Route[[str]]" = Route("rush.scores")

LESSONS: "Route[[]]" = Route("learn.lessons")
LESSON: "Route[[Lesson, bool]]" = Route("learn.lesson")
COACH: "Route[[]]" = Route("learn.coach")
DRILLS: "Route[[]]" = Route("learn.drills")
DRILL: "Route[[Topic | None]]" = Route("learn.drill")
PATCH: "Route[[Skill]]" = Route("learn.patch")
PUZZLES: "Route[[]]" = Route("learn.puzzles")
PUZZLE: "Route[[Puzzle]]" = Route("learn.puzzle")

RECORDS: "Route[[]]" = Route("records.records")
HISTORY: "Route[[]]" = Route("records.history")
EARLIER: "Route[[]]" = Route("records.earlier")
WAITING: "Route[[]]" = Route("game.waiting")
VIEWER: "Route[[Playback, int | None]]" = Route("analysis.viewer")
POSITION: "Route[[Analysis, Screenshot | None, Callable[[], object] | None]]" = Route("analysis.position")
POSITIONS: "Route[[]]" = Route("analysis.positions")
POSITION_MENU: "Route[[Analysis, Callable[[], object] | None]]" = Route("analysis.position_menu")
FRAME: "Route[[PictureReader, Reading | None]]" = Route("analysis.frame")
REVIEW: "Route[[Viewing]]" = Route("analysis.review")
