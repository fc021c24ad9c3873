"""This package has the main loop, the screens, and all that is drawn and heard."""
