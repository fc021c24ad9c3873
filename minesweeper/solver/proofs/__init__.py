"""This package finds deductions that a person can check, and makes hints and verdicts of them."""
