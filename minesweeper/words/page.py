"""The web page shows these texts by itself, before the game has started or after it has stopped."""

from minesweeper.words.language import _


def page_texts() -> dict[str, str]:
    return {
        "loading": _("Loading"),
        "slow": _("Still loading. The first visit takes a while on a slow connection."),
        "failed": _("The game could not be loaded. Check your connection."),
        "crashed": _("The game hit an error. It was saved at your last move."),
        "retry": _("Try again"),
        "cancel": _("Cancel"),
        "ok": _("OK"),
        "open": _("Open"),
        "paste": _("Paste from the clipboard"),
        "unpasted": _("The clipboard is empty, or may not be read. Paste into the box, or open a file."),
    }
