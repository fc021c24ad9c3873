"""The calls to each system's dialog tool, against stand-ins that answer as the tools' manuals say."""

import json
import os
import sys
from pathlib import Path

import pytest

from minesweeper.host.desktop import dialogs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has a library, and no tool")

TOOLS = ["zenity", "kdialog", "osascript"]
AWKWARD = [
    "/shots/Screen Shot 1, at 9.41\u202fAM.png",
    "/a|b: 王.avf",
    "/two\nlines.evf",
    "/ends in a space ",
]
STAND_IN = """
import json, os, sys
tool, words = os.path.basename(sys.argv[0]), sys.argv[1:]
json.dump(words, open(os.environ["ASKED"], "w"))
chosen = json.loads(os.environ["CHOSEN"])
if chosen == "broken":
    sys.stderr.write("execution error: No user interaction allowed. (-1713)")
    sys.exit(1 if tool == "osascript" else 255)
if not chosen:
    sys.stderr.write("0:11: execution error: User canceled. (-128)" if tool == "osascript" else "A warning")
    sys.exit(1)
if tool == "zenity":
    between = next((word[12:] for word in words if word.startswith("--separator=")), "|")
elif tool == "kdialog":
    between = "\\n" if "--separate-output" in words else " "
else:
    between = "\\n" if "linefeed" in words[1] else ", "
sys.stdout.buffer.write(between.join(chosen).encode() + b"\\n")
"""


@pytest.fixture
def choose(tmp_path, monkeypatch):
    for tool in TOOLS:
        (tmp_path / tool).write_text(f"#!{sys.executable}{STAND_IN}")
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("ASKED", str(tmp_path / "asked"))
    return lambda chosen: monkeypatch.setenv("CHOSEN", json.dumps(chosen))


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("chosen", [[], AWKWARD[:1], AWKWARD], ids=["cancel", "one", "several"])
def test_the_chosen_files_arrive_whole(choose, tool, chosen):
    choose(chosen)
    assert dialogs.ask_to_open(tool, "Open", Path("/start")) == list(map(Path, chosen))


@pytest.mark.parametrize("tool", TOOLS)
def test_saving_proposes_a_name_and_no_words_become_script(choose, tool, tmp_path):
    choose(AWKWARD[:1])
    assert dialogs.ask_to_save(tool, 'Save "it"', Path("/start/my game.evf")) == [Path(AWKWARD[0])]
    words = json.loads((tmp_path / "asked").read_text())
    assert any(word.endswith("my game.evf") for word in words)
    assert any(word.endswith('Save "it"') for word in words)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_that_fails_is_not_taken_for_cancel(choose, tool):
    choose("broken")
    with pytest.raises(OSError, match="No user interaction"):
        dialogs.ask_to_open(tool, "Open", Path("/start"))
