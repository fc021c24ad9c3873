"""This package has the screens for studying a replay, a position or a screenshot."""
