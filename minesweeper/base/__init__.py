"""This package holds what every layer uses: error classes, background tasks, the stopwatch and text."""
