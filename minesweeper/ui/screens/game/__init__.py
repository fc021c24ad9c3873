"""This package has the screens of the classic game: the board, the menu, and sharing a result."""
