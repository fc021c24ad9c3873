"""This package turns presses and keys on a board into moves, and into movements of the camera."""
