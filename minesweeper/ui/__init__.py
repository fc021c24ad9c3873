"""The loop, the scenes, and all that is drawn and heard."""
