"""Lessons, drills and the coach's findings."""
