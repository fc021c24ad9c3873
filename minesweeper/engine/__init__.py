"""The rules: levels, mine layouts, the game, board metrics and board codes."""
