"""At start-up, a saved bookmark returns the player to the mode and the board that they left."""

from minesweeper.base.work import finish
from minesweeper.engine.diagrams import is_puzzle
from minesweeper.play.learn.more_puzzles import endless_puzzle
from minesweeper.play.learn.puzzle_course import ENDLESS
from minesweeper.profile.games.bookmark import watched_replay
from minesweeper.profile.progress.drill_log import DrillSubject, Skill
from minesweeper.profile.store.fields import day, read
from minesweeper.solver.topics import Topic
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.course import all_lessons, open_drill
from minesweeper.ui.parts.positions import reopen_position
from minesweeper.ui.parts.puzzle_course import course_of, open_over_list, open_sent


def resume(shell: Shell, bookmark: str) -> None:
    """Its list lies under it, as it did. A bookmark that only a later release knows leads nowhere."""
    mode, _, which = bookmark.partition("-")
    if mode == "rush":
        shell.go(routes.RUSH, read(lambda: day(which), None), 0)
    elif mode == "puzzle":
        _resume_puzzle(shell, which)
    elif mode == "lesson" and which in all_lessons():
        shell.go(routes.LESSONS)
        shell.go(routes.LESSON, all_lessons()[which], True)
    elif mode == "drill":
        _resume_drill(shell, which)
    elif mode == "position":
        reopen_position(shell, bookmark)
    elif mode == "replay" and (replay := watched_replay(shell.profile.store)):
        shell.watch(replay, int(which))


def _resume_puzzle(shell: Shell, id: str) -> None:
    """One that is in no book has its board in the store."""
    state = shell.profile.boards.get(f"puzzle-{id}").state or {}
    course = course_of(shell)
    if puzzle := next((puzzle for puzzle in course.puzzles if puzzle.id == id), None):
        open_over_list(shell, puzzle)
    elif id == ENDLESS:
        open_over_list(shell, finish(endless_puzzle(course, shell.device.entropy())))
    elif read(lambda: is_puzzle(state["picture"]), False):
        shell.run_in_background(open_sent(shell, state["picture"]))


def _resume_drill(shell: Shell, name: str) -> None:
    known: list[DrillSubject] = [*Topic, *Skill]
    skills: dict[str, DrillSubject | None] = {skill: skill for skill in known}
    skills["mixed"] = None
    if name in skills:
        shell.go(routes.DRILLS)
        open_drill(shell, skills[name])
