"""What a board in play is, and a package for each way to play. None of it needs a screen."""
