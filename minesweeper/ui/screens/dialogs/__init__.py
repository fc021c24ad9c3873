"""This package has the dialogs that any screen may open, and those about saving."""
