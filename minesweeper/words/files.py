"""These messages say why a file cannot be opened, and report what an import took in."""

from minesweeper.play.learn.library_import import LibraryImport
from minesweeper.profile.transfer.importing import Import
from minesweeper.replay.contents import Contents
from minesweeper.words.errors import error_line
from minesweeper.words.language import _, ngettext, sentences

_MOST_NAMED = 3  # which is what a small phone has room for


def not_a_replay(contents: Contents) -> str:
    return sentences(_seems(contents), _("It is not an AVF, RMV, EVF, MVF or RAWVF replay."))


def not_an_export(contents: Contents) -> str:
    return sentences(_seems(contents), _("It is not data exported from this game, nor a replay."))


def not_a_position(contents: Contents) -> str:
    return sentences(_seems(contents), _("A position is text: a line for each row, with # F . and 1 to 8."))


def not_a_picture(contents: Contents) -> str:
    return sentences(_seems(contents), _("It is not a PNG or JPEG picture."))


def not_a_board(contents: Contents) -> str:
    return sentences(_seems(contents), _("A board is a code that starts with MS1x, or an MBF file."))


def not_openable(contents: Contents) -> str:
    accepted = _(
        "The game opens board codes, replays, MBF boards, screenshots, positions and its own exports."
    )
    return sentences(_seems(contents), accepted)


def _seems(contents: Contents) -> str:
    return {
        Contents.REPLAY: _("That seems to be a replay."),
        Contents.REPLAY_SET: _("That seems to be a set of replays, which Import takes."),
        Contents.BOARD_CODE: _("That seems to be a board code or a link."),
        Contents.MBF: _("That seems to be an MBF board."),
        Contents.EXPORT: _("That seems to be exported data."),
        Contents.TEXT: _("That seems to be plain text."),
        Contents.PICTURE: _("That seems to be a picture."),
        Contents.ARCHIVE: _("That seems to be an archive, which must be unpacked first."),
        Contents.PDF: _("That seems to be a PDF document."),
        Contents.EMPTY: _("That is empty."),
        Contents.UNKNOWN: _("That is an unknown kind of file, or one that is cut off near its start."),
    }[contents]


def import_remarks(done: Import) -> list[str]:
    """What the file held that could not be used."""
    remarks = []
    if done.left_out:
        text = ngettext(
            "{count} replay in the file is damaged or too long, and was left out.",
            "{count} replays in the file are damaged or too long, and were left out.",
            done.left_out,
        )
        remarks.append(text.format(count=done.left_out))
    if paths := done.not_taken:
        named = [path[:60] for path in paths[:_MOST_NAMED]]
        more = [f"… (+{len(paths) - _MOST_NAMED})"] if len(paths) > _MOST_NAMED else []
        text = _("These parts of the file could not be read, and were left out: {parts}.")
        remarks.append(text.format(parts=", ".join(named + more)))
    return remarks


def kept_settings_text() -> str:
    return _("The settings that were chosen here stay.")


def only_latest_play() -> str:
    return _("An export holds only your latest play, as the rest cannot be read.")


def library_import_text(library_import: LibraryImport) -> list[str]:
    added = ngettext(
        "{count} new game is in your history.", "{count} new games are in your history.", library_import.added
    )
    lines = [added.format(count=library_import.added)]
    if library_import.known:
        lines.append(_("Already there: {count}.").format(count=library_import.known))
    if library_import.bad:
        lines.append(_("Passed over: {count}.").format(count=len(library_import.bad)))
    return lines + [
        f"{name[-40:]}: {error_line(problem)}" for name, problem in library_import.bad[:_MOST_NAMED]
    ]
