"""The one entry for the window, the browser (pygbag) and the executable (PyInstaller)."""

import asyncio
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: F401  (pygbag fetches only what this file imports)

from minesweeper.cli import run

asyncio.run(run())
