"""The engine holds the rules of Minesweeper: levels, layouts, the game, board metrics and board codes."""
