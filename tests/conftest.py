import os

import pytest
from hypothesis import settings

from minesweeper.host.desktop.storage import database, sqlite
from minesweeper.words.language import use_catalogue
from tests.faults import Faults

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.helpers", "tests.host.store_contract", "tests.player", "tests.window.driver", "tests.browser.phone"
)

# Only now, or its asserts would not be rewritten.
from tests.helpers import World, current_in, new_store  # noqa: E402


@pytest.fixture
def world():
    return World()


@pytest.fixture
def current(world):
    return current_in(new_store(), world)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's data."""
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def english():
    yield
    use_catalogue(None)


@pytest.fixture
def impatient_store(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    monkeypatch.setattr(database, "RETRY_FACTOR", 0)


@pytest.fixture
def faults(monkeypatch, impatient_store):
    faults = Faults(sqlite.connect)
    monkeypatch.setattr(sqlite, "connect", faults.connect)
    return faults
