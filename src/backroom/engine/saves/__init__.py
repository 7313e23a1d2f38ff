"""The save format, and loading, replaying and checking a save."""
