"""Mouse, touch and keyboard: small state machines from plain events to actions."""
