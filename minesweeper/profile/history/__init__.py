"""This package keeps a row for each finished game, and works out records and medals from the rows."""
