"""What can be checked of the macOS build on any system."""

import plistlib
import subprocess
import sys

from build_app import bundle_facts, unused_modules

from minesweeper.replay.importing import SUFFIXES


def test_it_keeps_the_modules_that_tell_the_systems_version():
    code = "import sys; sys.modules.update(dict.fromkeys(sys.argv[1:])); import plistlib"

    def loads(system):
        return not subprocess.run(
            [sys.executable, "-c", code, *unused_modules(system)], capture_output=True
        ).returncode

    assert loads("macos")
    assert not loads("linux")


def test_it_declares_every_type_of_replay():
    (types,) = plistlib.loads(plistlib.dumps(bundle_facts()))["CFBundleDocumentTypes"]
    assert {f".{extension}" for extension in types["CFBundleTypeExtensions"]} >= set(SUFFIXES)
