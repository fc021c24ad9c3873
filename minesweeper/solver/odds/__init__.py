"""This package counts the layouts of mines that fit a position, and draws one at random."""
