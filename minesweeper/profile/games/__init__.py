"""This package saves boards in progress and replays."""
