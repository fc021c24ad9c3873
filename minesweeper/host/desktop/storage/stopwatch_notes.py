"""A side file notes the time played on a board while the database cannot, as when it is locked."""

import json
from contextlib import suppress
from pathlib import Path

_SECONDS_APART = 1.0


class StopwatchNotes:
    """This notes running stopwatches, by a monotonic clock in seconds. A note counts up to the next one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._zeros: dict[str, float] = {}
        self._next_note = 0.0

    def follow(self, name: str, ms: int | None, now: float) -> None:
        """It runs on from there, or has stopped."""
        self._zeros.pop(name, None)
        if ms is None:
            return
        self._zeros[name] = now - ms / 1000
        self._next_note = now
        if name in (notes := self._read()):
            self._write({other: noted for other, noted in notes.items() if other != name})

    def note(self, now: float) -> None:
        if self._zeros and now >= self._next_note:
            self._next_note = now + _SECONDS_APART
            times = {name: round(1000 * (self._next_note - zero)) for name, zero in self._zeros.items()}
            self._write(self._read() | times)

    def noted_ms(self, name: str) -> int | None:
        return self._read().get(name)

    def _read(self) -> dict[str, int]:
        try:
            return {name: int(ms) for name, ms in json.loads(self._path.read_bytes())["ms"].items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return {}

    def _write(self, notes: dict[str, int]) -> None:
        with suppress(OSError):  # where nothing can be written, no time can set a record either
            self._path.write_text(json.dumps({"version": 1, "ms": notes}))
