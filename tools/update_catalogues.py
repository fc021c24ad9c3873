"""Brings translations/*.po up to date with the game's texts, and compiles them into assets/languages."""

import argparse
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from minesweeper.host import ASSETS
from minesweeper.host.catalogues import catalogue_file
from minesweeper.play.learn.lessons import read_lessons
from minesweeper.play.learn.puzzle_course import read_puzzles
from minesweeper.words.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
TAGS = [tag for tag in LANGUAGES if tag != ENGLISH.tag]

_KEYWORDS = {"_": None, "cause": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_HEADER = "# Model-translated, and not checked by a native speaker. docs/languages.md says how to mend it."


def source_file(tag: str) -> Path:
    return ROOT / "translations" / f"{tag}.po"


def extract() -> Catalog:
    texts = Catalog()
    found = extract_from_dir(
        ROOT / "minesweeper", keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        texts.add(message, locations=[(f"minesweeper/{file}", 0)], auto_comments=comments, context=context)
    for lesson in read_lessons(ASSETS / "lessons").values():
        words = [each for step in lesson.steps for each in (step.text, step.touch_text, step.instead)]
        for text in filter(None, [lesson.title, *words]):
            texts.add(text, locations=[(f"assets/lessons/{lesson.name}", 0)])
    for title in filter(None, (puzzle.title for puzzle in read_puzzles(ASSETS))):
        texts.add(title, locations=[("assets/second-book.txt", 0)])
    for each in texts:
        each.flags.discard("python-format")  # which Babel sees in "{risk}% risk"
    return texts


def read(tag: str) -> Catalog:
    if not source_file(tag).exists():
        return Catalog(
            tag.replace("-", "_"),
            header_comment=_HEADER,
            project="minesweeper",
            version="1",
            msgid_bugs_address=" ",
            revision_date=datetime.now(UTC),
            last_translator="a language model",
            language_team="none",
            fuzzy=False,
        )
    with source_file(tag).open("rb") as file:
        return read_po(file, abort_invalid=True)


def faults(catalogue: Catalog, texts: Catalog) -> Iterator[str]:
    """What is missing or stale, or has other placeholders than the English."""
    wanted = {(text.id, text.context) for text in texts if text.id}
    had = {(message.id, message.context): message for message in catalogue if message.id}
    yield from (f"stale: {id!r}" for id, _ in had.keys() - wanted)
    for key in sorted(wanted, key=str):
        message = had.get(key)
        if not message or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {key[0]!r}"
        elif not _keeps_placeholders(message):
            yield f"placeholders differ: {key[0]!r}"


def compiled(catalogue: Catalog) -> bytes:
    write_mo(out := BytesIO(), catalogue)
    return out.getvalue()


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _keeps_placeholders(message: Message) -> bool:
    """A plural's form needs what both English forms have, and may use what either has."""
    english = [set(_PLACEHOLDER.findall(form)) for form in _forms(message.id)]
    least = english[0] & english[-1]
    most = english[0] | english[-1]
    forms = [set(_PLACEHOLDER.findall(form)) for form in _forms(message.string)]
    return all(least <= form <= most for form in forms) and forms[-1] >= english[-1]


def update(tag: str, texts: Catalog) -> list[str]:
    catalogue = read(tag)
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    write_po(out := BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    source_file(tag).write_bytes(out.getvalue())
    catalogue_file(tag).write_bytes(compiled(read(tag)))
    return [f"{tag}: {fault}" for fault in faults(catalogue, texts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tags", nargs="*", metavar="LANGUAGE", help=f"default: {' '.join(TAGS)}")
    tags = parser.parse_args().tags or TAGS
    texts = extract()
    if unknown := set(tags) - set(TAGS):
        parser.error(f"first add {', '.join(sorted(unknown))} to minesweeper/words/languages.py")
    sys.exit("\n".join(fault for tag in tags for fault in update(tag, texts)) or None)


if __name__ == "__main__":
    main()
