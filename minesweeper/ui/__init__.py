"""The loop, the screens, and all that is drawn and heard."""
