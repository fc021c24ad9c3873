"""A dropped, picked or pasted file is opened as a board, replay, position, screenshot or export."""

from functools import partial
from io import BytesIO

from minesweeper.base.errors import Problem
from minesweeper.base.text import as_text
from minesweeper.base.work import Task
from minesweeper.engine.codes import read_shared
from minesweeper.host.incoming import Incoming
from minesweeper.picture.errors import NO_BOARD
from minesweeper.play.classic import switching
from minesweeper.profile.transfer.importing import Import
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.formats import mbf
from minesweeper.replay.importing import open_replay
from minesweeper.solver.errors import NO_GRID
from minesweeper.solver.positions.notation import decode
from minesweeper.solver.positions.position_text import read_position
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.leaving import start_shared
from minesweeper.ui.parts.positions import open_position
from minesweeper.ui.shell.library import import_one_to_library
from minesweeper.words.errors import error_sentence
from minesweeper.words.files import import_remarks, kept_settings_text, not_an_export, not_openable
from minesweeper.words.language import _, sentences


def open_incoming(shell: Shell, incoming: Incoming, wants_export: bool) -> Task[None]:
    """Open whatever it is, going by its content, or say why not."""
    contents = contents_of(incoming.data)
    data = incoming.data
    wrong_kind = not_an_export(contents) if wants_export else not_openable(contents)
    try:
        if incoming.trouble:
            raise incoming.trouble
        if contents is Contents.BOARD_CODE:
            start_shared(shell, read_shared(as_text(data)))
        elif contents is Contents.MBF:
            start_shared(shell, mbf.read(data))
        elif contents is Contents.EXPORT:
            _import(shell, incoming)
        elif contents is Contents.REPLAY_SET:
            import_one_to_library(shell, incoming)
        elif contents is Contents.REPLAY:
            shell.watch((yield from open_replay(data)))
        elif contents is Contents.TEXT and not wants_export:
            open_position(shell, read_position(decode(data)))
        elif contents is Contents.PICTURE and not wants_export:
            _read_picture(shell, incoming)
        else:
            _refuse(shell, incoming, wrong_kind)
    except Problem as problem:
        _refuse(shell, incoming, wrong_kind if problem.cause == NO_GRID else error_sentence(problem))


def _refuse(shell: Shell, incoming: Incoming, why: str) -> None:
    name = incoming.name[:40]
    title = _("Could not open {name}").format(name=name) if name else _("Could not open that")
    shell.ask(Dialog(shell, text.showable(title), text.showable(why)))


def _read_picture(shell: Shell, incoming: Incoming) -> None:
    from minesweeper.picture.reader import PictureReader  # which most files do not need
    from minesweeper.ui.parts.screenshots import read_and_open

    reader = PictureReader(incoming.data)

    def refuse(problem: Problem) -> None:
        if problem.cause != NO_BOARD:
            _refuse(shell, incoming, error_sentence(problem))
            return
        frame = DialogButton("frame", _("Frame the board"), partial(shell.go, routes.FRAME, reader, None))
        shell.ask(Dialog(shell, _("Where is the board?"), error_sentence(problem), [frame]))

    read_and_open(shell, reader, reader.read(), refuse)


def _import(shell: Shell, incoming: Incoming) -> None:
    """A game that the file brings is taken up only if the player has none of their own."""
    file = incoming.export or BytesIO(incoming.data)
    importing = Import(shell.profile, file)
    problems: list[Problem] = []

    def work() -> Task[None]:
        try:
            yield from importing.run()
        except Problem as problem:
            problems.append(problem)

    def report() -> None:
        file.close()
        shell.refresh()
        if problems:
            _refuse(shell, incoming, error_sentence(problems[0]))
            return
        if importing.brought and not shell.current.in_progress:
            switching.switch_to(shell.current, importing.brought[0])
            shell.back_to_game()
        done = _("Imported, and merged with what was here.")
        done = sentences(done, kept_settings_text() if importing.keeps_settings else "")
        if remarks := import_remarks(importing):
            shell.ask(Dialog(shell, _("Import"), text.showable(sentences(done, *remarks))))
        else:
            shell.toast(done)

    shell.go(routes.PROGRESS, _("Import"), _("Reading the file."), lambda: importing.share, work(), report)
