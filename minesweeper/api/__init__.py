"""This package holds the Python names that docs/reference.md promises to scripts, and nothing else."""
