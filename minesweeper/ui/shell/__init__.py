"""The loop, the stack of screens, jobs and the window."""
