"""This package keeps what a player has done in lessons, drills, puzzles and daily boards."""
