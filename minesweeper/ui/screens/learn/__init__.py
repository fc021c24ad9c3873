"""This package has the screens for lessons, drills, puzzles and the coach."""
