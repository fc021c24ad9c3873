"""From the pixels of a screenshot to a position. docs/development.md gives the method."""

MOST_MEGAPIXELS = 30
MOST_BYTES = 64_000_000
