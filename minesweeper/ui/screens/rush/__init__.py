"""This package has the screens of Rush, the timed arcade mode."""
