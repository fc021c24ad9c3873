"""Pieces of screens that know about Minesweeper: results, the calendar, sharing and questions."""
