"""This package has the screens on which the player changes settings."""
