"""Rush: a chain of boards against the clock."""
