"""Ways into the position screen, and the question of a board's total."""

from importlib import import_module

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import editor_for, name_for
from minesweeper.play.analysis.position import Analysis
from minesweeper.profile.fields import read
from minesweeper.solver.excerpt import Excerpt
from minesweeper.solver.odds import ASSUMED_DENSITY
from minesweeper.solver.position import Position
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.language import _

_FOR_A_PICTURE = (
    "picture.looks",
    "picture.naming",
    "picture.reading",
    "picture.reader",
    "ui.shell.offers",
    "ui.screens.position",
)


def open_position(shell: Shell, excerpt: Excerpt, is_editing: bool = False) -> None:
    open_editor(shell, Editor(excerpt), None, is_editing)


def open_editor(
    shell: Shell, editor: Editor, screenshot: Screenshot | None, is_editing: bool = False
) -> None:
    name = name_for(editor, screenshot and screenshot.to_json(), shell.profile, shell.device)
    analysis = Analysis(name, editor, shell.profile, shell.device, shell.jobs, is_editing)
    if is_editing and not analysis.is_editing:
        analysis.switch_editing()
    shell.go(routes.POSITION, analysis, screenshot)


def reopen_position(shell: Shell, name: str) -> None:
    """Unless it has been deleted meanwhile."""
    if editor := editor_for(name, shell.profile):
        attachment = shell.profile.boards.attachment(name)
        screenshot = read(lambda: Screenshot.from_json(attachment["screenshot"]), None)
        shell.go(routes.POSITION, Analysis(name, editor, shell.profile, shell.device, shell.jobs), screenshot)


def open_moment(shell: Shell, game: Game) -> None:
    open_position(shell, Excerpt(Position.of(game).rows, game.mine_count))


def likely_total(excerpt: Excerpt) -> int:
    squares = excerpt.width * excerpt.height
    return excerpt.mines or excerpt.usual_total or max(round(squares * ASSUMED_DENSITY), 1)


def ask_for_total(shell: Shell, analysis: Analysis) -> None:
    def enter(total: int) -> None:
        analysis.editor.set_total(total)
        analysis.follow_editor()

    excerpt = analysis.excerpt
    shell.go(routes.KEYPAD, _("Mines in all"), likely_total(excerpt), excerpt.width * excerpt.height, enter)


def warm_up_reading() -> Task[None]:
    """While a player picks a picture, a slow phone has time to load what reads it."""
    for name in _FOR_A_PICTURE:
        yield
        import_module(f"minesweeper.{name}")
    from minesweeper.picture import shapes

    yield from shapes.warm_up()
