"""Opening a profile, with whatever an earlier release left in its store."""

from minesweeper.profile.profile import Profile
from minesweeper.profile.store import Store

_MIGRATED = "migrated"


def open_profile(store: Store) -> Profile:
    profile = Profile(store)
    if not store.read(_MIGRATED):
        _migrate(profile)
    return profile


def _migrate(profile: Profile) -> None:
    """One transaction, so that an interruption leaves nothing half done."""
    store = profile.store
    with store.transaction():
        if not store.read(_MIGRATED) and (documents := store.version_1_documents()):
            from minesweeper.profile.version_1 import migrate  # needed once in an installation's life

            profile.notices += migrate(profile, documents)
        store.write(_MIGRATED, "1")
    profile.reload()
