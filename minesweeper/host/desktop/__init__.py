"""The host for a native window. Its store and files load without pygame."""
