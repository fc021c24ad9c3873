"""This package has one module for each replay or board file format, and one for what they share."""
