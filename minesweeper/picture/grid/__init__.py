"""This package finds where the squares of a board lie in a screenshot."""
