"""This package turns mouse, touch, keyboard and gamepad events into moves, with small state machines."""
