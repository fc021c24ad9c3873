"""This package draws shapes, text and sprites in the current theme, and plays sounds."""
