"""This package defines the key-value store that a profile is handed, and reads its JSON values."""
