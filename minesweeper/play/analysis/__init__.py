"""A replay being watched, and a position being looked at."""
