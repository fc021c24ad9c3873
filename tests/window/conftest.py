import pytest
from xvfb import virtual_screen

from tests.helpers import need_programs
from tests.window.driver import SCREEN, Screen


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    need_programs("Xvfb", "xdotool")
    with virtual_screen(tmp_path_factory.mktemp("screen"), SCREEN) as (display, dump):
        yield Screen(display, dump)
