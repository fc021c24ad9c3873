"""This package has the pieces that several screens share, such as results, the calendar and sharing."""
