"""Playing without a screen: a sitting at a board, the lessons and the daily board."""
