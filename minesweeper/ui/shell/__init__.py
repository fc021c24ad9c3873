"""The shell runs the main loop, the stack of screens, the background jobs and the window."""
