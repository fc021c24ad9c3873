"""One module for each file format, and what they have in common."""
