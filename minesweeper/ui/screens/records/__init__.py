"""This package has the screens that show records and past games."""
