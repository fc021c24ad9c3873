"""This package records games, plays them back, reviews them, and reads other programs' replay files."""
