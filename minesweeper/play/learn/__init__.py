"""This package runs lessons, drills and puzzles, and finds the weaknesses that the coach reports."""
