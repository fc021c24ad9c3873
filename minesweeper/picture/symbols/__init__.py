"""This package tells what each square of a screenshot shows, and how sure that is."""
