"""This package deals boards that need no guess, and grades how hard they are."""
