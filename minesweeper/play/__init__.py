"""This package runs boards in play, with a subpackage for each mode. None of it needs a screen."""
