"""A recorded game, its analysis, and the files that players trade."""
