"""This package reads a Minesweeper position from a screenshot. docs/development.md gives the method."""

MOST_MEGAPIXELS = 30
MOST_BYTES = 64_000_000
