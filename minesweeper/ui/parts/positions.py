"""These functions open a position for analysis, and ask the player for its total of mines."""

from importlib import import_module

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.engine.level import BEGINNER
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import editor_for, name_for
from minesweeper.play.analysis.position import Analysis
from minesweeper.profile.store.fields import read
from minesweeper.solver.positions.position import Position
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.language import _

_READER_MODULES = (
    "picture.symbols.looks",
    "picture.symbols.naming",
    "picture.reading",
    "ui.parts.screenshots",
    "ui.shell.incoming",
    "ui.screens.analysis.position",
)


def open_position(shell: Shell, position: Position) -> None:
    shell.go(routes.POSITION, analysis_of(shell, Editor(position)), None, None)


def open_empty_editor(shell: Shell) -> None:
    analysis = analysis_of(shell, Editor.empty(BEGINNER.width, BEGINNER.height))
    if not analysis.is_editing:
        analysis.switch_editing()
    shell.go(routes.POSITION, analysis, None, None)


def analysis_of(
    shell: Shell, editor: Editor, screenshot: Screenshot | None = None, suggested_total: int | None = None
) -> Analysis:
    """It is kept from now on, or is the one that was kept when just this position was last opened."""
    name = name_for(editor, screenshot and screenshot.to_json(), shell.profile, shell.device)
    return Analysis(name, editor, shell.profile, shell.device, shell.jobs, suggested_total)


def reopen_position(shell: Shell, name: str) -> None:
    """Opens a kept position, unless it has been deleted meanwhile."""
    if editor := editor_for(name, shell.profile):
        attachment = shell.profile.boards.attachment(name)
        screenshot = read(lambda: Screenshot.from_json(attachment["screenshot"]), None)
        shell.go(
            routes.POSITION, Analysis(name, editor, shell.profile, shell.device, shell.jobs), screenshot, None
        )


def open_moment(shell: Shell, game: Game) -> None:
    open_position(shell, Position(Position.of(game).rows, game.mine_count))


def likely_total(analysis: Analysis) -> int | None:
    """The one that it has, the one by its screenshot's counter, or that of the level with its size."""
    position = analysis.position
    return position.mines or analysis.suggested_total or position.usual_total


def ask_for_total(shell: Shell, analysis: Analysis) -> None:
    """Any answer but Cancel says that this is the whole board."""
    editor = analysis.editor
    most = editor.position.width * editor.position.height
    likely = likely_total(analysis)
    title = _("Mines in all, flagged ones too")
    offered = likely and min(likely, most)
    shell.go(routes.KEYPAD, title, offered, most, editor.set_total, editor.make_whole_without_total)


def preload_reader() -> Task[None]:
    """While a player picks a screenshot, a slow phone has time to load what reads it."""
    for name in _READER_MODULES:
        yield
        import_module(f"minesweeper.{name}")
    from minesweeper.picture.symbols import shapes

    yield from shapes.preload()
